#include "mines/fewest.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>

#include "mines/exact/narrow.hpp"
#include "mines/exact/sweep.hpp"
#include "mines/local/annealing.hpp"
#include "mines/relaxation/counting_bound.hpp"
#include "mines/relaxation/pricing.hpp"
#include "mines/relaxation/row_counts.hpp"
#include "mines/search.hpp"
#include "mines/sum.hpp"

namespace oddgrid::mines {
namespace {

// Smaller boards get as much as one of 1024×1024, and seldom use it.
int budgetFor(const BitGrid& map) { return 64 * std::max(map.width() * map.height(), 1 << 20); }

Search searchGreedily(const BitGrid& b, const Answer& contest, Budget budget) {
  Candidate candidate(b, contest.sum);
  Search search{candidate, candidate, budget};
  search.best.become(contest.map);
  search.raiseBound(countingBound(candidate));
  search.land(candidate);
  return search;
}

// A blank map has the least sum, and stripes have the most. Greedy flips from B jam well short
// of either, so a target that is close to one is better approached from there.
void landFromExtremes(const BitGrid& b, int targetSum, Search& search) {
  enum Extreme : std::uint8_t { kBlank, kColumns, kRows };
  for (const Extreme extreme : {kBlank, kColumns, kRows}) {
    if (search.proved()) return;
    BitGrid map(b.width(), b.height());
    for (int y = 0; y < b.height(); ++y) {
      const BitGrid::Word word = extreme == kColumns
                                     ? 0x5555555555555555
                                     : 0 - BitGrid::Word{extreme == kRows && y % 2 != 0};
      std::fill_n(map.row(y), map.stride(), word);
      map.row(y)[map.stride() - 1] &= map.lastWordMask();
    }
    const Answer nearest = contestAnswer(map, b);
    if (4 * std::abs(nearest.sum - targetSum) > search.start.shortfall()) continue;
    Candidate candidate = search.start;
    candidate.become(nearest.map);
    search.land(candidate);
  }
}

// Iterative deepening: rules out one number of flips after another, while the sweep has room.
// A sweep that runs out of room proves nothing, but may still come upon a better map.
void sweepUpward(const Relaxation& relaxation, int effort, Search& search) {
  constexpr int kMaxPartials = 1 << 23;
  constexpr int kLeastRoom = 64;
  constexpr int kRoomPerEffort = 256;
  const int partials = std::min(search.budget.left() / 2, kMaxPartials);
  const int room = std::min(kRoomPerEffort * effort * effort, partials / relaxation.band().count);
  if (search.start.width() > kMaxSweepWidth || room < kLeastRoom) return;
  while (!search.proved() && search.budget.left() > 0) {
    const int limit = search.lowerBound;
    if (!sweep(relaxation, limit, room, search.best, search.budget)) {
      const int looser = search.best.flips() - 1;
      if (looser > limit) sweep(relaxation, looser, room, search.best, search.budget);
      return;
    }
    if (!search.proved()) search.raiseBound(limit + 1);
  }
}

// Where only whole islands of flips pay, both the bound and the map turn on their shape.
void shapeIslands(const Relaxation& relaxation, Search& search) {
  constexpr int kMoves = 1 << 20;
  // Annealing has to try each flip many times over.
  constexpr int kMaxFlips = kMoves / 1024;
  if (search.proved()) return;
  search.raiseBound(rowCountBound(search.start, relaxation, search.best.flips(), search.budget));
  if (!search.proved() && search.best.flips() <= kMaxFlips) anneal(kMoves, search);
}

// Works on the map and the bound by turns, with twice the effort in each round.
void closeGap(Search& search) {
  constexpr int kMaxEffort = 32;
  // The narrow solver never fails, but the sweep is usually much quicker and goes first.
  constexpr int kEffortBeforeNarrow = 2;
  constexpr int kEffortBeforeShaping = 4;
  Pricing pricing(search);
  for (int effort = 1; effort <= kMaxEffort && pricing.canImprove(); effort *= 2) {
    pricing.improve(effort);
    sweepUpward(pricing.relaxation(), effort, search);
    if (effort < kEffortBeforeNarrow && pricing.canImprove()) continue;
    if (!search.proved() && solveNarrow(search.start, search.best)) {
      search.raiseBound(search.best.flips());
    }
    if (effort == kEffortBeforeShaping) shapeIslands(pricing.relaxation(), search);
  }
}

}  // namespace

Answer fewestFlips(const BitGrid& a, const BitGrid& b, Progress progress) {
  assert(a.width() == b.width() && a.height() == b.height() && b.width() * b.height() >= 1);
  Answer answer = contestAnswer(a, b);
  // Only a blank map and its inverse have the sum 0.
  if (answer.sum == 0) {
    answer.lowerBound = answer.flips;
    return answer;
  }
  Search search = searchGreedily(b, answer, Budget(budgetFor(b), progress));
  landFromExtremes(b, answer.sum, search);
  if (!search.proved()) closeGap(search);
  answer.map = search.best.toMap();
  answer.flips = search.best.flips();
  answer.lowerBound = search.lowerBound;
  assert(sum(answer.map) == answer.sum && flipsBetween(b, answer.map) == answer.flips);
  assert(answer.lowerBound <= answer.flips && answer.flips <= allowance(b));
  return answer;
}

}  // namespace oddgrid::mines
