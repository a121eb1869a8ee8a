#pragma once

#include "formats/text/scan.hpp"

// A rule as the polynomial f that one step multiplies a pattern by, modulo 2. x is a cell to the
// right and y a cell down, so the term x means that a cell reads its left neighbour.
namespace oddgrid::formats {

// Stands for the mask of a rule that reads cells beyond 3×3.
inline constexpr unsigned kTooWide = 1U << 9;

// False when `text` is no polynomial. Otherwise `mask` is the rule's as in Rule::mask, or
// kTooWide, or zero if the terms cancel. `text` has no blanks, and is short.
bool readPolynomial(std::string_view text, unsigned& mask);

}  // namespace oddgrid::formats
