#include "mines/fewest.hpp"

#include "mines/counting_bound.hpp"
#include "mines/local_search.hpp"
#include "mines/narrow.hpp"
#include "mines/sum.hpp"

namespace oddgrid::mines {

Answer fewestFlips(const BitGrid& a, const BitGrid& b, Progress /*progress*/) {
  const Answer contest = contestAnswer(a, b);
  const Attempt start(b, contest.sum);
  int bound = countingBound(start);
  Attempt best = start;
  best.become(contest.map);
  Attempt attempt = start;
  approach(attempt);
  for (int round = 0; round < 8 && bound < best.flips(); ++round) {
    exchange(attempt, round);
    if (attempt.shortfall() == 0 && attempt.flips() < best.flips()) best = attempt;
  }
  if (bound < best.flips() && solveNarrow(start, best)) bound = best.flips();
  return {best.toMap(), best.flips(), contest.sum, bound};
}

}  // namespace oddgrid::mines
