#pragma once

#include "base/bigint/big.hpp"
#include "base/limits.hpp"
#include "formats/text/scan.hpp"

// The arithmetic of reading a number, with its work bounded.
namespace oddgrid::formats {

// A generation reaches a little past K, and a view a little past that.
inline constexpr int kMaxCoordinateDigits = kMaxDigits + 100;
// No value on the way may be longer than this, which leaves room for 10^100000 - 1.
inline constexpr int kMaxBits = kMaxCoordinateDigits * 333 / 100;

// False when the result would pass kMaxBits. `exponent` is not negative.
bool raise(Big& value, int exponent);

// From at most kMaxBits digits, in a radix of up to 16.
Big fromDigits(std::string_view digits, unsigned radix);

}  // namespace oddgrid::formats
