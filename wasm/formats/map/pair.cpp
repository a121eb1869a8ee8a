#include "formats/map/pair.hpp"

#include <algorithm>
#include <utility>

#include "formats/rows/grid.hpp"
#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"

// pair = [size] list map | [size] map heading map | size rows rows [output] | map gap map
namespace oddgrid::formats {
namespace {

bool isBlank(std::string_view line) { return hasOnly(line, " "); }

// A spreadsheet may quote each of its empty fields.
bool isEmptyRow(std::string_view line) { return hasOnly(line, kSeparators); }

std::size_t tabsBefore(std::string_view line) { return takeWhile(line, "\t").size(); }

// The second map may repeat the size, which among dots is no row.
// No board has a row that counts up as column labels do.
Lines::iterator findHeading(const Reading& reading, Lines lines) {
  const bool hasDots = hasAnyOf(lines, ".");
  return std::ranges::find_if(lines, [&](std::string_view line) {
    return isTitle(line) || isName(line) || isMapLetter(line) || countLabels(line) > 0 ||
           (reading.size && trim(line) == reading.size->text && hasDots);
  });
}

bool readPart(Reading reading, Lines lines, BitGrid& map) {
  reading.lines = lines;
  return parseMap(std::move(reading), map);
}

// Whether the first map that the first line names is A, as in `Map A:`, `a = [` and `gridA = [`.
bool namesA(Lines lines) {
  std::string_view line = trim(lines)[0];
  line = trim(takeUntil(line, "=:[{"), " \t,;*#/\"");
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char before = peek(line, i - 1);
    const char after = peek(line, i + 1);
    const bool isArticle = i == 0 && after == ' ' && isLetter(peek(line, 2));
    const bool isCapital = isOneOf(line[i], "AB") && before == lower(before) && !isLetter(after);
    const bool isSmall =
        isOneOf(line[i], "ab") && !isLetter(before) && (after == 0 || after == '_');
    if ((isCapital && !isArticle) || isSmall) return lower(line[i]) == 'a';
  }
  return false;
}

// Reads the second map from `lines`, and puts the two in order.
bool readSecond(const Reading& reading, Lines lines, MapPair& maps) {
  Source& source = *reading.source;
  if (trim(lines).empty()) return source.fail(trim(spanOf(trim(reading.lines))), "read.oneMap");
  if (!readPart(reading, lines, maps.b)) return false;
  if (namesA(lines) && !namesA(reading.lines)) std::swap(maps.a, maps.b);
  return haveOneSize(maps.a, maps.b) || source.fail(trim(lines)[0], unlikeMaps(maps));
}

// The second map starts at its heading, or else at a blank line, or else at a spreadsheet's empty
// row, if that can't be safe cells.
bool readSeparated(Reading reading, MapPair& maps) {
  const Lines rows = trim(belowHeadings(reading.lines));
  reading.tabsAreColumns = std::ranges::any_of(rows, [&](std::string_view row) {
    return !isBlank(row) && tabsBefore(row) != tabsBefore(rows[0]);
  });
  const Lines below = rows.subspan(rows.empty() ? 0 : 1);
  auto second = findHeading(reading, below);
  if (second == below.end()) second = std::ranges::find_if(below, isBlank);
  if (second == below.end() && hasAnyOf(rows, "."))
    second = std::ranges::find_if(below, isEmptyRow);
  const std::size_t cut =
      second == below.end() ? reading.lines.size() : &*second - reading.lines.data();
  return readPart(reading, reading.lines.first(cut), maps.a) &&
         readSecond(reading, reading.lines.subspan(cut), maps);
}

Lines firstRows(Lines rows, const Size& size) {
  return rows.first(std::min<std::size_t>(rows.size(), 2 * size.height));
}

// A spreadsheet's empty rows count only where safe cells are left empty, and the size needs them.
LineList splitRows(Lines lines, const Size& size) {
  LineList rows;
  for (std::string_view line : lines) {
    for (; !line.empty(); take(line, "/")) {
      if (const std::string_view row = takeUntil(line, "/"); !isBlank(row)) rows.push_back(row);
    }
  }
  const int filled = static_cast<int>(rows.size() - std::ranges::count_if(rows, isEmptyRow));
  if (filled == 2 * size.height || hasAnyOf(firstRows(rows, size), ".")) {
    std::erase_if(rows, isEmptyRow);
  }
  return rows;
}

bool readSized(const Reading& reading, const Size& size, MapPair& maps, std::string_view* output) {
  const LineList all = splitRows(reading.lines, size);
  const Lines rows = firstRows(all, size);
  // While an empty row may be one of a map's, it is unknown where the input ends.
  const bool mayHaveOutput = output != nullptr && std::ranges::none_of(rows, isEmptyRow);
  // A stray line among the rows is the fault, rather than the row that it pushes out.
  const bool isRead = checkRowCount(*reading.source, size, 2, rows) &&
                      readPart(reading, rows.first(size.height), maps.a) &&
                      readPart(reading, rows.last(size.height), maps.b) &&
                      (mayHaveOutput || checkRowCount(*reading.source, size, 2, all));
  if (!isRead) return findHeading(reading, rows) != rows.end() && readSeparated(reading, maps);
  if (mayHaveOutput) *output = trim(spanOf(Lines(all).subspan(rows.size())));
  return true;
}

// The lines from the size, or else from the last heading, which may name the first map.
Lines belowTitles(const Reading& reading) {
  Lines start = reading.lines;
  for (Reading rest = reading; rest.lines = dropEmptyAbove(rest.lines), !rest.lines.empty();
       rest.lines = rest.lines.subspan(1)) {
    const Lines here = rest.lines;
    if (takeSize(rest)) return here;
    if (!startsWithHeading(here) && !isMapLetter(here[0])) break;
    start = here;
  }
  return start;
}

bool readPair(const Reading& reading, MapPair& maps, std::string_view* output) {
  Reading list = reading;
  list.lines = dropEmptyAbove(belowHeadings(reading.lines));
  if (findList(list.lines) != nullptr) {
    if (!takeList(list)) return false;
    maps.a = std::move(list.cells);
    return readSecond(reading, list.lines, maps);
  }
  return reading.size ? readSized(reading, *reading.size, maps, output)
                      : readSeparated(reading, maps);
}

}  // namespace

bool parsePair(Source& source, MapPair& maps, std::string_view* output) {
  Reading whole(source, Puzzle::kMines, source.lines);
  whole.lines = belowTitles(whole);
  Reading sized = whole;
  takeSize(sized);
  const std::optional<Size>& size = sized.size;
  if (readPair(sized, maps, output)) return true;
  // `0 1` and `1 2` may be column labels instead. No size starts with zero.
  if (size && countLabels(size->text) > 0) {
    const Fault asSize = source.fault;
    if (readPair(whole, maps, output)) return true;
    if (size->height > 0) source.fault = asSize;
  }
  if (!size) whole.lines = belowHeadings(whole.lines);
  if (!restoreLines(whole, 2) || !takeSize(whole) || !readPair(whole, maps, output)) return false;
  const Lines typed = trim(sized.lines);
  const bool mayBeSideBySide = size && typed.size() > 1 && std::ssize(typed) == size->height;
  return !mayBeSideBySide || source.failAs(kAmbiguous, typed[0], "read.sideBySide");
}

}  // namespace oddgrid::formats
