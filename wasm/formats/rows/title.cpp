#include "formats/rows/title.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "formats/rows/row.hpp"
#include "formats/rows/steps.hpp"

namespace oddgrid::formats {
namespace {

constexpr const char* kAroundTokens = " \t,;|:=>\"'";

// A cell, or what a program prints in place of one.
bool isValue(std::string_view token) {
  const bool isNumber = isDigit(peek(token)) && (token.size() == 1 || isOneOf(token[1], ".eE"));
  return isNumber || (token.size() == 1 && isSign(token[0]) && token != "#") ||
         cellOfValue(token) != 0 || isWord(token, "nan|none|null");
}

// Two cells or more, and perhaps one slip among dots. `##` is Markdown's, and `No.` a word.
bool isRow(std::string_view token) {
  const auto others = std::ranges::count_if(token, [](char c) { return !isSign(c) && c != '/'; });
  if (others == 0) return token.size() > 1 && !hasOnly(token, "#/_");
  return others == 1 && token.size() > 2 && hasAnyOf(token.substr(0, token.size() - 1), ".");
}

// Three letters in a row, or two Chinese ones. Two of them differ and are no cells, which one slip
// in a row can't give.
bool holdsWord(std::string_view token) {
  // One that starts with two cells takes more letters, as `XorLife` has and `oops` has not.
  takeWhile(token, "#*_");
  if (isSign(peek(token)) && isSign(peek(token, 1)) &&
      (token.size() < 5 || !std::ranges::all_of(token.substr(0, 5), isLetter))) {
    return false;
  }
  int length = 0;
  char first = 0;
  bool varies = false;
  for (const char c : token) {
    if (!isLetter(c) && !isForeignLetter(c)) {
      length = 0;
      first = 0;
      varies = false;
      continue;
    }
    length += isForeignLetter(c) ? 2 : 1;
    if (first == 0 && !isSign(c)) first = lower(c);
    varies = varies || (!isSign(c) && lower(c) != first);
    if (varies && length >= 3) return true;
  }
  return false;
}

std::string_view takeToken(std::string_view& line) {
  const std::string_view token = takeUntil(line, kAroundTokens);
  takeWhile(line, kAroundTokens);
  return token;
}

std::string_view takeLastToken(std::string_view& line) {
  line = trim(line, kAroundTokens);
  const std::string_view token = line.substr(line.find_last_of(kAroundTokens) + 1);
  line.remove_suffix(token.size());
  return token;
}

bool holdsTruth(std::string_view line) {
  while (!line.empty()) {
    if (isSign(cellOfValue(takeLastToken(line)))) return true;
  }
  return false;
}

// As `Seed o . o` and `nan 1 0` do. `Glider, 3 x 3` does not.
bool endsWithCells(std::string_view line) {
  const std::string_view last = takeLastToken(line);
  const std::string_view before = takeLastToken(line);
  const bool isSize = before == "x" && isDigit(peek(last)) && last[0] > '1';
  return isValue(last) && isValue(before) && !isSize;
}

// As `o . o  top row` does. `1 x 3 line` does not.
bool startsWithCells(std::string_view line) {
  const std::string_view first = takeToken(line);
  const std::string_view second = takeToken(line);
  const bool isSize = isOneOf(peek(first), "23456789") || (second == "x" && isDigit(peek(line)));
  return isValue(first) && isValue(second) && !isSize;
}

}  // namespace

// title = {token} word {token}, where no token is a row, no field a cell, and neither end two cells
bool isTitle(std::string_view line) {
  // One pass settles most rows.
  if (hasOnly(line, "oOxX.01 \t,")) return false;
  line = trim(line, kAroundTokens);
  if (line.size() > kMaxSide || startsWithCells(line) || endsWithCells(line)) return false;
  bool hasWord = false;
  for (bool startsField = true; !line.empty();) {
    const std::string_view token = takeUntil(line, kAroundTokens);
    const bool endsField = hasAnyOf(takeWhile(line, kAroundTokens), "\t,;|") || line.empty();
    if (isRow(token.substr(token.rfind(']') + 1)) || hasAnyOf(token, "$")) return false;
    if (startsField && endsField && isValue(token)) return false;
    hasWord = hasWord || (holdsWord(token) && !isValue(token));
    startsField = endsField;
  }
  return hasWord;
}

bool isName(std::string_view line) {
  line = trim(line, " \t,;");
  if (!isLetter(peek(line)) || !isOneOf(line.back(), ":=")) return false;
  if (line.back() == ':') return isWord(trim(line, " :"), "a|b");
  return isWord(line, "x =") || !hasOnly(line, "oOxX.*#_01/= \t,;");
}

bool startsWithHeading(Lines lines) {
  std::string_view line = lines[0];
  if (!(isTitle(line) || isName(line)) || findList(lines) != nullptr) return false;
  const std::string_view row = lines.size() > 1 ? trim(lines[1]) : "";
  // A slip in TRUE or FALSE leaves a word, so the next row must show whether this is one.
  if (holdsTruth(line) && holdsTruth(row)) return false;
  if (row.size() < 2 || !hasOnly(row, "01")) return true;
  // As in `Pattern: 010` or `010 first row` above `001`.
  const auto isLikeRow = [&](auto token) {
    return token.size() >= row.size() && hasOnly(token, "01");
  };
  line = trim(line);
  return !isLikeRow(takeToken(line)) && !isLikeRow(takeLastToken(line));
}

bool isMapLetter(std::string_view line) {
  // With the marks of a heading, a comment or an item.
  line = trim(line, " \t,;|\"'#/():");
  if (line.starts_with("**") && takeEnd(line, "**")) line = trim(line, "*:");
  return line == "A" || line == "B";
}

Lines belowHeadings(Lines lines) {
  for (Lines rest; rest = dropEmptyAbove(lines),
                   !rest.empty() && (startsWithHeading(rest) || isMapLetter(rest[0]));) {
    lines = rest.subspan(1);
  }
  return lines;
}

}  // namespace oddgrid::formats
