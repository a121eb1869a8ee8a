#pragma once

#include "base/bit_grid.hpp"

namespace oddgrid::mines {

// The total of the numbers that a map shows: the neighbouring pairs with exactly one mine.
int sum(const BitGrid& map);

// The number of cells in which two maps of one size differ.
int flipsBetween(const BitGrid& from, const BitGrid& to);

// The most flips that the contest allows on a map of this size.
inline int allowance(const BitGrid& map) { return map.width() * map.height() / 2; }

// Mines and safe cells change places, which keeps the sum.
BitGrid inverse(BitGrid map);

}  // namespace oddgrid::mines
