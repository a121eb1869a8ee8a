#pragma once

namespace oddgrid {

// An odd rule: a cell becomes the XOR of the cells that the 3×3 mask marks around it.
// Bit 3 * row + column of `mask` is that entry of the mask as it is written; it is never zero.
struct Rule {
  unsigned mask = 0b010'111'010;

  constexpr bool reads(int dx, int dy) const { return ((mask >> (3 * dy + dx + 4)) & 1U) != 0; }
  friend constexpr bool operator==(Rule, Rule) = default;
};

inline constexpr Rule kXorLife{};

}  // namespace oddgrid
