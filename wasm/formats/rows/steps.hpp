#pragma once

#include "formats/rows/reading.hpp"

// The steps that forms are made of. Each takes its part of a reading's lines. One that claims a
// line asks the preferences first, since that line could also be a row.
namespace oddgrid::formats {

// sizes.cpp
// `n m`, `n×m` or `n = 2, m = 3` on the first line. A pattern's may go on with K.
bool takeSize(Reading& reading);
bool claimSize(Reading& reading);
bool claimRowCount(Reading& reading);
bool claimKAbove(Reading& reading);
bool claimKBelow(Reading& reading);
// Puts back the line breaks of a size and its `grids` grids, where they were moved or lost.
bool restoreLines(Reading& reading, int grids);

// labels.cpp
// Counts column labels: 0 1 2, 1 2 3, V1 V2, c1 c2, [,1] [,2] or A B. Zero for other lines.
int countLabels(std::string_view line);
bool claimColumnLabels(Reading& reading);
// Row numbers, and any column labels above them.
bool claimRowNumbers(Reading& reading);
// Peels the numbers that editors and blogs copy beside all lines, or in a column next to them.
// False when there are none.
bool peelLineNumbers(LineList& lines);

// list.cpp
// Where a list opens on the first line, or null. Code may come before it, as in `int g[2][2] = {`.
const char* findList(Lines lines);
// Leaves what follows the list in `lines`.
bool takeList(Reading& reading);

// forms.cpp
// A pattern's cells and K, or one map, in any form. It leaves only what follows a list.
bool readGrid(Reading& reading);

}  // namespace oddgrid::formats
