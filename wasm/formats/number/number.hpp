#pragma once

#include <string_view>

#include "base/bigint/big.hpp"
#include "base/result.hpp"
#include "formats/text/source.hpp"

namespace oddgrid {

// A number of steps: digits, grouped or not, 1e9, 0x1F, 10亿, or an expression such as 2^64-1.
Result<Big> readK(std::string_view bytes);

// Spelled as K is, but it may be negative and a little longer.
Result<Big> readCoordinate(std::string_view bytes);

namespace formats {

// The same two, for a number that is one part of a longer text.
bool parseK(Source& source, std::string_view text, Big& k);
bool parseCoordinate(Source& source, std::string_view text, Big& coordinate);

}  // namespace formats
}  // namespace oddgrid
