#pragma once

#include "mines/attempt.hpp"

namespace oddgrid::mines {

// Brings the attempt near its target by greedy flips, the most rewarding first.
void approach(Attempt& attempt);

// Flips and restores a handful of cells at once, to land on the target with the fewest flips
// that they allow, or else to get closer. The seed picks the cells that are considered.
void exchange(Attempt& attempt, std::uint32_t seed);

}  // namespace oddgrid::mines
