#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

#include "base/bit_grid.hpp"
#include "base/result.hpp"

namespace oddgrid::test {

// Rows parted by `/`, made without the writers under test.
inline std::string picture(const BitGrid& grid, char live = 'o') {
  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < grid.width(); ++x) text += grid.get(x, y) ? live : '.';
  }
  return text;
}

// As in "bad-pattern 2:1".
inline std::string describe(const Error& error) {
  std::string text(error.code);
  if (error.line > 0) text += " " + std::to_string(error.line) + ":" + std::to_string(error.column);
  return text;
}

// The id, the quoted text and the named numbers, as in "read.rowWidth “X.” 2 3".
inline std::string describe(const Message& message) {
  std::string text(message.id);
  if (!message.quote.empty()) text += " “" + message.quote + "”";
  for (const Message::Number& number : message.numbers) text += " " + std::to_string(number.value);
  return text;
}

struct Case {
  std::string text;
  std::string expected;
};

template <typename Read>
void expectEach(Read read, std::initializer_list<Case> cases) {
  for (const Case& each : cases) EXPECT_EQ(read(each.text), each.expected) << each.text;
}

template <typename Read>
void expectAll(Read read, std::string_view expected, std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) EXPECT_EQ(read(text), expected) << text;
}

inline std::string repeat(std::string_view part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

inline BitGrid randomGrid(std::mt19937& random, int width, int height) {
  BitGrid grid(width, height);
  const unsigned percent = random() % 101;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (random() % 100 < percent) grid.set(x, y);
    }
  }
  return grid;
}

}  // namespace oddgrid::test
