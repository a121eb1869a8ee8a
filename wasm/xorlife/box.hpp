#pragma once

#include "base/bit_grid.hpp"
#include "base/rule.hpp"

namespace oddgrid::xorlife {

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const Box&, const Box&) = default;
};

// The smallest box around the live cells; all zero when there are none.
Box liveBox(const BitGrid& cells);

// How one step changes the box around a live pattern: it is added field by field. This is exact,
// as the outermost cells of a product of polynomials never all cancel.
Box growth(Rule rule);

// The cells in `box`, which may reach outside the grid.
BitGrid cut(const BitGrid& cells, Box box);

}  // namespace oddgrid::xorlife
