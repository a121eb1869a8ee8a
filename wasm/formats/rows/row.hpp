#pragma once

#include <cstdint>

#include "base/bit_grid.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/text/source.hpp"

namespace oddgrid::formats {

// What a character is in a row. A set of these says what some rows hold.
enum Symbol : std::uint16_t {
  kStray = 0,
  kLive = 1,
  // `.` or `·`, or `_` in a pattern.
  kDot = 2,
  kZero = 4,
  // A map's 1, and its 2 to 8.
  kOne = 8,
  kNumber = 16,
  // A pattern's □ or ○, which is dead only beside a live symbol and no other dead one.
  kOutline = 32,
  kSpace = 64,
  kColumnMark = 128,
  kQuote = 256,
};

inline constexpr unsigned kAnyCell = kSpace - 1;

enum class Puzzle : std::uint8_t { kXorLife, kMines };

// One row as it is spelled. Column marks (tabs, commas and semicolons) split it into fields.
struct Row {
  enum Style : unsigned char { kSingle = 0, kPacked = 1, kSpaced = 2, kSheet = 4 };

  std::string_view text;
  bool afterSlash = false;
  bool beforeSlash = false;

  Style style = kSingle;
  int cells = 0;
  int fields = 1;
  // The fields that hold the first and the last cell.
  int firstField = 0;
  int lastField = -1;
  // Characters before the first cell, and the commas and semicolons among them.
  int indent = 0;
  int leadingCommas = 0;
  bool hasWideGap = false;
  // From its first cell to its last, if `packRow` can take that. Otherwise empty.
  std::string_view regular;
};

// Splits text into rows at line breaks and slashes, and each row into cells.
class RowScanner {
 public:
  RowScanner(Source& source, Puzzle puzzle);

  void start(std::string_view text);
  // Sets `row` to the next one's text. False at the end.
  bool take(Row& row);
  // Fills in the rest of `row`.
  bool scan(Row& row);
  // Sets the live cells of a scanned row: at their fields, or one after another.
  void plot(const Row& row, bool byField, BitGrid& grid, int y) const;

  // The symbols met since `start` or `forget`.
  unsigned seen() const { return seen_; }
  void forget();
  // No live symbol among them is one that only a pattern has.
  bool mayBeMap() const { return live_ == 0 || isOneOf(live_, "Xx*1"); }

 private:
  Symbol symbolOf(char c) const { return symbols_[c & 0xFF]; }
  Spelling spellingOf(std::string_view cells) const;
  bool scanRegular(Row& row) const;
  bool checkLive(const char* at);

  Source& source_;
  Puzzle puzzle_;
  Symbol symbols_[256] = {};
  std::string_view rest_;
  bool afterSlash_ = false;
  unsigned seen_ = 0;
  // The last of each that was met.
  char live_ = 0;
  char dead_ = 0;
};

}  // namespace oddgrid::formats
