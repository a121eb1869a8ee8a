#include "xorlife/box.hpp"

#include <algorithm>
#include <bit>

namespace oddgrid::xorlife {

Box liveBox(const BitGrid& cells) {
  int left = cells.width();
  int right = 0;
  int top = cells.height();
  int bottom = 0;
  for (int y = 0; y < cells.height(); ++y) {
    const BitGrid::Word* row = cells.row(y);
    for (int i = 0; i < cells.stride(); ++i) {
      if (row[i] == 0) continue;
      left = std::min(left, 64 * i + std::countr_zero(row[i]));
      right = std::max(right, 64 * (i + 1) - std::countl_zero(row[i]));
      top = std::min(top, y);
      bottom = y + 1;
    }
  }
  return bottom == 0 ? Box{} : Box{left, top, right - left, bottom - top};
}

Box growth(Rule rule) {
  BitGrid reached(3, 3);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      if (rule.reads(1 - x, 1 - y)) reached.set(x, y);
    }
  }
  const Box box = liveBox(reached);
  return {box.x - 1, box.y - 1, box.width - 1, box.height - 1};
}

BitGrid cut(const BitGrid& cells, Box box) {
  BitGrid part(box.width, box.height);
  const int shift = box.x & 63;
  for (int y = std::max(0, -box.y); y < std::min(box.height, cells.height() - box.y); ++y) {
    const auto word = [&, row = cells.row(box.y + y)](int i) {
      return i >= 0 && i < cells.stride() ? row[i] : 0;
    };
    for (int i = 0; i < part.stride(); ++i) {
      const int first = (box.x >> 6) + i;
      const BitGrid::Word bits = word(first) >> shift | word(first + 1) << (63 - shift) << 1;
      part.row(y)[i] = i + 1 < part.stride() ? bits : bits & part.lastWordMask();
    }
  }
  return part;
}

}  // namespace oddgrid::xorlife
