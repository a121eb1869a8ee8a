#include "mines/relaxation/relaxation.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace oddgrid::mines {
namespace {

// `signs` are -1 for a safe cell, 1 for a mine and 0 off the board, in reading order. A pair with
// one flip gains or loses a link. A side is shared with another quad, and a diagonal is not.
int doubleRise(const std::array<int, 4>& signs, int flips) {
  int rise = 0;
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < i; ++j) {
      if ((((flips >> i) ^ (flips >> j)) & 1) != 0)
        rise += signs[i] * signs[j] * (i + j == 3 ? 2 : 1);
    }
  }
  return rise;
}

}  // namespace

Relaxation::Relaxation(const Candidate& start, int bandQuads)
    : start_(start),
      quads_(start.pitch() * (start.height() + 1)),
      bandQuads_(std::min(quads_, bandQuads)),
      kinds_(quads_),
      flipped_(quads_ + start.pitch() + 1),
      transfers_(bandQuads_ + start.pitch() + 1) {
  assert(start.isStart() && bandQuads >= 1);
  const auto digit = [&](int cell) {
    return start.onBoard(cell) ? 2 * int{start.isMine(cell)} : 1;
  };
  int left = 1 + 9;
  for (int quad = 0; quad < quads_; ++quad) {
    const int right = digit(quad + 1) + 9 * digit(quad + start.pitch() + 1);
    kinds_.data()[quad] = left + 3 * right;
    left = right;
  }
  for (int kind = 0; kind < kKinds; ++kind) {
    const std::array<int, 4> signs{kind % 3 - 1, kind / 3 % 3 - 1, kind / 9 % 3 - 1, kind / 27 - 1};
    for (int flips = 0; flips < 16; ++flips) {
      doubleGains_[kind][flips] =
          static_cast<std::int8_t>(start.direction() * doubleRise(signs, flips));
    }
  }
}

void Relaxation::solve(int price, int passes, Candidate& cheap, Budget& budget) {
  // Deciding, and what is then done with the map, takes about as long as this many passes.
  constexpr int kOverhead = 3;

  // A price that did not split evenly would be charged short, and the bound would be wrong.
  assert(price > 0 && price % kPriceStep == 0);
  price_ = price;
  for (int kind = 0; kind < kKinds; ++kind) {
    for (unsigned flips = 0; flips < 16; ++flips) {
      costsOfKind_[kind][flips % 4][flips / 4] =
          price / kPriceStep * std::popcount(flips) - kGainPrice / 2 * doubleGains_[kind][flips];
    }
  }
  leastCost_ = 0;
  for (int first = 0; first < quads_; first += bandQuads_) {
    band_ = {costsOfKind_.data(), &kinds_[first], transfers_.data(),
             std::min(bandQuads_, quads_ - first), start_.pitch()};
    // A lone band carries on from its last transfers. Several take turns with the memory.
    if (bandQuads_ < quads_) std::fill_n(transfers_.data(), transfers_.size(), Transfers{});
    for (int pass = 0; pass < passes; ++pass) {
      negotiate(band_);
      budget.spend(band_.count);
    }
    leastCost_ += decide(band_, &flipped_[first]);
    budget.spend(kOverhead * band_.count);
  }
  for (int cell = start_.begin(), end = start_.end(); cell < end; ++cell) {
    if (cheap.isFlipped(cell) != (flipped_[cell] != 0) && cheap.onBoard(cell)) cheap.flip(cell);
  }
  assert(cheap.cost(price) >= cheapestPossible());
}

std::int64_t Relaxation::cheapestPossible() const {
  return leastCost_ + std::int64_t{kGainPrice} * start_.shortfall();
}

std::int64_t Relaxation::slackFor(int flips) const {
  return std::int64_t{price_} * flips - cheapestPossible();
}

int Relaxation::bound() const {
  return static_cast<int>(std::max<std::int64_t>(0, (cheapestPossible() + price_ - 1) / price_));
}

}  // namespace oddgrid::mines
