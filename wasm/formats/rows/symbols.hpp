#pragma once

#include <array>
#include <cstdint>

#include "formats/text/characters.hpp"

namespace oddgrid::formats {

enum class Puzzle : std::uint8_t { kXorLife, kMines };

// What a character is in a row. A number is one that a solved mine board shows.
enum class Token : std::uint8_t { kForeign, kLive, kDead, kNumber, kSpace, kColumnMark, kQuote };

// Which symbols are cells: those of both puzzles, then those of one.
inline constexpr auto kLiveSymbols = known(u"Xx*×");
inline constexpr auto kDeadSymbols = known(u".·_");
inline constexpr auto kSeedLiveSymbols = known(u"oO#■1");
inline constexpr auto kSeedDeadSymbols = known(u"□0");
inline constexpr auto kMapNumbers = known(u"012345678");
// The live ones that are no digit.
inline constexpr auto kLiveSigns = known(u"Xx*×oO#■");

consteval std::array<Token, 256> tokensOf(Puzzle puzzle) {
  std::array<Token, 256> tokens{};
  const auto define = [&tokens](std::string_view characters, Token token) {
    for (const char c : characters) tokens[c & 0xFF] = token;
  };
  define(" \n", Token::kSpace);
  define("\t,;|", Token::kColumnMark);
  define("\"'", Token::kQuote);
  define(kLiveSymbols.data(), Token::kLive);
  define(kDeadSymbols.data(), Token::kDead);
  if (puzzle == Puzzle::kXorLife) {
    define(kSeedLiveSymbols.data(), Token::kLive);
    define(kSeedDeadSymbols.data(), Token::kDead);
  } else {
    define(kMapNumbers.data(), Token::kNumber);
  }
  return tokens;
}

inline constexpr std::array kTokens = {tokensOf(Puzzle::kXorLife), tokensOf(Puzzle::kMines)};

constexpr Token tokenOf(char c, Puzzle puzzle = Puzzle::kXorLife) {
  return kTokens[static_cast<int>(puzzle)][c & 0xFF];
}

constexpr bool isSeparator(char c) { return tokenOf(c) >= Token::kSpace; }

// A cell of either puzzle that is no digit, and so is never part of a number.
constexpr bool isSign(char c) {
  return !isDigit(c) && (tokenOf(c) == Token::kLive || tokenOf(c) == Token::kDead);
}

}  // namespace oddgrid::formats
