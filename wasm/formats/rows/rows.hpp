#pragma once

#include "formats/rows/row.hpp"
#include "formats/rows/size_line.hpp"

namespace oddgrid::formats {

// What all the rows together say about how each one is to be read.
struct Survey {
  // Rows with cells; without cells but spelled out, as `,,` or `//` is; blank lines between rows.
  int filled = 0;
  int hollow = 0;
  int blank = 0;
  // The places where blank lines part the rows, the first of them, and the filled rows above it.
  int gaps = 0;
  std::string_view firstGap;
  int aboveGap = 0;

  // Some column mark is more than indentation.
  bool marksColumns = false;
  unsigned symbols = 0;
  unsigned styles = 0;
  int width = 0;
  int firstWidth = 0;
  // Empty fields at the right count in `width`.
  bool hasEmptyColumn = false;
  // From the first filled row to the last.
  std::string_view filledRows;
  // The first row that differs from the first of all, in width, indentation or leading commas.
  std::string_view ragged;
  std::string_view shifted;
  std::string_view strayComma;
  bool hasWideGap = false;
  bool endsRowWithDead = false;
  bool hasInnerSlash = false;
  bool hasLineBreak = false;

  bool spellsDead() const { return (symbols & (kDot | kZero | kOutline)) != 0; }
};

// Reads rows in two steps: `survey` checks and measures them, and after the caller has settled
// what the rows without cells mean, `fill` reads them into one grid or several.
class RowsReader {
 public:
  RowsReader(Source& source, Puzzle puzzle)
      : source_(source), puzzle_(puzzle), scanner_(source, puzzle) {}

  bool survey(std::string_view text);
  const Survey& found() const { return found_; }
  bool mayBeMap() const { return scanner_.mayBeMap(); }
  bool isSheet() const { return isSheet_; }

  // Keeps the rows without cells if that is what makes `grids` grids of this size.
  bool fitTo(const SizeLine& size, int grids);
  int rowCount() const;

  // The next `height` rows. A map's must be `width` wide; a pattern's may be shorter.
  bool fill(int width, int height, BitGrid& grid);

  bool keepsHollow = false;
  bool keepsBlank = false;

 private:
  bool measure();
  void note(const Row& row, const Row& first);
  bool isHollow(const Row& row) const;
  bool byField(const Row& row) const;
  int usedWidth(const Row& row) const;
  void rewind();
  void takeKept(Row& row);

  Source& source_;
  Puzzle puzzle_;
  RowScanner scanner_;
  std::string_view text_;
  Survey found_;
  // A cell's column is its field's, so that empty fields are cells.
  bool isSheet_ = false;
  bool started_ = false;
};

}  // namespace oddgrid::formats
