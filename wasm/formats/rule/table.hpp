#pragma once

#include <bit>

// A rule as a table of all that it does, which shows whether it is an odd rule.
namespace oddgrid::formats {

// Sets of cells in the 3×3 neighbourhood, with the bits of Rule::mask.
inline constexpr unsigned kCentre = 0b000'010'000;
inline constexpr unsigned kMoore = 0b111'111'111;
inline constexpr unsigned kHexagonal = 0b110'111'011;
inline constexpr unsigned kSides = 0b010'111'010;

// A cell's next state, for each set of live cells around it.
using Table = bool[kMoore + 1];

inline bool isOdd(unsigned cells) { return (std::popcount(cells) & 1) != 0; }

// The mask whose XOR the table is, or zero.
inline unsigned oddMask(const Table& table) {
  unsigned mask = 0;
  for (unsigned cell = 1; cell <= kMoore; cell <<= 1) mask |= table[cell] ? cell : 0;
  for (unsigned live = 0; live <= kMoore; ++live) {
    if (table[live] != isOdd(live & mask)) return 0;
  }
  return mask;
}

}  // namespace oddgrid::formats
