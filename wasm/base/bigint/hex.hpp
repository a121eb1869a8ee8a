#pragma once

#include <string>
#include <string_view>

#include "base/bigint/big.hpp"

// Big integers in hexadecimal. Boost's own conversions take quadratic time.
namespace oddgrid {

// From lower-case hexadecimal digits, after an optional `-`. The time is linear.
Big fromHex(std::string_view digits);

// |value| in lower-case hexadecimal, perhaps with leading zeros. The time is linear.
std::string toHex(const Big& value);

}  // namespace oddgrid
