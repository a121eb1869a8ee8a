#include "formats/rows/row.hpp"

#include "base/limits.hpp"

namespace oddgrid::formats {

RowScanner::RowScanner(Source& source, Puzzle puzzle) : source_(source), puzzle_(puzzle) {
  const auto define = [this](const char* characters, Symbol symbol) {
    for (; *characters != 0; ++characters) symbols_[*characters & 0xFF] = symbol;
  };
  define(" ", kSpace);
  define("\t,;", kColumnMark);
  define("\"'", kQuote);
  define(known(u"Xx*×").data(), kLive);
  define(known(u".·").data(), kDot);
  define("0", kZero);
  if (puzzle == Puzzle::kXorLife) {
    define(known(u"oO#1■").data(), kLive);
    define(known(u"□").data(), kOutline);
    define("_", kDot);
  } else {
    define("1", kOne);
    define("2345678", kNumber);
  }
}

void RowScanner::start(std::string_view text) {
  rest_ = text;
  afterSlash_ = false;
  forget();
}

void RowScanner::forget() {
  seen_ = 0;
  live_ = dead_ = 0;
}

bool RowScanner::take(Row& row) {
  if (rest_.empty()) return false;
  row = {};
  row.text = takeUntil(rest_, "\n/");
  row.afterSlash = afterSlash_;
  row.beforeSlash = afterSlash_ = peek(rest_) == '/';
  if (!rest_.empty()) rest_.remove_prefix(1);
  return true;
}

bool RowScanner::scan(Row& row) {
  if (scanRegular(row)) return true;
  unsigned styles = 0;
  char mark = 0;
  bool mixesMarks = false;
  const char* lastCell = nullptr;
  const char* openQuote = nullptr;
  for (std::string_view rest = row.text; !rest.empty(); rest.remove_prefix(1)) {
    const char& c = rest[0];
    const Symbol symbol = symbolOf(c);
    if ((symbol & kAnyCell) != 0) {
      if (symbol == kLive && c != live_ && !checkLive(&c)) return false;
      if ((symbol & (kDot | kZero)) != 0) dead_ = c;
      seen_ |= symbol;
      if (lastCell == nullptr) {
        row.firstField = row.fields - 1;
        row.indent = static_cast<int>(&c - row.text.data());
      } else if (lastCell + 1 == &c) {
        styles |= Row::kPacked;
      } else if (row.lastField == row.fields - 1) {
        styles |= Row::kSpaced;
        row.hasWideGap = row.hasWideGap || lastCell + 2 != &c;
      } else {
        styles |= Row::kSheet;
      }
      if ((styles & (styles - 1)) != 0 || mixesMarks) {
        return source_.failAs(kAmbiguous, {&c, 1}, "read.partedUnlike");
      }
      lastCell = rest.data();
      row.lastField = row.fields - 1;
      if (++row.cells > kMaxSide || row.fields > kMaxSide) return source_.failTooLarge(row.text);
    } else if (symbol == kColumnMark) {
      ++row.fields;
      mixesMarks = mixesMarks || (mark != 0 && mark != c);
      if (lastCell != nullptr) mark = c;
      if (lastCell == nullptr && c != '\t') ++row.leadingCommas;
    } else if (symbol == kQuote) {
      openQuote = openQuote == nullptr ? &c : nullptr;
    } else if (symbol == kStray) {
      return source_.fail({&c, 1},
                          puzzle_ == Puzzle::kXorLife ? "read.notSeedCell" : "read.notMapCell");
    }
  }
  row.style = static_cast<Row::Style>(styles);
  return openQuote == nullptr || source_.fail({openQuote, 1}, "read.unclosedQuote");
}

// Zero stands for a symbol that has not been met, since no text holds it.
Spelling RowScanner::spellingOf(std::string_view cells) const {
  const char second = peek(cells, 1);
  return {live_, dead_, (symbolOf(second) & (kSpace | kColumnMark)) != 0 ? second : '\0'};
}

// A row that only repeats the symbols above it can be checked sixteen cells at a time.
bool RowScanner::scanRegular(Row& row) const {
  const std::string_view cells = trim(row.text, " ");
  const Spelling spelling = spellingOf(cells);
  const int count = static_cast<int>(spelling.gap == 0 ? cells.size() : (cells.size() + 1) / 2);
  BitGrid::Word unused[kMaxSide / 64];
  if (count < 16 || count > kMaxSide || !packRow(cells, spelling, unused)) return false;
  row.regular = cells;
  row.style = spelling.gap == 0 ? Row::kPacked : spelling.gap == ' ' ? Row::kSpaced : Row::kSheet;
  row.cells = count;
  row.fields = row.style == Row::kSheet ? count : 1;
  row.lastField = row.fields - 1;
  row.indent = static_cast<int>(cells.data() - row.text.data());
  return true;
}

bool RowScanner::checkLive(const char* at) {
  const bool isFirst = live_ == 0;
  live_ = *at;
  return isFirst || puzzle_ == Puzzle::kMines ||
         source_.failAs(kAmbiguous, {at, 1}, "read.secondLive");
}

void RowScanner::plot(const Row& row, bool byField, BitGrid& grid, int y) const {
  BitGrid::Word* const words = grid.row(y);
  if (!row.regular.empty() && packRow(row.regular, spellingOf(row.regular), words)) return;
  const unsigned advancing = byField ? unsigned{kColumnMark} : kAnyCell;
  unsigned x = 0;
  for (const char c : row.text) {
    const Symbol symbol = symbolOf(c);
    if (symbol == kLive) words[x / 64] |= BitGrid::Word{1} << (x % 64);
    if ((symbol & advancing) != 0) ++x;
  }
}

}  // namespace oddgrid::formats
