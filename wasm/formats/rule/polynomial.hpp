#pragma once

#include "formats/text/scan.hpp"

// A rule as the polynomial f that one step multiplies a pattern by, modulo 2. x is a cell to the
// right and y a cell down, so the term x means that a cell reads its left neighbour.
namespace oddgrid::formats {

// These stand for the mask of a rule that reads cells beyond 3×3: one that is wider than that, and
// one that would fit if it were moved.
inline constexpr unsigned kTooWide = 1U << 9;
inline constexpr unsigned kOffCentre = kTooWide + 1;

// False when `text` is no polynomial. Otherwise `mask` is the rule's as in Rule::mask, or one
// of the two above, or zero if the terms cancel. `text` has no blanks, and is short.
bool readPolynomial(std::string_view text, unsigned& mask);

}  // namespace oddgrid::formats
