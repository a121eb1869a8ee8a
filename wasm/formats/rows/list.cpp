#include "formats/rows/list.hpp"

#include "formats/rows/printed.hpp"

namespace oddgrid::formats {
namespace {

// A spreadsheet quotes a cell that holds quotes, and doubles those inside.
void undoCellQuoting(Source& source, std::string_view text) {
  bool inCell = false;
  for (takeUntil(text, "\""); !text.empty(); takeUntil(text, "\"")) {
    if (inCell && peek(text, 1) == '"') {
      text.remove_prefix(1);
    } else {
      inCell = !inCell;
    }
    source.overwrite(text.data(), ' ');
    text.remove_prefix(1);
  }
}

char closerOf(char opener) {
  return opener == '{' ? '}' : opener == '[' ? ']' : opener == '(' ? ')' : opener;
}

class ListReader {
 public:
  ListReader(Source& source, std::string_view& text) : source_(source), rest_(text) {}

  bool read(std::string_view& rows) {
    if (hasRowsAlone()) return readRowsAlone(rows);
    const std::string_view opener = takeCharacter();
    const char closer[] = {closerOf(opener[0]), 0};
    // The slash in front makes an empty first string an empty row.
    source_.overwrite(opener.data(), '/');
    const bool isFlat = !startsWith(trim(rest_), "\"|'|{|[|(|/|#");
    if (isFlat && !readCells(opener, closer[0], true)) return false;
    while (!isFlat) {
      source_.blank(takeWhile(rest_, " \t\n,;"));
      if (take(rest_, closer)) break;
      if (rest_.empty()) return source_.fail(opener, "read.unclosed");
      if (!readItem()) return false;
    }
    rows = between(opener.data(), rest_.data() - 1);
    return settleSpaces(rows) && (!isFlat || checkFlat(rows));
  }

 private:
  // Stands for a space inside a string, until it is known what that means. No text holds one.
  static constexpr char kQuotedSpace = '\r';

  std::string_view takeCharacter() {
    const std::string_view character(rest_.data(), 1);
    rest_.remove_prefix(1);
    return character;
  }

  // A loop that prints each row gives a list on each line, and no brackets around them all.
  bool hasRowsAlone() const {
    std::string_view rest = rest_;
    if (!take(rest, "[")) return false;
    takeUntil(rest, "[]\n");
    return take(rest, "]") && startsWith(trim(rest, " \t\n,"), "[");
  }

  bool readRowsAlone(std::string_view& rows) {
    const char* const start = rest_.data();
    for (; peek(rest_) == '['; source_.blank(takeWhile(rest_, " \t\n,"))) {
      if (!readItem()) return false;
    }
    source_.overwrite(start, '/');
    rows = between(start, rest_.data());
    return true;
  }

  bool takeClosing(std::string_view quote) {
    if (peek(rest_) == '/') return source_.failAtFirst(rest_, "read.notCell");
    if (peek(rest_) != quote[0]) return source_.fail(quote, "read.unclosed");
    rest_.remove_prefix(1);
    return true;
  }

  bool readItem() {
    if (startsWith(rest_, "//|# ")) {
      source_.blank(takeLine(rest_));
      return true;
    }
    if (startsWith(rest_, "...")) return refuseElision();
    const std::string_view opener = takeCharacter();
    if (!hasOnly(opener, "\"'{[(")) return source_.fail(opener, "read.unquoted");
    const bool isString = hasOnly(opener, "\"'");
    if (!(isString ? readString(opener) : readCells(opener, closerOf(opener[0]), false))) {
      return false;
    }
    source_.blank(opener);
    source_.overwrite(rest_.data() - 1, '/');
    return true;
  }

  bool readString(std::string_view quote) {
    const char ends[] = {quote[0], '\n', '/', 0};
    const std::string_view row = takeUntil(rest_, ends);
    if (!takeClosing(quote)) return false;

    std::string_view rest = row;
    const int indent = static_cast<int>(takeWhile(rest, " ").size());
    if (!row.empty()) {
      isShifted_ = isShifted_ || (indent_ >= 0 && indent_ != indent);
      indent_ = indent;
    }
    for (std::size_t x = 0; x < row.size() && alternates_; ++x) {
      alternates_ = (row[x] == ' ') == (x % 2 == 1) && row.size() % 2 == 1;
    }
    spellsDead_ = spellsDead_ || hasAnyOf(row, known(u"._0·□,;\t").data());
    for (rest = row; takeUntil(rest, " "), !rest.empty();) {
      source_.overwrite(rest.data(), kQuotedSpace);
    }
    return true;
  }

  // Commas and quotes stay, for the reader of rows.
  bool readCells(std::string_view opener, char closer, bool isFlat) {
    int cells = 0;
    while (peek(rest_) != closer) {
      if (rest_.empty()) return source_.fail(opener, "read.unclosed");
      if (hasNumbers_ && startsWith(rest_, "...")) return refuseElision();
      if (startsWith(rest_, "'|\"")) {
        const std::string_view quote = takeCharacter();
        if (isWord(takeUntil(rest_, "'\"\n/"), " ")) source_.overwrite(endOf(quote), '.');
        if (!takeClosing(quote)) return false;
        ++cells;
        continue;
      }
      if (const std::string_view word = takeUntil(rest_, " \t\n,;\"'[]{}()/"); !word.empty()) {
        hasNumbers_ = shortenCell(source_, word) || hasNumbers_;
        ++cells;
        continue;
      }
      const std::string_view mark = takeCharacter();
      if (hasOnly(mark, "[]{}()/")) return source_.fail(mark, "read.notCell");
      if (isFlat && cells > 0 && hasOnly(mark, ";\n")) {
        source_.overwrite(mark.data(), '/');
        flatWidth_ = cells;
        cells = 0;
      } else if (hasOnly(mark, kBlanks)) {
        source_.blank(mark);
      } else if (mark[0] == ',') {
        hasCommas_ = true;
      }
    }
    rest_.remove_prefix(1);
    return closer != ')' || cells != 2 ||
           source_.failAs(kAmbiguous, between(opener.data(), rest_.data()), "read.pointOrRow");
  }

  bool refuseElision() { return source_.fail({rest_.data(), 3}, "read.elided"); }

  // An array that is printed one item to a line, or that C fills row by row, has lost its shape.
  bool checkFlat(std::string_view rows) {
    bool hasTwoSizes = false;
    std::string_view code = between(source_.text().data(), rows.data());
    while (takeUntil(code, "]"), take(code, "]")) hasTwoSizes = hasTwoSizes || peek(code) == '[';
    const bool isShapeless = flatWidth_ == 0 ? hasTwoSizes : flatWidth_ == 1 && hasCommas_;
    return !isShapeless || source_.failAs(kAmbiguous, {rows.data(), 1}, "read.flatList");
  }

  // Spaces in strings are dead cells where nothing else is, as in " o ". In "o o o" they could as
  // well part the cells.
  bool settleSpaces(std::string_view rows) {
    std::string_view rest = rows;
    takeUntil(rest, "\r");
    if (rest.empty()) return true;
    if (spellsDead_ ? isShifted_ : alternates_ && !hasAnyOf(rows, "1")) {
      return source_.failAs(kAmbiguous, rest, "read.spacesOrLayout");
    }
    for (; !rest.empty(); takeUntil(rest, "\r")) {
      source_.overwrite(rest.data(), spellsDead_ || alternates_ ? ' ' : '.');
    }
    return true;
  }

  Source& source_;
  std::string_view& rest_;
  // Of the strings: they have a symbol or a field for a dead cell; every other character is a
  // space; they start with different numbers of spaces.
  bool spellsDead_ = false;
  bool alternates_ = true;
  bool isShifted_ = false;
  int indent_ = -1;
  // Of the cells outside strings.
  bool hasNumbers_ = false;
  bool hasCommas_ = false;
  int flatWidth_ = 0;
};

}  // namespace

const char* findList(std::string_view text) {
  skipBlanks(text);
  for (const char* const start = text.data(); takeUntil(text, "{[(\n"), !text.empty();) {
    const std::string_view before = trim(between(start, text.data()));
    const char* const opener = text.data();
    if (!takeAny(text, "{|[|(")) break;
    std::string_view items = text;
    skipBlanks(items);
    const bool startsValue = before.empty() || before.back() == '=';
    if (*opener == '(') {
      if (startsValue && startsWith(items, "\"|'|(0|(1")) return opener;
    } else if (startsWith(items, "\"|'|{|[|(|//|# ")) {
      if (isWord(before, "\"")) return before.data();
      if (startsValue || *opener == '{' || isOneOf(before.back(), ":()")) return opener;
    } else if (startsWith(items, "0|1|true|false|]|}")) {
      // A flat list ends its line, which the `[1]` of a footnote does not.
      const bool isFootnote =
          isDigit(peek(items)) && peek(items, 1) == ']' && peek(items, 2) == ' ';
      if (!isFootnote && (startsValue || before.back() == '(')) return opener;
    }
  }
  return nullptr;
}

bool takeList(Source& source, std::string_view& text, std::string_view& rows) {
  if (peek(text) == '"') {
    undoCellQuoting(source, text);
    skipBlanks(text);
  }
  if (!startsWith(text, "{|[|(")) return source.failAtFirst(text, "read.notCell");
  if (!ListReader(source, text).read(rows)) return false;
  if (std::string_view rest = trim(text, " \n,"); takeLabel(rest, "dtype")) {
    takeUntil(rest, ")\n");
    text = between(rest.data(), endOf(text));
  }
  return true;
}

}  // namespace oddgrid::formats
