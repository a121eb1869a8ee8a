#pragma once

#include "mines/budget.hpp"
#include "mines/relaxation/relaxation.hpp"

namespace oddgrid::mines {

// An isoperimetric bound, by dynamic programming. Each row of quads lies on two rows of cells, and
// chooses their flips alone. Two that share a row of cells must agree only on how many it has,
// and on its two ends. That gives the most that any k flips can gain, for each k.
//
// Pricing sees a flip's average worth in a large island. This sees that a small island is mostly
// coast, which decides boards where no flip gains by itself, such as a chequered one.
//
// No map on target has fewer flips than the result, which is at most `enough`. It is 0 if the
// budget does not stretch to it.
int rowCountBound(const Candidate& start, const Relaxation& relaxation, int enough, Budget& budget);

// to[i] = max(to[i], from[i] + gain). The two do not overlap.
void raiseAll(int* to, const int* from, int gain, int count);

}  // namespace oddgrid::mines
