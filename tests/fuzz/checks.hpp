#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/bit_grid.hpp"
#include "base/limits.hpp"
#include "base/result.hpp"
#include "formats/text/characters.hpp"

namespace oddgrid::fuzz {

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// Only valid UTF-8 comes back unchanged from decoding and encoding.
inline void checkPrintable(std::string_view text) {
  std::string again;
  for (formats::Characters characters(text); !characters.done();) {
    const char32_t character = characters.next();
    require(character >= ' ', "text for people has no control characters");
    formats::appendUtf8(again, character);
  }
  require(again == text, "text for people is valid UTF-8");
}

inline void checkError(const Error& error, std::string_view input) {
  require(!error.code.empty() && !error.message.id.empty(), "an error has a code and a message");
  checkPrintable(error.message.quote);
  require((error.line == 0) == (error.column == 0), "a place has a line and a column");
  require(error.line + error.column <= static_cast<int>(input.size()) + 2,
          "a place is in the text");
}

inline void checkGrid(const BitGrid& grid) {
  require(std::min(grid.width(), grid.height()) >= 1, "a grid has cells");
  require(std::max(grid.width(), grid.height()) <= kMaxSide, "a grid is within the limit");
  for (int y = 0; y < grid.height(); ++y) {
    require((grid.row(y)[grid.stride() - 1] & ~grid.lastWordMask()) == 0,
            "no cell lies past the width");
  }
}

// Writing out a large grid would take most of the fuzzer's time.
inline bool isSmall(const BitGrid& grid) { return grid.width() * grid.height() <= 10'000; }

// A zero-width space means nothing, but it keeps ASCII text off the fast path. A judge would see
// it, and is given a space on a line of its own.
template <typename Read, typename Same>
void checkBothPaths(std::string_view input, Read read, Same same, const char* nothing = "\u200B") {
  if (!std::all_of(input.begin(), input.end(), [](char c) { return (c & 0x80) == 0; })) return;
  const auto fast = read(input);
  const auto general = read(std::string(input) + nothing);
  require(static_cast<bool>(fast) == static_cast<bool>(general) && (!fast || same(*fast, *general)),
          "the fast path agrees with the general one");
}

}  // namespace oddgrid::fuzz
