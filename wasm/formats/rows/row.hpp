#pragma once

#include <string>
#include <vector>

#include "base/bit_grid.hpp"
#include "formats/rows/symbols.hpp"
#include "formats/text/source.hpp"

namespace oddgrid::formats {

// One row as it is written. Column marks, such as commas, split it into fields.
struct Row {
  enum class Style : std::uint8_t { kSingle, kPacked, kSpaced, kFields };

  std::string_view text;
  Style style = Style::kSingle;
  // Columns count from the first cell. `live` has a bit for each, and `numbers` a digit or a space.
  int width = 0;
  std::vector<BitGrid::Word> live;
  std::string numbers;
  int fields = 1;
  int fieldsBefore = 0;
  int indent = 0;
  bool isAfterSlash = false;
  bool endsDead = false;
  bool hasWideGap = false;
  // One of its cells is a word, such as TRUE or 0.0.
  bool hasValue = false;
  // Its last `|`, if it has one.
  std::string_view bar;
  // It has a column mark that can't be indentation, as a tab can.
  bool hasComma = false;
  // It is a row even without cells, as `""` is in a list.
  bool isExplicit = false;
};

// The cell that a word such as TRUE, `1.` or 0.000e+00 stands for, or zero.
char cellOfValue(std::string_view word);

// Reads the rows of one grid, which has one symbol for live cells and one for dead.
//   row = cell {gap cell}, where the gaps are all empty, all spaces, or all one column mark
//   cell = symbol | value | "' '"
// Separators and pairs of quotes may stand around the cells.
class RowLexer {
 public:
  // In code, tabs are layout and `1.` is a number. In a picture, a space is a dead cell.
  enum class Mode : std::uint8_t { kText, kCode, kPicture };

  RowLexer(Source& source, Puzzle puzzle) : source_(source), puzzle_(puzzle) {}

  // Adds the cells of `text` to `row`.
  bool read(std::string_view text, Row& row, Mode mode = Mode::kText);
  // Appends `row`, unless there are far too many.
  bool add(Row row);

  // The symbols met so far, or zero.
  char live() const { return live_; }
  char dead() const { return dead_; }

  std::vector<Row> rows;

 private:
  bool readRegular(std::string_view text, Row& row) const;
  bool addCell(std::string_view at, char symbol, Row& row);

  Source& source_;
  Puzzle puzzle_;
  char live_ = 0;
  char dead_ = 0;
  // What has stood since the last cell.
  Row::Style gap_ = Row::Style::kSingle;
};

}  // namespace oddgrid::formats
