#include "formats/rows/grid.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace oddgrid::formats {
namespace {

using Style = Row::Style;

bool isFilled(const Row& row) { return row.width > 0; }
bool isBlank(const Row& row) { return !isFilled(row) && !row.isExplicit; }
int rightOf(const Row& row) { return row.fieldsBefore + row.width; }

int minesAround(const BitGrid& map, int x, int y) {
  int count = 0;
  for (int cell = 0; cell < 9; ++cell) {
    const int nearX = x + cell % 3 - 1;
    const int nearY = y + cell / 3 - 1;
    count += map.contains(nearX, nearY) && map.get(nearX, nearY) ? 1 : 0;
  }
  return count;
}

class Grid {
 public:
  Grid(Reading& reading, RowLexer& lexer)
      : reading_(reading),
        source_(*reading.source),
        isMap_(reading.puzzle == Puzzle::kMines),
        dead_(lexer.dead()),
        rows_(lexer.rows) {
    reading.live = lexer.live();
    spellsDead_ = dead_ != 0 || hasNumber("0");
  }

  bool fill() {
    const std::optional<Size>& size = reading_.size;
    // Chat programs put a blank line under every line, and so under a .cells file's comments.
    const bool hasSureBlanks = reading_.isCellsFile && !rows_.empty() && !isBlank(rows_[0]);
    if (!checkBars() || !placeColumns() || !checkLayout() ||
        !(size ? keepRows(*size) : keepRows(hasSureBlanks)))
      return false;
    int width = 0;
    for (const Row& row : rows_) {
      // A map's rows are never padded, so its first row says how wide it is.
      if (isMap_ && !isSheet_ && width > 0) break;
      width = std::max(width, spellsDead_ ? rightOf(row) : row.fields);
    }
    if (reading_.columnLabels > 0 && reading_.columnLabels != width) return false;
    if (size && size->width && *size->width > width && !isMap_) {
      return source_.fail(size->text,
                          {"read.fewColumns", {{"count", *size->width}, {"found", width}}});
    }
    if (size) width = size->width.value_or(width);
    if (width == 0) return source_.fail({}, isMap_ ? "read.noMap" : "read.noCells");
    return plot(width) && checkNumbers();
  }

 private:
  // The first row with cells that passes `test`, or null.
  template <typename Test>
  const Row* find(Test test) const {
    const auto found =
        std::ranges::find_if(rows_, [&](auto& row) { return isFilled(row) && test(row); });
    return found == rows_.end() ? nullptr : &*found;
  }

  bool has(Style style) const {
    return find([=](auto& row) { return row.style == style; }) != nullptr;
  }

  bool hasNumber(const char* digits) const {
    return find([=](auto& row) { return hasAnyOf(row.numbers, digits); }) != nullptr;
  }

  const Row* findUnlike(auto property) const {
    const Row* const first = find(isFilled);
    return find([&](auto& row) { return property(row) != property(*first); });
  }

  bool refuse(const Row* row, const char* message) {
    return row == nullptr || source_.failAs(kAmbiguous, row->text, message);
  }

  // A table has bars in every row. Anywhere else, one is a mistyped cell.
  bool checkBars() {
    const auto isBare = [](auto& row) { return row.bar.empty(); };
    const auto barred = std::ranges::find_if_not(rows_, isBare);
    return barred == rows_.end() || !find(isBare) || source_.fail(barred->bar, "read.notCell");
  }

  // In a sheet a cell's column is its field's, so empty fields are dead cells and a line of them is
  // a row. Elsewhere, column marks around the cells are only layout.
  bool placeColumns() {
    const Row* const shifted = findUnlike([](auto& row) { return row.fieldsBefore; });
    const bool hasColumns = reading_.size ? reading_.size->width > 1 : reading_.tabsAreColumns;
    const auto marksColumns = [=](auto& row) {
      return row.hasComma || (hasColumns && row.fields > 1);
    };
    isSheet_ = !has(Style::kPacked) && !has(Style::kSpaced) &&
               (has(Style::kFields) || shifted || std::ranges::any_of(rows_, marksColumns));
    if (!isSheet_ && shifted && shifted->style != Style::kFields &&
        find([](auto& row) { return row.hasComma; })) {
      return refuse(shifted, "read.strayComma");
    }
    int margin = kMaxSide;
    for (Row& row : rows_) {
      row.isExplicit = row.isExplicit || (isSheet_ && row.fields > 1);
      if (!isSheet_ && row.style != Style::kFields) {
        row.fieldsBefore = 0;
        row.fields = row.width;
      }
      if (isFilled(row)) margin = std::min(margin, row.fieldsBefore);
    }
    // Where dead cells are written out, empty fields around the grid are the sheet's padding.
    const bool isPadded = isSheet_ && spellsDead_;
    for (Row& row : rows_) {
      if (isPadded && isMap_ && isFilled(row)) row.fieldsBefore -= margin;
    }
    const auto isRow = [=](auto& row) { return isPadded ? isFilled(row) : !isBlank(row); };
    while (!rows_.empty() && !isRow(rows_.back())) rows_.pop_back();
    rows_.erase(rows_.begin(), std::ranges::find_if(rows_, isRow));
    return true;
  }

  // A pattern's short rows are padded, so a slip that shortens one would pass unseen without these.
  bool checkLayout() {
    const Row* const first = find(isFilled);
    const Row* const ragged = findUnlike(rightOf);
    const Row* const shifted = find([&](auto& row) {
      return !isSheet_ && (row.isAfterSlash ? row.indent > 1 : row.indent != first->indent);
    });
    // Only spaces can stand for the dead cells. In a string, they are never indentation.
    const bool needsSpaces = !spellsDead_ && !hasNumber(kDigits);
    if (shifted && (needsSpaces || shifted->isExplicit))
      return refuse(shifted, "read.spacesOrLayout");
    if (ragged && needsSpaces && find([](auto& row) { return row.hasWideGap; })) {
      return refuse(ragged, "read.spacesOrLayout");
    }
    if (dead_ == known(u'□') && reading_.live == 0) return refuse(first, "read.outlines");
    const bool mixesCells = has(Style::kPacked) && (has(Style::kSpaced) || has(Style::kFields) ||
                                                    find([](auto& row) { return row.hasValue; }));
    const bool mixesRows = find([](auto& row) { return row.isAfterSlash; }) &&
                           find([=](auto& row) { return &row != first && !row.isAfterSlash; });
    return isMap_ || !(mixesCells || mixesRows) || refuse(ragged, "read.unlikeRows");
  }

  // Rows without cells count as far as the size needs them.
  bool keepRows(const Size& size) {
    const auto height = static_cast<std::size_t>(size.height);
    if (std::ranges::count_if(rows_, isFilled) >= size.height) {
      std::erase_if(rows_, [](auto& row) { return !isFilled(row); });
    } else if (isMap_ || rows_.size() != height) {
      std::erase_if(rows_, isBlank);
    }
    LineList texts;
    for (const Row& row : rows_) texts.push_back(row.text);
    return checkRowCount(source_, size, 1, texts);
  }

  bool keepRows(bool hasSureBlanks) {
    if (isMap_) return keepMapRows();
    const auto blank = std::ranges::find_if(rows_, isBlank);
    if (blank == rows_.end() || hasSureBlanks) return true;
    // Whoever writes out the dead cells that end a row would write out an empty row too. Chat
    // programs put a blank line under every row.
    const auto touch = [](auto& a, auto& b) { return !isBlank(a) && !isBlank(b); };
    const auto filled = std::ranges::count_if(rows_, isFilled);
    const bool isDoubleSpaced = std::ssize(rows_) == 2 * filled - 1 &&
                                std::ranges::adjacent_find(rows_, touch) == rows_.end() &&
                                (filled > 2 || !findUnlike(rightOf));
    const bool endsDead = !reading_.isCellsFile && find([](auto& row) { return row.endsDead; });
    if (!isDoubleSpaced && !endsDead) return true;
    if (!isSheet_) return refuse(&*blank, "read.blankOrLayout");
    std::erase_if(rows_, isBlank);
    return true;
  }

  // One more safe row or column changes a map's sum, so padding must not pass for one.
  bool keepMapRows() {
    std::erase_if(rows_, [this](auto& row) { return spellsDead_ ? !isFilled(row) : isBlank(row); });
    if (!isSheet_ || spellsDead_ || rows_.empty()) return true;
    const bool hasEmptyRow = !std::ranges::all_of(rows_, isFilled);
    const int fields = std::ranges::max(rows_, {}, &Row::fields).fields;
    const bool hasEmptyColumn = !find([=](auto& row) { return rightOf(row) == fields; });
    const bool isDoubtful =
        hasNumber(kDigits) ? hasEmptyRow || hasEmptyColumn : hasEmptyRow && !reading_.title.empty();
    return !isDoubtful || refuse(rows_.data(), "read.emptyOrLayout");
  }

  bool plot(int width) {
    if (rows_.size() > kMaxSide) return source_.failTooLarge(rows_[0].text);
    BitGrid& grid = reading_.cells = BitGrid(width, static_cast<int>(rows_.size()));
    for (int y = 0; const Row& row : rows_) {
      if (rightOf(row) > width || (isMap_ && row.fields < width)) {
        const int count = rightOf(row) > width ? rightOf(row) : row.fields;
        return source_.fail(row.text, {"read.rowWidth", {{"count", count}, {"width", width}}});
      }
      if (row.fieldsBefore == 0) std::ranges::copy(row.live, grid.row(y));
      for (int x = 0; x < row.width && row.fieldsBefore > 0; ++x) {
        if ((row.live[x / 64] >> (x % 64) & 1) != 0) grid.set(row.fieldsBefore + x, y);
      }
      ++y;
    }
    return true;
  }

  // A board's digits are the numbers that its cells show, unless 0 is its symbol for a safe cell.
  // Row numbers and column labels never pass this.
  bool checkNumbers() {
    const bool hasOnes = hasNumber("1");
    const bool hasHigher = hasNumber("2345678");
    if (!hasOnes && !hasHigher && dead_ == 0) return true;
    if (hasOnes && !hasHigher && reading_.live == 0)
      return refuse(rows_.data(), "read.onesOrMines");
    for (int y = 0; const Row& row : rows_) {
      for (int x = row.fieldsBefore; const char digit : row.numbers) {
        const int count = minesAround(reading_.cells, x++, y);
        if (digit == ' ' || digit - '0' == count) continue;
        return source_.fail(row.text, {"read.wrongNumber",
                                       {{"cell", x}, {"shown", digit - '0'}, {"count", count}}});
      }
      ++y;
    }
    return true;
  }

  Reading& reading_;
  Source& source_;
  bool isMap_;
  char dead_;
  std::vector<Row>& rows_;
  bool spellsDead_ = false;
  bool isSheet_ = false;
};

}  // namespace

bool fillGrid(Reading& reading, RowLexer& lexer) { return Grid(reading, lexer).fill(); }

bool checkRowCount(Source& source, const Size& size, int grids, Lines rows) {
  if (size.height > kMaxSide || size.width > kMaxSide) return source.failTooLarge(size.text);
  if (size.height == 0 || size.width == 0) return source.fail(size.text, "read.emptySize");
  const int wanted = grids * size.height;
  const int found = static_cast<int>(rows.size());
  if (found < wanted) {
    return source.fail(size.text, {"read.fewRows", {{"count", wanted}, {"found", found}}});
  }
  return found == wanted ||
         source.fail(rows[wanted], {"read.extraRow", {{"count", wanted}, {"found", found}}});
}

}  // namespace oddgrid::formats
