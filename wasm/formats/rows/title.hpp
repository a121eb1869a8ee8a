#pragma once

#include "formats/text/lines.hpp"

namespace oddgrid::formats {

// Whether a line reads as words. A mistyped row must never pass for one, and be dropped.
bool isTitle(std::string_view line);

// A name for what follows, as in `A =` or `B:`.
bool isName(std::string_view line);

// Whether the first line is a title or a name, and nothing of the grid below starts on it.
bool startsWithHeading(Lines lines);

// `A` or `B` alone, or as in `# A` and `**B**`, which heads a map. In a pattern it could be RLE.
bool isMapLetter(std::string_view line);

// What follows a map's headings. Empty lines under the last one stay, and may be rows.
Lines belowHeadings(Lines lines);

}  // namespace oddgrid::formats
