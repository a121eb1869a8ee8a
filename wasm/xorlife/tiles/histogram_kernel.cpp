#include <algorithm>
#include <bit>

#include "base/buffer.hpp"
#include "base/lanes.hpp"
#include "xorlife/tiles/histogram.hpp"

namespace oddgrid::xorlife {
namespace {

constexpr int kPieces = Spread::kPieces;
constexpr int kBatch = 128;
constexpr int kWideMotifs = 1 << kPieces;

// Takes in wide motifs, which have a bit from each of the 16 pieces, and counts the four
// motifs that each one splits into.
class Tally {
 public:
  Tally(Rule rule, bool odd)
      : low_(splitMotifs(rule, odd, Spread::kPiecesAcross, 0)),
        high_(splitMotifs(rule, odd, Spread::kPiecesAcross, 8)) {}

  void add(unsigned wide, std::uint32_t positions) {
    const Quarters quarters = low_[wide & 0xFF] ^ high_[wide >> 8];
    for (int which = 0; which < 4; ++which) bins_[which][quarter(quarters, which)] += positions;
  }

  // Takes a count for every wide motif. The lower eight pieces reach only a motif's lower six
  // cells, so the 256 rows of counts can first be added up into 64, which SIMD does quickly.
  void addAll(const std::uint8_t* counts) {
    for (int which = 0; which < 4; ++which) {
      std::uint16_t sums[64][256] = {};
      for (int row = 0; row < 256; ++row) {
        std::uint16_t* sum = sums[quarter(high_[row], which) >> 3];
        for (int i = 0; i < 256; ++i) sum[i] += counts[256 * row + i];
      }
      for (int i = 0; i < 256; ++i) {
        const unsigned upper = quarter(low_[i], which);
        for (int lower = 0; lower < 64; ++lower) bins_[which][upper ^ lower << 3] += sums[lower][i];
      }
    }
  }

  Histogram total() const {
    Histogram sums{};
    for (int motif = 0; motif < kMotifs; ++motif) {
      sums[motif] = bins_[0][motif] + bins_[1][motif] + bins_[2][motif] + bins_[3][motif];
    }
    sums[0] = 0;
    return sums;
  }

 private:
  QuarterTable low_;
  QuarterTable high_;
  // Bins apart for each quarter, so that the four additions never wait for one another.
  std::uint32_t bins_[4][kMotifs] = {};
};

// One round of a 16×16 bit transpose by delta swaps, in every 16-bit lane.
template <int kDistance, std::uint64_t kKept>
void exchangeBits(Lanes64* planes) {
#pragma GCC unroll 16
  for (int i = 0; i < kPieces; ++i) {
    if ((i & kDistance) != 0) continue;
    const Lanes64 change = ((planes[i] >> kDistance) ^ planes[i + kDistance]) & kKept;
    planes[i + kDistance] ^= change;
    planes[i] ^= change << kDistance;
  }
}

// 128 cells of a piece, from several rows when rows are shorter than that.
Lanes64 loadBatch(const std::uint8_t* from, int side, std::ptrdiff_t stride) {
  if (side >= kBatch) return loadUnaligned<Lanes64>(from);
  const auto word = [&](int index) {
    const int words = side / 32;
    return loadUnaligned<std::uint32_t>(from + index / words * stride + index % words * 4);
  };
  return Lanes64(Lanes32{word(0), word(1), word(2), word(3)});
}

// The wide motifs of the batch at `offset` in every piece; false when they are all empty.
bool readBatch(const Spread& spread, std::ptrdiff_t offset, std::uint16_t* wides) {
  Lanes64 planes[kPieces];
  Lanes64 any{};
  for (int piece = 0; piece < kPieces; ++piece) {
    planes[piece] = loadBatch(spread.piece(piece) + offset, spread.pieceSide(), spread.stride());
    any |= planes[piece];
  }
  if ((any[0] | any[1]) == 0) return false;
  exchangeBits<8, 0x00FF'00FF'00FF'00FF>(planes);
  exchangeBits<4, 0x0F0F'0F0F'0F0F'0F0F>(planes);
  exchangeBits<2, 0x3333'3333'3333'3333>(planes);
  exchangeBits<1, 0x5555'5555'5555'5555>(planes);
  std::memcpy(wides, planes, sizeof planes);
  return true;
}

// A step mixes all 16 pieces, so each position must be looked at alone.
void tallyPositions(const Spread& spread, Tally& tally) {
  const int side = spread.pieceSide();
  // When positions outnumber the wide motifs, count those first and split each only once.
  // Counters of one byte stay in the fastest cache.
  const auto counters = side * side > kWideMotifs ? zeroed<std::uint8_t>(kWideMotifs) : nullptr;
  std::uint8_t* const counts = counters.get();
  for (int y = 0; y < side; y += std::max(1, kBatch / side)) {
    for (int x = 0; x < side; x += kBatch) {
      std::uint16_t wides[kBatch];
      if (!readBatch(spread, y * spread.stride() + x / 8, wides)) continue;
      if (counts == nullptr) {
        for (const unsigned wide : wides) tally.add(wide, 1);
        continue;
      }
#pragma GCC unroll 4
      for (const unsigned wide : wides) {
        if (++counts[wide] == 0) [[unlikely]]
          tally.add(wide, 256);
      }
    }
  }
  if (counts != nullptr) tally.addAll(counts);
}

// Bit slicing: counts, 64 positions at a time, how often each set of four cells is the live one.
// The cells after the first are often all dead, and then most sets can be skipped.
[[gnu::always_inline]] inline void countSets(std::uint64_t a, std::uint64_t b, std::uint64_t c,
                                             std::uint64_t d, std::uint32_t* counts) {
  const std::uint64_t low[] = {~(a | b), a & ~b, b & ~a, a & b};
  const std::uint64_t high[] = {~(c | d), c & ~d, d & ~c, c & d};
  const auto count = [&](int set) { counts[set] += std::popcount(low[set % 4] & high[set / 4]); };
  count(0b0001);
  if (b != 0) {
    count(0b0010);
    count(0b0011);
  }
  if ((c | d) == 0) return;
  count(0b0100);
  count(0b0101);
  if ((b | d) == 0) return;
#pragma GCC unroll 10
  for (int set = 0b0110; set < 16; ++set) count(set);
}

// With no step, a quarter of a tile sees only four pieces: an inner one, and those two pieces away
// from it. That allows just 15 motifs.
void tallyQuarters(const Spread& spread, Tally& tally) {
  static constexpr std::uint8_t kSeen[4][4] = {
      {5, 7, 13, 15}, {6, 4, 14, 12}, {9, 11, 1, 3}, {10, 8, 2, 0}};
  const int side = spread.pieceSide();
  const std::uint64_t cells = side < 64 ? (std::uint64_t{1} << side) - 1 : ~std::uint64_t{0};
  const std::uint8_t* pieces[kPieces];
  for (int i = 0; i < kPieces; ++i) pieces[i] = spread.piece(kSeen[i / 4][i % 4]);
  std::uint32_t counts[4][16] = {};
  // A row of every quarter at a time, which reads the canvas in order.
  for (std::ptrdiff_t row = 0; row < side * spread.stride(); row += spread.stride()) {
    for (int which = 0; which < 4; ++which) {
      for (std::ptrdiff_t at = row; at < row + side / 8; at += 8) {
        const auto load = [&](int i) {
          return loadUnaligned<std::uint64_t>(pieces[4 * which + i] + at) & cells;
        };
        countSets(load(0), load(1), load(2), load(3), counts[which]);
      }
    }
  }
  for (int i = 0; i < 4 * 16; ++i) {
    unsigned wide = 0;
    for (int cell = 0; cell < 4; ++cell) wide |= ((i >> cell) & 1U) << kSeen[i / 16][cell];
    tally.add(wide, counts[i / 16][i % 16]);
  }
}

}  // namespace

Histogram histogram(const Spread& spread, Rule rule, bool odd) {
  Tally tally(rule, odd);
  if (odd) {
    tallyPositions(spread, tally);
  } else {
    tallyQuarters(spread, tally);
  }
  return tally.total();
}

}  // namespace oddgrid::xorlife
