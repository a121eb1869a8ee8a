#pragma once

#include "base/bit_grid.hpp"
#include "formats/text/scan.hpp"

namespace oddgrid::formats {

// How a regular row is written. `gap` stands once between each two cells; zero is no gap.
struct Spelling {
  char live;
  char dead = '.';
  char gap = 0;
};

// Sets a bit for each live cell of `row`. False when it is not spelled so from its first cell to
// its last. It is not empty, and `words` has room for its cells.
bool packRow(std::string_view row, Spelling spelling, BitGrid::Word* words);

// The fast path: rows of `live` and `.`, or of 1 and 0, all of one width and written alike. Line
// breaks part them. `marks` may allow `/` for that too, and gaps between cells.
// It reads the bytes once and in place. Anything else gives false, and is left to the general
// readers, which agree with it on all that it takes.
bool readCleanRows(std::string_view bytes, char live, const char* marks, BitGrid& grid);

inline constexpr const char* kAnyMarks = " \t,/";

}  // namespace oddgrid::formats
