#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "base/buffer.hpp"
#include "mines/local/random.hpp"
#include "mines/local/strips.hpp"

namespace oddgrid::mines {
namespace {

// A *slice* is the four cells across a strip, with a bit set for each mine.
constexpr int kDepth = 4;
constexpr int kSlices = 1 << kDepth;
using SliceCosts = std::array<int, kSlices>;

// The links from each cell of `slice` to the next cell across in `other`.
int slantedLinks(unsigned slice, unsigned other) {
  return std::popcount((slice ^ (other >> 1)) % (kSlices / 2));
}

class Strips {
 public:
  Strips(Candidate& candidate, int price, std::uint32_t salt)
      : candidate_(candidate),
        price_(price),
        linkCost_(-kGainPrice * candidate.direction()),
        along_(salt % 2 == 0 ? 1 : candidate.pitch()),
        across_(salt % 2 == 0 ? candidate.pitch() : 1),
        length_(salt % 2 == 0 ? candidate.width() : candidate.height()),
        random_(salt),
        totals_(zeroed<SliceCosts>(length_)) {
    for (unsigned pair = 0; pair < kSlices * kSlices; ++pair) {
      const unsigned from = pair / kSlices;
      const unsigned to = pair % kSlices;
      const int between =
          std::popcount(from ^ to) + slantedLinks(from, to) + slantedLinks(to, from);
      steps_[from][to] = linkCost_ * (between + slantedLinks(to, to));
      if (from == 0) firstStep_[to] = linkCost_ * slantedLinks(to, to);
    }
  }

  // `edge` is the strip's first row or column.
  void refill(int edge) {
    const int corner = candidate_.begin() + edge * across_;
    for (int place = 0; place < length_; ++place) {
      SliceCosts least = firstStep_;
      if (place > 0) least = leastAfter(totals_[place - 1]);
      const SliceCosts own = costsAt(corner + place * along_);
      for (int slice = 0; slice < kSlices; ++slice)
        totals_[place][slice] = least[slice] + own[slice];
    }
    int next = -1;
    for (int place = length_ - 1; place >= 0; --place) {
      next = cheapestBefore(totals_[place], next);
      for (int bit = 0; bit < kDepth; ++bit) {
        const int cell = corner + place * along_ + bit * across_;
        if (candidate_.isMine(cell) != ((next >> bit & 1) != 0)) candidate_.flip(cell);
      }
    }
  }

 private:
  // What each slice at `first` costs in flips, and in links with the cells outside the strip.
  SliceCosts costsAt(int first) {
    // Far below the price of a link, this only breaks ties.
    constexpr int kNoise = 32;
    SliceCosts costs{};
    for (int bit = 0; bit < kDepth; ++bit) {
      const int cell = first + bit * across_;
      const bool isSafeInB = candidate_.isMine(cell) == candidate_.isFlipped(cell);
      int ofMine = (isSafeInB ? price_ : -price_) + random_.below(kNoise) - kNoise / 2;
      if (bit == 0) ofMine += linkCost_ * safeLessMines(cell - across_);
      if (bit == kDepth - 1) ofMine += linkCost_ * safeLessMines(cell + across_);
      for (int low = 0; low < 1 << bit; ++low) costs[low + (1 << bit)] = costs[low] + ofMine;
    }
    return costs;
  }

  int safeLessMines(int middle) const {
    int balance = 0;
    for (const int cell : {middle - along_, middle, middle + along_}) {
      balance += int{candidate_.onBoard(cell)} - 2 * int{candidate_.isMine(cell)};
    }
    return balance;
  }

  SliceCosts leastAfter(const SliceCosts& before) const {
    SliceCosts least;
    least.fill(INT_MAX);
    for (int from = 0; from < kSlices; ++from) {
      for (int to = 0; to < kSlices; ++to) {
        least[to] = std::min(least[to], before[from] + steps_[from][to]);
      }
    }
    return least;
  }

  // The slice that leads most cheaply to `next`, or at the strip's end, where that is -1, to none.
  int cheapestBefore(const SliceCosts& totals, int next) const {
    int cheapest = 0;
    int least = INT_MAX;
    for (int slice = 0; slice < kSlices; ++slice) {
      const int cost = totals[slice] + (next < 0 ? 0 : steps_[slice][next]);
      cheapest = cost < least ? slice : cheapest;
      least = std::min(least, cost);
    }
    return cheapest;
  }

  Candidate& candidate_;
  int price_;
  int linkCost_;
  int along_;
  int across_;
  int length_;
  Random random_;
  // The links that a slice adds: within itself, and with the slice before it.
  SliceCosts firstStep_{};
  std::array<SliceCosts, kSlices> steps_{};
  // The least cost of the strip up to each place, by its last slice. 4096 places fit in an int.
  Buffer<SliceCosts> totals_;
};

}  // namespace

void refillStrips(Candidate& candidate, int price, std::uint32_t salt) {
  const int breadth = salt % 2 == 0 ? candidate.height() : candidate.width();
  if (breadth < kDepth) return;
  Strips strips(candidate, price, salt);
  for (int edge = -static_cast<int>(salt / 2 * 3 / 2 % kDepth); edge < breadth; edge += kDepth) {
    strips.refill(std::clamp(edge, 0, breadth - kDepth));
  }
}

}  // namespace oddgrid::mines
