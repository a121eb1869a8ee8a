#include "formats/pattern/number_lines.hpp"

namespace oddgrid::formats {
namespace {

constexpr auto kLiveLetters = known(u"oOxX*#■");
constexpr const char* kAroundLine = " \t\n,;\"";

int countRows(std::string_view text) {
  int count = 0;
  while (!text.empty()) {
    count += hasOnly(takeUntil(text, "\n/"), kPartings) ? 0 : 1;
    takeWhile(text, "\n/");
  }
  return count;
}

// Digits with no zero in front. A lone zero is as good a row as it is a K.
bool isNumber(std::string_view line) { return hasOnly(line, kDigits) && peek(line) > '0'; }

// Whether a line that starts like a number can't be a row beside these.
bool isNoRow(std::string_view line, std::string_view rows) {
  if (isWord(line, "0")) return hasAnyOf(rows, ".") && !hasAnyOf(rows, "0");
  if (!isDigit(peek(line)) || line[0] == '0' || hasAnyOf(line, "oOxX#/")) return false;
  return !hasAnyOf(rows, "1") &&
         (hasAnyOf(rows, kLiveLetters.data()) || hasAnyOf(line, "23456789"));
}

// A number that is written unlike the row next to it.
bool standsOut(std::string_view line, std::string_view row) {
  line = trim(line, " ");
  row = trim(row, " ");
  return isNumber(line) && (line.size() != row.size() || hasAnyOf(row, kPartings));
}

bool refuseNumber(Source& source, std::string_view line) {
  return source.failAs(kAmbiguous, trim(line, kAroundLine), "read.rowOrNumber");
}

// Only a lone cell below shows that `1 1` is a size, and one that is a digit needs K's help.
bool isSizeOfOneCell(const SizeLine& size, std::string_view below) {
  skipBlanks(below);
  const std::string_view cell = trim(takeLine(below), " \t,;/\"");
  const std::string_view k = trim(below, kAroundLine);
  if (size.height * size.width != 1 || cell.size() != 1 || !hasOnly(k, kDigits)) return false;
  return !isDigit(cell[0]) || (isNumber(size.k) && !isWord(size.k, "1"));
}

// A line of one number above the rows: K if there is a size, and otherwise the number of rows.
// `height` is set to that.
bool takeFirstLine(Draft& draft, std::string_view& text, bool hasSize, int& height) {
  std::string_view below = text;
  takeWhile(below, " \n");
  const std::string_view line = takeLine(below);
  std::string_view number = trim(line, kAroundLine);
  if (hasOnly(below, kAroundLine)) return true;
  if (hasSize) {
    if (!draft.noteSetting(line, false)) {
      if (!isNoRow(number, below) || countRows(below) != height) return true;
      draft.offerK(number);
    }
  } else {
    std::string_view next = below;
    skipBlanks(next);
    if (!isNumber(number)) return true;
    if (!hasAnyOf(number, "23456789") && !hasAnyOf(below, kLiveLetters.data())) {
      return !standsOut(line, takeLine(next)) || refuseNumber(draft.source, line);
    }
    const std::int64_t count = takeCount(number);
    height = countRows(below);
    if (count == height - 1 && isDigit(peek(trim(lastLine(below), kAroundLine)))) --height;
    if (count != height) return refuseNumber(draft.source, line);
  }
  text = below;
  return true;
}

// `height` is zero when no line gives it.
bool takeLastLine(Draft& draft, std::string_view& text, int height) {
  const std::string_view line = lastLine(text);
  const std::string_view number = trim(line, kAroundLine);
  const std::string_view rows = between(text.data(), line.data());
  if (!isDigit(peek(number)) || hasOnly(rows, kAroundLine)) return true;
  const bool isOddOne = standsOut(line, lastLine(rows));
  const bool isSpare = height > 0 && countRows(rows) == height;
  const bool isK = isSpare ? isOddOne || isWord(number, "0") || hasAnyOf(number, "23456789") ||
                                 isNoRow(number, rows)
                           : height == 0 && isNoRow(number, rows);
  if (!isK) return height > 0 || !isOddOne || refuseNumber(draft.source, line);
  draft.offerK(number);
  text = rows;
  return true;
}

}  // namespace

bool takeNumberLines(Draft& draft, std::string_view& text, SizeLine& size) {
  for (std::string_view line; line = lastLine(text), draft.noteSetting(line, false);) {
    text = between(text.data(), line.data());
  }
  std::string_view below = text;
  size = takeSizeLine(below, Puzzle::kXorLife);
  if (size.couldBeRow('1') && !isSizeOfOneCell(size, below)) size = {};
  if (size.present()) text = below;
  if (!size.k.empty()) {
    draft.offerK(size.k);
    return true;
  }
  int height = size.height;
  return takeFirstLine(draft, text, size.present(), height) && takeLastLine(draft, text, height);
}

}  // namespace oddgrid::formats
