#pragma once

#include <cstddef>

namespace oddgrid {

inline constexpr int kMaxSide = 4096;
inline constexpr int kMaxDigits = 100'000;
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} << 20;
inline constexpr std::size_t kMaxTextLines = std::size_t{1} << 24;
inline constexpr int kMaxWindowCells = 1 << 24;

}  // namespace oddgrid
