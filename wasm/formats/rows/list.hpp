#pragma once

#include "formats/text/source.hpp"

namespace oddgrid::formats {

// Where a list opens on the first line of `text`, or null. Code may come before it, as in
// `int g[2][2] = {` or `np.array([`, and so may an example's number.
const char* findList(std::string_view text);

// Rewrites the list at the start of `text` as rows parted by `/`, and takes those as `rows`.
// Its items are strings, or lists of cells, or cells in rows that `;` or line breaks end.
// Lists of cells may also follow one another with nothing around them.
bool takeList(Source& source, std::string_view& text, std::string_view& rows);

}  // namespace oddgrid::formats
