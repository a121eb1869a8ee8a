#pragma once

#include "formats/rows/row.hpp"

// What spreadsheets, numpy, pandas, R and MATLAB print, rewritten in place as plain rows.
namespace oddgrid::formats {

// Shortens a word such as TRUE, `1.` or 0.000e+00 to its cell. False when it is no such word.
bool shortenCell(Source& source, std::string_view word);

// Does so in each line that has only such words, and parts `0,1;1,1` into rows.
void simplifyRows(Source& source, std::string_view text);

// Blanks a table's column labels, if they are the first line of `text`, and its row numbers.
// Fails when they could as well be cells.
bool blankTableLabels(Source& source, std::string_view text, Puzzle puzzle);

}  // namespace oddgrid::formats
