#pragma once

#include "formats/pattern/draft.hpp"

// The forms that `readPattern` chooses between.
namespace oddgrid::formats {

// Where `x = 3` starts an RLE header in `line`, or null. Words may come before it.
const char* findRleHeader(std::string_view line);
// For a text without a header.
bool looksLikeRle(Lines lines);
// `lines` start at the header, or else at the first line that is no comment.
bool readRle(Draft& draft, Lines comments, Lines lines);

// `lines` start at the `#Life` line.
bool readLife(Draft& draft, Lines lines);

}  // namespace oddgrid::formats
