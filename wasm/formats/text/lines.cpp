#include "formats/text/lines.hpp"

#include <algorithm>

namespace oddgrid::formats {

Lines dropEmptyAbove(Lines lines) {
  while (!lines.empty() && isEmptyLine(lines.front())) lines = lines.subspan(1);
  return lines;
}

Lines dropEmptyBelow(Lines lines) {
  while (!lines.empty() && isEmptyLine(lines.back())) lines = lines.first(lines.size() - 1);
  return lines;
}

std::string_view spanOf(Lines lines) {
  return lines.empty() ? std::string_view() : between(lines.front().data(), endOf(lines.back()));
}

LineList withFirst(std::string_view first, Lines lines) {
  LineList all{first};
  all.insert(all.end(), lines.begin(), lines.end());
  return all;
}

bool hasAnyOf(Lines lines, const char* set) {
  return std::ranges::any_of(lines, [set](std::string_view line) { return hasAnyOf(line, set); });
}

}  // namespace oddgrid::formats
