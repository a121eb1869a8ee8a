#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mines/budget.hpp"
#include "mines/candidate.hpp"
#include "mines/relaxation/quads.hpp"

namespace oddgrid::mines {

// Prices are positive multiples of this: a cell's price is split among its four quads.
inline constexpr int kPriceStep = 4;
// No flip gains more than 8.
inline constexpr int kMaxPrice = 8 * kGainPrice;

// A Lagrangian relaxation, solved by dual decomposition. Give any map the cost
//
//     price × flips − kGainPrice × gain.
//
// That is a total over quads. If each quad chooses its flips alone, their least costs add up to
// some L that no map can beat, whatever was transferred among them. A map on target has a known
// gain, so it has at least (L + kGainPrice × gain) / price flips.
class Relaxation {
 public:
  // `start` is B with no flips. Larger boards than `bandQuads` are solved a band at a time.
  explicit Relaxation(const Candidate& start, int bandQuads = 1 << 20);

  // More passes give a better bound. Sets `cheap` to a map that costs little at this price.
  void solve(int price, int passes, Candidate& cheap, Budget& budget);

  // No map on target has fewer flips.
  int bound() const;

  // By how much the cost of a map on target with this many flips exceeds L.
  std::int64_t slackFor(int flips) const;

  int neededGain() const { return start_.shortfall(); }

  // Every quad, on a board that is solved in one band.
  const Band& band() const { return band_; }

  // Twice the quad's share of the gain, for the flips 4 × bottom pair + top pair.
  int doubleGain(int quad, unsigned flips) const { return doubleGains_[kinds_[quad]][flips]; }

 private:
  // A quad's kind has a base-3 digit for each cell: safe, off the board or mine.
  static constexpr int kKinds = 81;

  // No candidate has a lower `cost` at the last price.
  std::int64_t cheapestPossible() const;

  const Candidate& start_;
  int quads_;
  int bandQuads_;
  std::vector<std::uint8_t> kinds_;
  std::vector<std::uint8_t> flipped_;
  std::vector<Transfers> transfers_;
  Band band_{};
  int price_ = kPriceStep;
  // L: the quads' least costs together.
  std::int64_t leastCost_ = 0;
  std::array<QuadCosts, kKinds> costsOfKind_{};
  std::array<std::array<std::int8_t, 16>, kKinds> doubleGains_{};
};

}  // namespace oddgrid::mines
