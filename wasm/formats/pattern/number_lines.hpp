#pragma once

#include "formats/pattern/draft.hpp"
#include "formats/rows/size_line.hpp"

namespace oddgrid::formats {

// Takes the lines of numbers that programs read along with rows, and leaves the rows in `text`:
//
//     n m K      n m      n m      n         rows
//     rows       rows     K        rows      K
//                K        rows     K
//
// K is optional in each. It fails where such a line could also be a row, since padding that row
// would hide the mistake.
bool takeNumberLines(Draft& draft, std::string_view& text, SizeLine& size);

}  // namespace oddgrid::formats
