#pragma once

#include <optional>

#include "base/rule.hpp"
#include "xorlife/view.hpp"

namespace oddgrid::xorlife {

// The one finite pattern that becomes `pattern` after k >= 0 steps, if there is any. It is
// cropped to its live cells and placed relative to the pattern's top-left cell.
// The empty pattern is its own ancestor.
std::optional<PlacedGrid> rewind(const BitGrid& pattern, Rule rule, const Big& k);

}  // namespace oddgrid::xorlife
