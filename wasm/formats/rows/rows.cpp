#include "formats/rows/rows.hpp"

#include <algorithm>
#include <cassert>

#include "base/limits.hpp"

namespace oddgrid::formats {
namespace {

bool isBlankLine(const Row& row) { return row.cells == 0 && !row.afterSlash && !row.beforeSlash; }

}  // namespace

bool RowsReader::survey(std::string_view text) {
  text_ = text;
  isSheet_ = false;
  if (!measure()) return false;
  // Only now is it known whether the column marks are more than indentation.
  isSheet_ = found_.marksColumns && (found_.styles & (Row::kPacked | Row::kSpaced)) == 0;
  // Where dead cells are spelled out, empty fields around the grid are a spreadsheet's padding.
  if (isSheet_ && found_.spellsDead()) text_ = found_.filledRows;
  if (isSheet_ && !measure()) return false;
  if (!isSheet_ && found_.strayComma.data() != nullptr) {
    return source_.failAs(kAmbiguous, found_.strayComma, "read.strayComma");
  }
  rewind();
  return true;
}

bool RowsReader::measure() {
  found_ = {};
  rewind();
  Row first;
  int pendingBlanks = 0;
  std::string_view gap;
  int widestSpan = 0;
  bool endedLine = false;
  for (Row row; scanner_.take(row);) {
    if (!scanner_.scan(row)) return false;
    if (row.leadingCommas > 0 || (row.cells > 0 && hasAnyOf(row.text, ",;"))) {
      found_.marksColumns = true;
    }
    if (row.cells == 0 && !isHollow(row)) {
      if (isBlankLine(row) && found_.filled + found_.hollow > 0 && pendingBlanks++ == 0) {
        gap = row.text;
      }
      continue;
    }
    if (pendingBlanks > 0 && found_.gaps++ == 0) {
      found_.firstGap = gap;
      found_.aboveGap = found_.filled;
    }
    found_.blank += pendingBlanks;
    pendingBlanks = 0;
    if (byField(row)) widestSpan = std::max(widestSpan, row.fields);
    if (row.cells == 0) {
      ++found_.hollow;
      continue;
    }
    if (found_.filled == 0) first = row;
    if (++found_.filled > 2 * kMaxSide) return source_.failTooLarge(row.text);
    found_.hasInnerSlash = found_.hasInnerSlash || row.afterSlash;
    found_.hasLineBreak = found_.hasLineBreak || endedLine;
    endedLine = !row.beforeSlash;
    note(row, first);
  }
  found_.symbols = scanner_.seen();
  found_.hasEmptyColumn = !found_.spellsDead() && widestSpan > found_.width;
  if (found_.hasEmptyColumn) found_.width = widestSpan;
  return true;
}

void RowsReader::note(const Row& row, const Row& first) {
  const auto noteFirst = [&row](std::string_view& place, bool differs) {
    if (differs && place.data() == nullptr) place = row.text;
  };
  noteFirst(found_.ragged, usedWidth(row) != usedWidth(first));
  // One space after a slash is layout. A list, which starts with a slash, has had its own check.
  const bool isShifted = row.afterSlash ? row.indent > 1 : row.indent != first.indent;
  noteFirst(found_.shifted, isShifted && !isSheet_ && !first.afterSlash);
  noteFirst(found_.strayComma,
            row.leadingCommas != first.leadingCommas && row.style != Row::kSheet);
  found_.width = std::max(found_.width, usedWidth(row));
  found_.filledRows = between(first.text.data(), endOf(row.text));
  found_.firstWidth = usedWidth(first);
  found_.styles |= row.style;
  found_.marksColumns |= row.style == Row::kSheet || row.firstField != first.firstField;
  found_.hasWideGap |= row.hasWideGap;
  found_.endsRowWithDead |= isOneOf(trim(row.text, kPartings).back(), known(u"._0·□").data());
}

bool RowsReader::isHollow(const Row& row) const {
  return row.cells == 0 && ((row.afterSlash && row.beforeSlash) || (isSheet_ && row.fields > 1));
}

bool RowsReader::byField(const Row& row) const { return isSheet_ || row.style == Row::kSheet; }

int RowsReader::usedWidth(const Row& row) const {
  return byField(row) ? row.lastField + 1 : row.cells;
}

int RowsReader::rowCount() const {
  return found_.filled + (keepsHollow ? found_.hollow : 0) + (keepsBlank ? found_.blank : 0);
}

bool RowsReader::fitTo(const SizeLine& size, int grids) {
  if (size.height > kMaxSide || size.width > kMaxSide) return source_.failTooLarge(size.text);
  if (size.height == 0 || size.width == 0) return source_.fail(size.text, "read.emptySize");
  const int wanted = size.height * grids;
  keepsBlank = false;
  keepsHollow = found_.filled < wanted;
  if (puzzle_ == Puzzle::kXorLife && rowCount() + found_.blank == wanted) keepsBlank = true;
  if (rowCount() == wanted) return true;
  if (rowCount() < wanted) {
    return source_.fail(size.text, {"read.fewRows", {{"count", wanted}, {"found", rowCount()}}});
  }
  Row row;
  for (int y = 0; y <= wanted; ++y) takeKept(row);
  return source_.fail(row.text, {"read.extraRow", {{"count", wanted}, {"found", rowCount()}}});
}

void RowsReader::rewind() {
  scanner_.start(text_);
  started_ = false;
}

// The survey has seen every row scan, and has counted those that this gives.
void RowsReader::takeKept(Row& row) {
  while (scanner_.take(row) && scanner_.scan(row)) {
    const bool hollow = isHollow(row);
    const bool kept = hollow ? keepsHollow : keepsBlank && started_ && isBlankLine(row);
    started_ = started_ || hollow || row.cells > 0;
    if (row.cells > 0 || kept) return;
  }
}

bool RowsReader::fill(int width, int height, BitGrid& grid) {
  assert(height <= rowCount());
  const std::string_view start = trim(text_);
  if (width > kMaxSide || height > kMaxSide) return source_.failTooLarge(start);
  grid = BitGrid(width, height);
  scanner_.forget();
  std::string_view top;
  for (int y = 0; y < height; ++y) {
    Row row;
    takeKept(row);
    if (y == 0) top = row.text;
    const int used = usedWidth(row);
    const int span = byField(row) ? row.fields : used;
    if (used > width || (puzzle_ == Puzzle::kMines && span < width)) {
      return source_.fail(
          row.text, {"read.rowWidth", {{"count", used > width ? used : span}, {"width", width}}});
    }
    scanner_.plot(row, byField(row), grid, y);
  }
  if ((scanner_.seen() & (kLive | kOne | kNumber)) != kOne) return true;
  return source_.failAs(kAmbiguous, top, "read.onesOrMines");
}

}  // namespace oddgrid::formats
