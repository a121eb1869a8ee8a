#include "mines/fewest.hpp"

#include "mines/sum.hpp"

namespace oddgrid::mines {

Answer fewestFlips(const BitGrid& a, const BitGrid& b, Progress /*progress*/) {
  Answer best = contestAnswer(a, b);
  if (sum(b) == best.sum) return {b, 0, best.sum, 0};
  best.lowerBound = 1;
  return best;
}

}  // namespace oddgrid::mines
