#include "mines/relaxation/pricing.hpp"

#include <algorithm>
#include <cstdlib>

#include "mines/local/crossover.hpp"
#include "mines/local/local_search.hpp"
#include "mines/local/strips.hpp"

namespace oddgrid::mines {
namespace {

constexpr int kMaxProbes = 6;
// Passes of the relaxation for each unit of effort. A few are enough to tell which way to go.
constexpr int kProbePasses = 3;
constexpr int kFinalPasses = 12;

// The cheapest map changes at a price where some island just pays for itself: kGainPrice × its gain
// / its flips. Most islands have few flips, so this rounds to a fraction with a small denominator.
int simplestPriceNear(int price, int tolerance) {
  for (int parts = 1;; ++parts) {
    if (kGainPrice / kPriceStep % parts != 0) continue;
    const int step = kGainPrice / parts;
    const int nearest = std::max(step, (price + step / 2) / step * step);
    if (step == kPriceStep || std::abs(nearest - price) <= tolerance) return nearest;
  }
}

// The price at which two maps cost the same, within the range where prices matter.
int tiePrice(const Candidate& under, const Candidate& over) {
  const std::int64_t gain = under.shortfall() - over.shortfall();
  const int flips = std::max(1, over.flips() - under.flips());
  return static_cast<int>(std::clamp<std::int64_t>(gain * kGainPrice / flips, 0, kMaxPrice));
}

}  // namespace

Pricing::Pricing(Search& search)
    : search_(search),
      relaxation_(search.start),
      under_{search.start, 2 * kMaxPrice},
      over_{search.best, 0},
      scratch_(search.start) {}

bool Pricing::canImprove() const { return !search_.proved() && passesLeft() >= kFinalPasses; }

int Pricing::passesLeft() const { return search_.budget.left() / search_.start.end(); }

// The secant step: the price at which the two sides cost the same.
int Pricing::estimatePrice(int effort) const {
  int price = tiePrice(under_.candidate, over_.candidate);
  // Until a probe reaches the target, the far side is the greedy map, which makes this estimate too
  // high. So the price must fall by a quarter at least.
  if (over_.price == 0) price = std::min(price, under_.price * 3 / 4);
  return simplestPriceNear(price, price / (32 * effort));
}

Pricing::Side& Pricing::probe(int price, int passes) {
  relaxation_.solve(price, passes, scratch_, search_.budget);
  search_.raiseBound(relaxation_.bound());
  // The relaxation's map is poor in a few places, which differ from one probe to the next. The last
  // map on the same side mends most of them.
  copyCheaperIslands(scratch_, (scratch_.shortfall() > 0 ? under_ : over_).candidate, price);
  polish(price, passes);
  Side& side = scratch_.shortfall() > 0 ? under_ : over_;
  side.candidate = scratch_;
  return side;
}

void Pricing::polish(int price, int passes) {
  constexpr int kMaxStripPasses = 8;
  constexpr int kStepsPerCell = 3;
  // Far from the target, or within a flip and 0.5% of the bound, the budget is better spent on the
  // relaxation.
  const std::int64_t goodEnough = price * (relaxation_.bound() * std::int64_t{201} / 200 + 1);
  const bool isFar = 10 * std::abs(scratch_.shortfall()) > search_.start.shortfall();
  if (isFar || scratch_.cost(price) <= goodEnough) return;
  for (const Side* side : {&under_, &over_}) {
    if (side->candidate.cost(price) < scratch_.cost(price)) scratch_ = side->candidate;
  }
  for (int pass = 0; pass < std::min(kMaxStripPasses, passes * 2 / 3); ++pass) {
    if (scratch_.cost(price) <= goodEnough) return;
    refillStrips(scratch_, price, ++search_.salt);
    search_.budget.spend(kStepsPerCell * search_.start.end());
  }
}

void Pricing::cross(int price, int nudge) {
  scratch_ = under_.candidate;
  // First the islands that gain more than the price asks, then those that about break even.
  copyIslandsUpToTarget(scratch_, over_.candidate, price + 1);
  copyIslandsUpToTarget(scratch_, over_.candidate, price - nudge);
  search_.budget.spend(2 * search_.start.end());
  const bool islandsTooLarge = scratch_.shortfall() > kNear;
  search_.land(scratch_);
  if (!islandsTooLarge) return;
  // Whole islands did not get near the target, so come down on it from the other side too.
  scratch_ = over_.candidate;
  search_.land(scratch_);
  // A seam is only worth this much care on a board that is small for its budget.
  for (int corner = 0; corner < 4 && passesLeft() > 10 * kFinalPasses; ++corner) {
    scratch_ = under_.candidate;
    copyFromCorner(scratch_, over_.candidate, corner);
    search_.land(scratch_);
  }
}

void Pricing::improve(int effort) {
  for (int probes = 0; !search_.proved(); ++probes) {
    const int price = estimatePrice(effort);
    // At the best price, maps on both sides of the target tie. A nudge up or down picks the side.
    const int nudge = (price / (64 * effort) / kPriceStep + 1) * kPriceStep;
    const int above = under_.price - price;
    const int below = price - over_.price;
    const bool straddled = probes >= 2 && std::max(above, below) <= nudge;
    if (straddled || probes == kMaxProbes || passesLeft() < 2 * kFinalPasses * effort) {
      probe(price, std::min(kFinalPasses * effort, passesLeft()));
      cross(price, nudge);
      return;
    }
    // Probe toward the side whose price is farther off, to close in from both.
    const int nudged = std::max(kPriceStep, above > below ? price + nudge : price - nudge);
    probe(nudged, kProbePasses * effort).price = nudged;
  }
}

}  // namespace oddgrid::mines
