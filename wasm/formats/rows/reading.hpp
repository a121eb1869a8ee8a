#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/bit_grid.hpp"
#include "formats/rows/preferences.hpp"
#include "formats/text/source.hpp"

namespace oddgrid::formats {

// Rows, then columns. A side past kMaxSide comes as kMaxSide + 1.
struct Size {
  std::string_view text;
  int height = 0;
  // Absent when only the number of rows is given.
  std::optional<int> width;
};

// A text as one form reads it. Each step of the form takes its part of `lines`.
struct Reading {
  Reading(Source& source, Puzzle puzzle, Lines lines)
      : source(&source), puzzle(puzzle), lines(lines) {}

  Source* source;
  Puzzle puzzle;
  Lines lines;
  // The title right above `lines`, if there is one.
  std::string_view title;
  bool isCellsFile = false;
  // The lines of another grid show that tabs are no indentation here.
  bool tabsAreColumns = false;

  std::optional<Size> size;
  int columnLabels = 0;
  std::string_view k;
  BitGrid cells;
  // The symbol of the live cells, or zero.
  char live = 0;
  // The id of the message that names the form.
  const char* format = "read.rows";

  // The last line that was taken for something other than a row.
  std::string_view claimed;
  Role role = Role::kRow;
  Standing standing = Standing::kEqual;

  // Holds `lines` where a step has changed them.
  std::shared_ptr<const LineList> ownLines;

  // False when the preferences make `line` a row. `neighbour` is next to it among `others`.
  bool claim(Role as, std::string_view line, std::string_view neighbour, Lines others);
  void setLines(LineList list);
};

// A step fails with a fault in the source, or with none if the text is plainly not of its form.
using Step = bool (*)(Reading&);
// Steps in order, which must account for all of the lines between them.
using Form = std::array<Step, 3>;

// Runs every form. One distinct reading is the answer, and several are ambiguous. With none, the
// fault that got furthest is left in the source.
bool readByAny(std::span<const Form> forms, Reading& reading);

}  // namespace oddgrid::formats
