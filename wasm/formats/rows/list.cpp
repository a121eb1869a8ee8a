#include <algorithm>
#include <utility>

#include "formats/rows/grid.hpp"
#include "formats/rows/steps.hpp"

namespace oddgrid::formats {
namespace {

using Mode = RowLexer::Mode;

// list = "[" {string} "]" | "[" {cells} "]" | cells {cells} | "[" row {(";" | line break) row} "]"
// cells = "[" row "]"
// Braces or round brackets do as well. Commas, line breaks and comments stand between the items.
class ListReader {
 public:
  ListReader(Reading& reading, const char* opener)
      : reading_(reading), source_(*reading.source), lexer_(source_, reading.puzzle) {
    const std::string_view line = reading.lines[0];
    rest_ = between(opener, endOf(line));
    below_ = reading.lines.subspan(1);
    code_ = between(line.data(), opener);
    isInCell_ = trim(code_) == "\"";
  }

  bool read() {
    const std::string_view opener = rest_.substr(0, 1);
    if (!(hasRowsAlone() ? readRowsAlone() : readList()) || !readStrings()) return false;
    if (std::ranges::all_of(lexer_.rows,
                            [](auto& row) { return row.width == 0 && row.fields == 1; })) {
      return source_.fail(opener, "read.emptyList");
    }
    skip(" \t,;)");
    if (takeLabel(rest_, "dtype")) {
      takeUntil(rest_, ")");
      skip(" \t,;)");
    }
    reading_.format = opener == "{" && !strings_.empty() ? "read.topCoder" : "read.list";
    reading_.setLines(rest_.empty() ? LineList() : withFirst(rest_, below_));
    return fillGrid(reading_, lexer_);
  }

 private:
  bool nextLine() {
    if (below_.empty()) return false;
    rest_ = below_[0];
    below_ = below_.subspan(1);
    return true;
  }

  // Passes `marks`, line breaks and comments. A spreadsheet quotes a cell that holds a list, and
  // doubles the quotes inside.
  void skip(const char* marks) {
    while (true) {
      takeWhile(rest_, marks);
      // An empty string at the edge of a cell has the longest run of quotes, five.
      std::string_view ahead = rest_.substr(0, 6);
      if (isInCell_ && takeWhile(ahead, "\"").size() % 2 == 1) {
        rest_.remove_prefix(1);
      } else if (startsWith(rest_, "//|# ")) {
        takeUntil(rest_, "");
      } else if (!rest_.empty() || !nextLine()) {
        return;
      }
    }
  }

  // A loop that prints each row gives a list on each line, and no brackets around them all.
  bool hasRowsAlone() const {
    std::string_view rest = rest_;
    if (!take(rest, "[")) return false;
    const std::string_view items = takeUntil(rest, "[]");
    // Longer strings are rows, so the next list is another grid.
    if (const auto first = trim(items);
        isOneOf(peek(first), "\"'") && peek(first, 2) != first[0] && peek(first, 1) != first[0]) {
      return false;
    }
    if (!take(rest, "]")) return false;
    if (isEmptyLine(rest) && !dropEmptyAbove(below_).empty()) rest = dropEmptyAbove(below_)[0];
    return startsWith(trim(rest, " \t,"), "[");
  }

  bool readRowsAlone() {
    for (; peek(rest_) == '['; skip(" \t,")) {
      if (!readCells(takeOpener(), false)) return false;
    }
    return true;
  }

  std::string_view takeOpener() {
    const std::string_view opener = rest_.substr(0, isInCell_ && rest_[0] == '"' ? 2 : 1);
    rest_.remove_prefix(opener.size());
    return opener;
  }

  static const char* closerOf(std::string_view opener) {
    return opener == "{" ? "}" : opener == "[" ? "]" : ")";
  }

  bool readList() {
    const std::string_view opener = takeOpener();
    skip(" \t");
    if (!startsWith(rest_, "\"|'|{|[|(")) return readCells(opener, true) && checkFlat(opener);
    while (skip(" \t,;"), !take(rest_, closerOf(opener))) {
      if (rest_.empty()) return failUnclosed(opener);
      if (startsWith(rest_, "...")) return failElided(rest_);
      const std::string_view item = takeOpener();
      if (!hasOnly(item, "\"'{[(")) return source_.fail(item, "read.unquoted");
      if (!(hasOnly(item, "\"'") ? takeString(item) : readCells(item, false))) return false;
    }
    return true;
  }

  bool takeString(std::string_view quote) {
    const std::size_t length = rest_.find(quote);
    if (length == std::string_view::npos) return failUnclosed(quote);
    Row row;
    row.text = rest_.substr(0, length);
    row.isExplicit = true;
    rest_.remove_prefix(length + quote.size());
    strings_.push_back(lexer_.rows.size());
    return lexer_.add(std::move(row));
  }

  // Spaces in strings are dead cells where nothing else is, as in " o ". In "o o o" they could as
  // well separate the cells.
  bool readStrings() {
    LineList texts;
    for (const std::size_t y : strings_) texts.push_back(lexer_.rows[y].text);
    const auto alternates = [](std::string_view text) {
      for (std::size_t x = 0; x < text.size(); ++x) {
        if ((text[x] == ' ') != (x % 2 == 1)) return false;
      }
      return text.empty() || text.size() % 2 == 1;
    };
    const bool needsSpaces = hasAnyOf(texts, " ") && !hasAnyOf(texts, known(u"._0·□,;\t").data());
    const bool isPicture = needsSpaces && !std::ranges::all_of(texts, alternates);
    if (needsSpaces && !isPicture && !hasAnyOf(texts, "1")) {
      return source_.failAs(kAmbiguous, texts[0], "read.spacesOrLayout");
    }
    return std::ranges::all_of(strings_, [&](std::size_t y) {
      return lexer_.read(lexer_.rows[y].text, lexer_.rows[y],
                         isPicture ? Mode::kPicture : Mode::kText);
    });
  }

  // Reads up to the closing bracket: one row, or in a flat list, several.
  bool readCells(std::string_view opener, bool isFlat) {
    Row row;
    row.text = opener;
    for (bool isClosed = false; !isClosed;) {
      const std::string_view cells = takeUntil(rest_, isFlat ? "[]{}()/;" : "[]{}()/");
      const std::size_t dots = cells.find("...");
      if (dots != std::string_view::npos && (hasAnyOf(cells, kDigits) || hasAnyOf(cells, "TF"))) {
        return failElided(cells.substr(dots));
      }
      if (!lexer_.read(cells, row, Mode::kCode)) return false;
      if (startsWith(rest_, "//")) takeUntil(rest_, "");
      isClosed = take(rest_, closerOf(opener));
      if (!isClosed && !take(rest_, ";")) {
        if (!rest_.empty()) return source_.failAtFirst(rest_, "read.notCell");
        if (!nextLine()) return failUnclosed(opener);
      }
      if (isFlat ? row.width == 0 : !isClosed) continue;
      if (opener == "(" && row.width == 2) {
        return source_.failAs(kAmbiguous, between(opener.data(), rest_.data()), "read.pointOrRow");
      }
      row.isExplicit = true;
      if (!lexer_.add(std::exchange(row, {}))) return false;
      row.text = rest_;
    }
    return true;
  }

  // An array that is printed one item to a line, or that C fills row by row, has lost its shape.
  bool checkFlat(std::string_view opener) {
    const bool hasTwoSizes = code_.find("][") != std::string_view::npos;
    const bool isShapeless =
        lexer_.rows.size() > 1 ? lexer_.rows[0].width == 1 && lexer_.rows[0].hasComma : hasTwoSizes;
    if (isShapeless) source_.failAs(kAmbiguous, opener, "read.flatList");
    return !isShapeless;
  }

  bool failUnclosed(std::string_view opener) { return source_.fail(opener, "read.unclosed"); }
  bool failElided(std::string_view at) { return source_.fail(at.substr(0, 3), "read.elided"); }

  Reading& reading_;
  Source& source_;
  RowLexer lexer_;
  // What is left of this line, and the lines below it.
  std::string_view rest_;
  Lines below_;
  // What stands before the list on its line.
  std::string_view code_;
  bool isInCell_ = false;
  // Which of the rows are strings.
  std::vector<std::size_t> strings_;
};

}  // namespace

const char* findList(Lines lines) {
  const std::string_view line = lines.empty() ? "" : trim(lines[0]);
  if (startsWith(line, "#|!")) return nullptr;
  for (std::string_view rest = line; takeUntil(rest, "{[("), !rest.empty();) {
    const char* const opener = rest.data();
    const std::string_view before = trim(between(line.data(), opener));
    rest.remove_prefix(1);
    const Lines below = rest.empty() ? dropEmptyAbove(lines.subspan(1)) : Lines();
    const std::string_view items = trim(below.empty() ? rest : below[0]);
    const bool startsValue = before.empty() || before == "\"" || before.back() == '=';
    if (*opener == '(') {
      if (startsValue && startsWith(items, "\"|'|(0|(1")) return opener;
    } else if (startsWith(items, "\"|'|{|[|(|//|# ")) {
      if (startsValue || *opener == '{' || isOneOf(before.back(), ":()")) return opener;
    } else if (startsWith(items, "0|1|true|false|]|}|x|.|*")) {
      // A flat list ends its line, which a footnote's `[1]`, R's `[1,]` and Go's `[]int` do not.
      const bool isMark = startsWith(items.substr(1), "] |,] ");
      const bool isType = items[0] == ']' && (isLetter(peek(items, 1)) || peek(items, 1) == '[');
      if (!isMark && !isType && (startsValue || before.back() == '(')) return opener;
    }
  }
  return nullptr;
}

bool takeList(Reading& reading) {
  reading.lines = dropEmptyAbove(reading.lines);
  const char* const opener = findList(reading.lines);
  return opener != nullptr && ListReader(reading, opener).read();
}

}  // namespace oddgrid::formats
