#include "formats/rows/size_line.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace oddgrid::formats {
namespace {

int takeSide(std::string_view& text, const char* name) {
  takeWhile(text, kPartings);
  takeLabel(text, name);
  return static_cast<int>(std::min<std::int64_t>(takeCount(text), kMaxSide + 1));
}

}  // namespace

bool SizeLine::couldBeRow(char highest) const {
  int digits = 0;
  for (const char c : text) digits += isDigit(c) ? 1 : 0;
  return digits == 2 && std::max(height, width) <= highest - '0' && !hasAnyOf(text, "=:");
}

SizeLine takeSizeLine(std::string_view& text, Puzzle puzzle) {
  std::string_view rest = text;
  takeWhile(rest, " \t,;\n");
  std::string_view line = takeUntil(rest, "\n/");
  const char* const start = line.data();
  SizeLine size;
  size.height = takeSide(line, "n");
  size.width = takeSide(line, "m");
  size.text = between(start, line.data());
  size.k = trim(line, kPartings);
  const bool mayBeK = puzzle == Puzzle::kXorLife && isOneOf(peek(line), kPartings) &&
                      (isDigit(peek(size.k)) || isOneOf(peek(size.k), "(-kK"));
  if (size.height < 0 || size.width < 0 || !(size.k.empty() || mayBeK)) return {};
  if (!rest.empty()) rest.remove_prefix(1);
  text = rest;
  return size;
}

}  // namespace oddgrid::formats
