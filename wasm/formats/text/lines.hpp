#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/text/scan.hpp"

namespace oddgrid::formats {

// Spans of a Source's text, in order. Peeling a wrapper narrows or drops them, so places stay true.
using Lines = std::span<const std::string_view>;
using LineList = std::vector<std::string_view>;

// A spreadsheet saves an empty row as its column marks alone.
inline bool isEmptyLine(std::string_view line) { return hasOnly(line, " \t,;|"); }

Lines dropEmptyAbove(Lines lines);
Lines dropEmptyBelow(Lines lines);
inline Lines trim(Lines lines) { return dropEmptyAbove(dropEmptyBelow(lines)); }

// From the start of the first line to the end of the last. Null when there are none.
std::string_view spanOf(Lines lines);

LineList withFirst(std::string_view first, Lines lines);

bool hasAnyOf(Lines lines, const char* set);

}  // namespace oddgrid::formats
