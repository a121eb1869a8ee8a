#include "formats/rows/printed.hpp"

#include <initializer_list>

#include "formats/rows/title.hpp"

namespace oddgrid::formats {
namespace {

// The cell that a word stands for, or zero. Spreadsheets translate their truth values.
char cellOf(std::string_view word) {
  if (isWord(word, "true|wahr|vrai")) return 'X';
  if (isWord(word, "false|falsch|faux")) return '.';
  if (startsWith(word, "-0")) word.remove_prefix(1);
  const char digit = peek(word);
  if (!isDigit(digit)) return 0;
  word.remove_prefix(1);
  if (take(word, ".")) takeWhile(word, "0");
  if (takeAny(word, "e+0|e0")) takeWhile(word, "0");
  return word.empty() ? digit : '\0';
}

void shortenLine(Source& source, std::string_view line) {
  line = trim(line, kPartings);
  // Alone on a line, `1.` is a row of two cells. Plain digits need no work.
  if (line.size() < 3 || !hasAnyOf(line, ".aAeE")) return;
  // One `5.000` among whole numbers may be K, with its digits grouped.
  if (std::string_view rest = line; takeUntil(rest, "."), isWord(rest, ".000")) return;
  for (const bool writes : {false, true}) {
    for (std::string_view rest = line; !rest.empty(); takeWhile(rest, kPartings)) {
      const std::string_view word = takeUntil(rest, kPartings);
      if (!(writes ? shortenCell(source, word) : cellOf(word) != 0)) return;
    }
  }
}

void partRowsAtSemicolons(Source& source, std::string_view text) {
  text = trim(text, " \t\n,;");
  std::string_view rest = text;
  const std::string_view firstRow = trim(takeUntil(rest, ";\n"));
  if (hasAnyOf(rest, "\n") || !hasAnyOf(firstRow, ", ")) return;
  // `1,0;0,0` may be two numbers with decimal commas.
  if (isWord(firstRow, "0,0|1,0")) return;
  for (; !rest.empty(); takeUntil(rest, ";")) source.overwrite(rest.data(), '/');
}

constexpr const char* kAroundLabels = " \t,;\"[]";

// A line's words, and whether they count up as column labels do: 0 1 2, V1 V2, [,1] [,2] or A B.
struct Words {
  int count = 0;
  bool countUp = true;

  explicit Words(std::string_view line) {
    std::int64_t first = 0;
    for (; takeWhile(line, kAroundLabels), !line.empty(); ++count) {
      std::string_view word = takeUntil(line, kAroundLabels);
      if (word.size() == 1 && lower(word[0]) == 'a' + count) continue;
      take(word, "v");
      const std::int64_t number = takeCount(word);
      if (count == 0 && number == 1) first = 1;
      countUp = countUp && word.empty() && number == first + count;
    }
  }
};

// How many rows `text` has, if each starts with its number, from 0 or from 1. Otherwise zero.
int countNumberedRows(Source& source, std::string_view text, bool blanks) {
  int count = 0;
  for (std::int64_t first = 0; !text.empty();) {
    std::string_view line = takeLine(text);
    if (hasOnly(line, kPartings)) continue;
    const char* const start = line.data();
    takeWhile(line, " \"[");
    const std::int64_t number = takeCount(line);
    if (count == 0 && number == 1) first = 1;
    takeAny(line, "\"|,]");
    if (number != first + count++ || !takeAny(line, " |\t|,|;")) return 0;
    if (blanks) source.blank(between(start, line.data()));
  }
  return count;
}

}  // namespace

bool shortenCell(Source& source, std::string_view word) {
  const char cell = cellOf(word);
  if (cell == 0) return false;
  source.blank(word);
  source.overwrite(word.data(), cell);
  return true;
}

void simplifyRows(Source& source, std::string_view text) {
  partRowsAtSemicolons(source, text);
  while (!text.empty()) {
    shortenLine(source, takeUntil(text, "\n/"));
    takeWhile(text, "\n/");
  }
}

bool blankTableLabels(Source& source, std::string_view text, Puzzle puzzle) {
  const std::string_view header = takeLine(text);
  // R writes [,1]. Any other bracket opens a list.
  if (const std::string_view start = trim(header); peek(start) == '[' && peek(start, 1) != ',')
    return true;
  const Words labels(header);
  if (labels.count < 2 || !(labels.countUp || isTitle(header))) return true;
  // The corner above the row numbers is an empty field, or is left out, or has a name too.
  std::string_view firstRow = text;
  const int extraWords = Words(takeLine(firstRow)).count - labels.count;
  const bool hasEmptyCorner = startsWith(trim(header, " \""), ",|;|\t");
  const bool mayBeNumbered =
      hasEmptyCorner || extraWords == 1 || (!labels.countUp && extraWords == 0);
  const int numbered = mayBeNumbered ? countNumberedRows(source, text, false) : 0;
  const char firstLabel = peek(trim(header, kPartings));

  bool isSure = true;
  if (puzzle == Puzzle::kMines) {
    // Any digits may be those of a solved board, but that has no dots.
    if (numbered == 0 || !labels.countUp) return true;
    isSure = hasAnyOf(text, ".");
  } else if (!labels.countUp) {
    // Above rows that happen to start with 0 and 1, words are most often a title.
    if (numbered == 0 || (numbered < 3 && !hasEmptyCorner && header[0] != ' ')) return true;
    isSure = numbered >= 3;
  } else if (isDigit(firstLabel)) {
    // `0 1` may be a row, and `1 2` or `1 2 3` a size.
    const bool mayBeRow = firstLabel == '0' && labels.count == 2;
    if (numbered == 0 && (mayBeRow || firstLabel == '1')) return true;
    isSure = !mayBeRow || numbered >= 3;
  }
  if (!isSure) return source.failAs(kAmbiguous, trim(header), "read.labelsOrCells");
  if (numbered > 0) countNumberedRows(source, text, true);
  source.blank(header);
  return true;
}

}  // namespace oddgrid::formats
