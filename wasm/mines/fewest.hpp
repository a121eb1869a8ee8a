#pragma once

#include "base/bit_grid.hpp"
#include "base/progress.hpp"
#include "mines/contest.hpp"

namespace oddgrid::mines {

// The map with A's sum that is as few flips from B as could be found, with a proved lower bound.
// It is never worse than the contest answer, and is the same on every platform.
// A and B have one size, at least 1×1.
Answer fewestFlips(const BitGrid& a, const BitGrid& b, Progress progress = nullptr);

}  // namespace oddgrid::mines
