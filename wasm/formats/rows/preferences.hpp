#pragma once

#include "formats/rows/symbols.hpp"
#include "formats/text/lines.hpp"

namespace oddgrid::formats {

// What a form takes a line for.
enum class Role : std::uint8_t {
  kRow,
  kSize,
  kRowCount,
  // K with a size, and without one.
  kSizedK,
  kKAbove,
  kKBelow,
  // Column labels over numbered rows, column labels alone, and a numbered row.
  kLabels,
  kColumnLabels,
  kNumberedRow,
};

// How that stands against reading the line as a row.
enum class Standing : std::uint8_t {
  kLoses,
  // Never the answer: the line could as well be something else with a slip in it.
  kDoubtful,
  kEqual,
  kWins,
};

struct Claim {
  Puzzle puzzle;
  std::string_view line;
  // The line next to it, which is one of the others.
  std::string_view neighbour;
  Lines others;
};

// By the table of preferences in docs/formats.md.
Standing standingOf(Role role, const Claim& claim);

}  // namespace oddgrid::formats
