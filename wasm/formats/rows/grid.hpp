#pragma once

#include "formats/rows/reading.hpp"
#include "formats/rows/row.hpp"

namespace oddgrid::formats {

// Settles what the lexer's rows say together, and sets the reading's cells.
bool fillGrid(Reading& reading, RowLexer& lexer);

// Fails unless there are `rows` for `grids` grids of this size.
bool checkRowCount(Source& source, const Size& size, int grids, Lines rows);

}  // namespace oddgrid::formats
