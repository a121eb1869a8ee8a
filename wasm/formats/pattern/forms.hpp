#pragma once

#include "formats/pattern/draft.hpp"

// The forms that `readPattern` chooses between.
namespace oddgrid::formats {

// Where `x = 3` starts an RLE header in `line`, or null. Words may come before it.
const char* findRleHeader(std::string_view line);
// For a text without a header.
bool looksLikeRle(std::string_view text);
// `text` starts at the header, or else at the first line that is no comment.
bool readRle(Draft& draft, std::string_view comments, std::string_view text);

// `text` starts at the `#Life` line.
bool readLife(Draft& draft, std::string_view text);

// `text` starts where `findList` points.
bool readExample(Draft& draft, std::string_view text);

// `isCells` when `!` comments marked it as a .cells file.
bool readPatternRows(Draft& draft, std::string_view text, bool isCells);

}  // namespace oddgrid::formats
