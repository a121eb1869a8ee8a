#include "formats/rows/row.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "formats/rows/clean_rows.hpp"

namespace oddgrid::formats {
namespace {

using Style = Row::Style;

// Stands for a space that is a dead cell.
constexpr char kBlankCell = ' ';

// The word at the start of `text`, if it may be a value.
std::string_view valueAt(std::string_view text) {
  if (!isOneOf(lower(text[0]), "tfwv-") && !(isDigit(text[0]) && isOneOf(peek(text, 1), ".eE"))) {
    return {};
  }
  return text.substr(0, std::ranges::find_if(text, isSeparator) - text.begin());
}

}  // namespace

char cellOfValue(std::string_view word) {
  // Spreadsheets translate their truth values.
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

bool RowLexer::read(std::string_view text, Row& row, Mode mode) {
  if (mode == Mode::kText && readRegular(text, row)) return true;
  // Alone in its row, `1.` is two cells.
  const bool hasValues = mode == Mode::kCode || trim(text, kSeparators).size() > 2;
  std::string_view openQuote;
  char mark = 0;
  bool mixesMarks = false;
  int spaces = 0;
  if (gap_ != Style::kFields) gap_ = Style::kSingle;
  for (std::string_view rest = text, at; !rest.empty(); rest.remove_prefix(at.size())) {
    at = rest.substr(0, 1);
    char symbol = at[0];
    const Token token = mode == Mode::kCode && symbol == '\t' ? Token::kSpace : tokenOf(symbol);
    if (token == Token::kQuote && openQuote.empty() && peek(rest, 1) == ' ' &&
        peek(rest, 2) == symbol) {
      at = rest.substr(0, 3);
      symbol = kBlankCell;
    } else if (token == Token::kQuote) {
      openQuote = openQuote.empty() ? at : std::string_view();
      continue;
    } else if (token == Token::kColumnMark) {
      if (++row.fields > kMaxSide) return source_.failTooLarge(row.text);
      row.hasComma = row.hasComma || symbol != '\t';
      if (symbol == '|') row.bar = at;
      mixesMarks = mixesMarks || (mark != 0 && mark != symbol);
      if (row.width > 0) mark = symbol;
      gap_ = Style::kFields;
      continue;
    } else if (token == Token::kSpace && mode != Mode::kPicture) {
      // A line break within a row says nothing of its style.
      if (gap_ != Style::kFields) gap_ = symbol == '\n' ? Style::kSingle : Style::kSpaced;
      ++spaces;
      continue;
    } else if (const auto word = hasValues && gap_ != Style::kPacked ? valueAt(rest) : "";
               !word.empty() && cellOfValue(word) != 0) {
      at = word;
      symbol = cellOfValue(word);
      row.hasValue = true;
    } else if (puzzle_ == Puzzle::kXorLife && hasAnyOf(word, "23456789")) {
      return source_.fail(word, "read.notSeedCell");
    }
    if (row.width == 0 && mode == Mode::kText) row.indent = at.data() - text.data();
    row.hasWideGap = row.hasWideGap || (row.width > 0 && gap_ == Style::kSpaced && spaces > 1);
    if (!addCell(at, symbol, row)) return false;
    if (mixesMarks) return source_.failAs(kAmbiguous, at, "read.unlikeGaps");
    gap_ = Style::kPacked;
    spaces = 0;
  }
  return openQuote.empty() || source_.fail(openQuote, "read.unclosedQuote");
}

bool RowLexer::add(Row row) {
  // Blank lines count here, and may turn out to be layout.
  if (rows.size() == 8 * kMaxSide) return source_.failTooLarge(rows[0].text);
  rows.push_back(std::move(row));
  return true;
}

bool RowLexer::addCell(std::string_view at, char symbol, Row& row) {
  const Token token = symbol == kBlankCell ? Token::kDead : tokenOf(symbol, puzzle_);
  const bool isSeed = puzzle_ == Puzzle::kXorLife;
  if (token == Token::kForeign) {
    return source_.fail(at, isSeed ? "read.notSeedCell" : "read.notMapCell");
  }
  // Every symbol for a mine looks like one, and none could be a safe cell.
  if (token == Token::kLive && isSeed && live_ != 0 && live_ != symbol) {
    return source_.failAs(kAmbiguous, at, "read.secondLive");
  }
  if (token == Token::kLive) live_ = symbol;
  if (token == Token::kDead && symbol != kBlankCell) {
    if (symbol == known(u'·')) symbol = '.';
    if (dead_ != 0 && dead_ != symbol) {
      const bool hasOutline = dead_ == known(u'□') || symbol == known(u'□');
      return source_.failAs(kAmbiguous, at, hasOutline ? "read.outlines" : "read.secondDead");
    }
    dead_ = symbol;
  }

  if (row.width == 0) {
    row.fieldsBefore = row.fields - 1;
  } else if (row.style == Style::kSingle && (row.width == 1 || gap_ != Style::kFields)) {
    row.style = gap_;
  } else if (gap_ != row.style && (gap_ != Style::kSingle || row.style == Style::kFields)) {
    return source_.failAs(kAmbiguous, at, "read.unlikeGaps");
  }
  const int x = row.style == Style::kFields ? row.fields - 1 - row.fieldsBefore : row.width;
  if (x == kMaxSide) return source_.failTooLarge(row.text);
  row.width = x + 1;
  row.endsDead = token != Token::kLive;
  if (x / 64 >= static_cast<int>(row.live.size())) row.live.resize(x / 64 + 1);
  if (token == Token::kLive) row.live[x / 64] |= BitGrid::Word{1} << (x % 64);
  if (token == Token::kNumber) row.numbers.append(x - row.numbers.size(), ' ').push_back(symbol);
  return true;
}

// A row that only repeats the symbols above it can be read sixteen cells at a time.
bool RowLexer::readRegular(std::string_view text, Row& row) const {
  const std::string_view cells = trim(text, " ");
  const char gap = isOneOf(peek(cells, 1), " \t,;") ? cells[1] : '\0';
  const int width = static_cast<int>(gap == 0 ? cells.size() : (cells.size() + 1) / 2);
  if (width < 16 || width > kMaxSide) return false;
  std::vector<BitGrid::Word> live((width + 63) / 64);
  // A symbol that has not been met is zero, which no text holds.
  if (!packRow(cells, {live_, dead_, gap}, live.data())) return false;
  row.style = gap == 0 ? Style::kPacked : gap == ' ' ? Style::kSpaced : Style::kFields;
  row.width = width;
  row.live = std::move(live);
  row.fields = row.style == Style::kFields ? width : 1;
  row.indent = static_cast<int>(cells.data() - text.data());
  row.endsDead = cells.back() == dead_;
  return true;
}

}  // namespace oddgrid::formats
