#pragma once

#include <string_view>

#include "base/bit_grid.hpp"

namespace oddgrid::formats {

// The fast path of RLE. Takes runs of up to nine `b` or `o` from the start of `text`, sets their
// live cells in `row` from `x` on, and gives the new `x`. It leaves all else to the caller, and so
// the runs near kMaxSide. `row` has room for that many cells, and a word more.
int takePlainRuns(std::string_view& text, int x, BitGrid::Word* row);

}  // namespace oddgrid::formats
