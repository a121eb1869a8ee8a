#include "formats/number/number.hpp"
#include "formats/rows/grid.hpp"
#include "formats/rows/steps.hpp"

namespace oddgrid::formats {
namespace {

// One line of cells and semicolons is MATLAB's, but `1,0;0,0` may have decimal commas.
const char* rowSeparatorOf(Lines filled) {
  std::string_view line = filled.size() == 1 ? trim(filled[0], " \t,;") : "";
  const std::string_view first = trim(takeUntil(line, ";"));
  return !line.empty() && hasAnyOf(first, ", ") && !isWord(first, "0,0|1,0") ? ";" : "/";
}

// rows = row {("/" | line break) row}
bool takeRows(Reading& reading) {
  const Lines filled = trim(reading.lines);
  if (findList(filled) != nullptr) return false;
  const char* const separator = rowSeparatorOf(filled);
  RowLexer lexer(*reading.source, reading.puzzle);
  for (std::string_view rest : reading.lines) {
    if (startsWith(trim(rest), filled.size() > 1 ? "//" : "// ")) {
      return reading.source->failAs(kAmbiguous, trim(rest), "read.slashes");
    }
    for (bool isFirst = true; isFirst || !hasOnly(rest, kBlanks); isFirst = false) {
      Row row;
      row.text = takeUntil(rest, separator);
      row.isAfterSlash = !isFirst;
      row.isExplicit = take(rest, separator) && hasOnly(row.text, kBlanks);
      // A slash at either end of a line only stands for its line break.
      if (isFirst && row.isExplicit) continue;
      if (!lexer.read(row.text, row) || !lexer.add(std::move(row))) return false;
    }
  }
  reading.lines = {};
  return fillGrid(reading, lexer);
}

// Where neither the rows nor the line that was claimed for K can be read, this is not the form.
bool takeRowsAndK(Reading& reading) {
  const bool hasRows = takeRows(reading);
  if (Big k; parseK(*reading.source, reading.k, k)) return hasRows;
  if (!hasRows) reading.source->fault = {};
  return false;
}

// The forms of a grid, for both puzzles. A new one is a line here, and perhaps a new step.
constexpr Form kForms[] = {
    {takeList},
    {takeRows},
    {claimColumnLabels, takeRows},
    {claimRowNumbers, takeRows},
    {claimSize, takeList},
    {claimSize, takeRows},
    {claimSize, claimColumnLabels, takeRows},
    {claimSize, claimRowNumbers, takeRows},
    {claimSize, claimKAbove, takeRowsAndK},
    {claimSize, claimKBelow, takeRowsAndK},
    {claimRowCount, takeRows},
    {claimRowCount, claimKBelow, takeRowsAndK},
    {claimKAbove, takeRowsAndK},
    {claimKBelow, takeRowsAndK},
    {claimKBelow, claimRowNumbers, takeRowsAndK},
};

}  // namespace

bool readGrid(Reading& reading) {
  return readByAny(kForms, reading) || (restoreLines(reading, 1) && readByAny(kForms, reading));
}

}  // namespace oddgrid::formats
