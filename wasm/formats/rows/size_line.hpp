#pragma once

#include "formats/rows/row.hpp"

namespace oddgrid::formats {

// A line `n m` above the rows. A pattern's may go on with K.
struct SizeLine {
  // The two numbers, and what follows them.
  std::string_view text;
  std::string_view k;
  // Those past kMaxSide come as kMaxSide + 1.
  int height = 0;
  int width = 0;

  bool present() const { return text.data() != nullptr; }
  // Two digits up to `highest`, which could be a row's first cells as well.
  bool couldBeRow(char highest) const;
  bool isSure() const { return present() && !couldBeRow('1'); }
};

// Takes the first row of `text` if it is a size line.
SizeLine takeSizeLine(std::string_view& text, Puzzle puzzle);

}  // namespace oddgrid::formats
