#include <algorithm>

#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid::formats {
namespace {

// Takes the `7` in front of a line, or `7.`, `7:`, `7 |`, `"7",` or R's `[7,]`. -1 if it has none.
std::int64_t takeLineNumber(std::string_view& line) {
  takeWhile(line, " \t\"");
  const bool isBracketed = take(line, "[");
  const std::int64_t number = takeCount(line);
  if (isBracketed) return take(line, ",]") ? number : -1;
  if (take(line, ":")) return number;
  takeAny(line, "\"|.|)");
  std::string_view marked = line;
  takeWhile(marked, " ");
  if (isOneOf(peek(marked), "\t,;|")) line = marked;
  if (line.empty()) return number;
  const bool isApart = isOneOf(line[0], " \t,;|");
  line.remove_prefix(1);
  return isApart ? number : -1;
}

// The lines without their numbers, if those count up by one. Otherwise empty.
LineList withoutNumbers(Lines lines) {
  LineList rest;
  std::int64_t last = -1;
  for (std::string_view line : lines) {
    if (!isEmptyLine(line)) {
      const std::int64_t number = takeLineNumber(line);
      if (number < 0 || (last >= 0 && number != last + 1)) return {};
      last = number;
    }
    rest.push_back(line);
  }
  return rest;
}

// How many of the lines at the start are 1, 2, 3 and so on, and nothing else.
int countNumberColumn(Lines lines) {
  int count = 0;
  for (std::string_view line : lines) {
    if (takeLineNumber(line) != count + 1 || !isEmptyLine(line)) break;
    ++count;
  }
  return count;
}

// Counts the last digits of column numbers, as `  0123` has them above packed rows.
int countRuler(std::string_view line) {
  const std::string_view digits = trim(line);
  if (peek(line) != ' ' || digits.size() < 3 || !startsWith(digits, "0|1")) return 0;
  const auto skips = [](char digit, char next) { return next != (digit == '9' ? '0' : digit + 1); };
  return std::ranges::adjacent_find(digits, skips) == digits.end() ? std::ssize(digits) : 0;
}

}  // namespace

int countLabels(std::string_view line) {
  const char* const around = startsWith(trim(line), "[,") ? " \t,[]" : " \t,;|\"";
  int count = 0;
  for (int first = 0; takeWhile(line, around), !line.empty(); ++count) {
    std::string_view word = takeUntil(line, around);
    if (word.size() == 1 && lower(word[0]) == 'a' + count) continue;
    takeAny(word, "v|c");
    const std::int64_t number = takeCount(word);
    if (count == 0 && number == 1) first = 1;
    if (!word.empty() || number != first + count) return 0;
  }
  return count < 2 ? 0 : count;
}

bool claimColumnLabels(Reading& reading) {
  const Lines lines = dropEmptyAbove(reading.lines);
  reading.columnLabels = lines.size() < 2 ? 0 : countLabels(lines[0]);
  if (reading.columnLabels == 0) return false;
  reading.lines = lines.subspan(1);
  reading.title = {};
  return reading.claim(Role::kColumnLabels, lines[0], lines[1], reading.lines);
}

bool claimRowNumbers(Reading& reading) {
  const Lines lines = trim(reading.lines);
  if (lines.empty()) return false;
  reading.columnLabels = std::max(countLabels(lines[0]), countRuler(lines[0]));
  const bool hasLabels = reading.columnLabels > 0;
  // The corner above row numbers is empty, which tells a line of names from a title.
  const bool hasHeader = hasLabels || isOneOf(peek(reading.title), " \t,;");
  const std::string_view claimed = hasHeader && !hasLabels ? reading.title : lines[0];
  reading.title = {};
  reading.setLines(withoutNumbers(lines.subspan(hasLabels ? 1 : 0)));
  return !reading.lines.empty() &&
         reading.claim(hasHeader ? Role::kLabels : Role::kNumberedRow, claimed, {}, reading.lines);
}

bool peelLineNumbers(LineList& lines) {
  // A title may stand above the numbers. Below a comment, such as `#Life 1.06`, they may be data.
  const auto top = std::ranges::find_if(lines, [](std::string_view line) {
    line = trim(line);
    return peek(line) == '#' || isDigit(peek(line)) ||
           !(isEmptyLine(line) || startsWithHeading({&line, 1}));
  });
  const Lines body = dropEmptyBelow({top, lines.end()});
  if (body.size() < 2) return false;
  // Under the column labels 0 1 2, rows may be numbered from 1.
  const bool hasLabels = startsWith(trim(body[0]), "0") && countLabels(body[0]) > 0;
  if (const LineList rest = withoutNumbers(body); !rest.empty() && !hasLabels) {
    const Claim claim{Puzzle::kXorLife, body[0], {}, rest};
    if (standingOf(Role::kNumberedRow, claim) != Standing::kEqual) return false;
    std::ranges::copy(rest, top);
    return true;
  }
  if (const int above = countNumberColumn(body); above >= 2) {
    lines.erase(top, top + above);
    return true;
  }
  std::string_view last = body.back();
  const std::int64_t below = takeLineNumber(last);
  if (below < 2 || below > std::ssize(body) || countNumberColumn(body.last(below)) != below)
    return false;
  // Under rows of 0 and 1, the lines 1 and 2 are a row and K.
  if (below == 2 && !hasAnyOf(body, kLiveSigns.data())) return false;
  lines.erase(top + (std::ssize(body) - below), lines.end());
  return true;
}

}  // namespace oddgrid::formats
