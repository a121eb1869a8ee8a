#include <algorithm>
#include <array>
#include <bit>

#include "base/lanes.hpp"
#include "xorlife/picture/pixels.hpp"

namespace oddgrid::xorlife {
namespace {

// log2(1 + i / 256) in steps, a bit at a time: squaring a number doubles its logarithm.
constexpr auto kLogFractions = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    std::uint64_t value = (256 + i) << 22;
    for (unsigned step = kStepsPerDoubling / 2; step > 0; step /= 2) {
      value = value * value >> 30;
      if (value >> 31 == 0) continue;
      value /= 2;
      table[i] += step;
    }
  }
  return table;
}();

// The shades span the view's own range, within these bounds. Any narrower, and noise would look
// like structure; any wider, and a few faint blocks would wash out all the others.
constexpr std::uint32_t kNarrowestSpan = 3 * kStepsPerDoubling;
constexpr std::uint32_t kWidestSpan = 8 * kStepsPerDoubling;

}  // namespace

void splitRecipeGrid(const QuarterTable& quarters, const std::uint16_t* grid, int width, Box part,
                     std::uint16_t* split) {
  for (int y = part.y; y < part.y + part.height; ++y) {
    for (int x = part.x; x < part.x + part.width; ++x) {
      *split++ = quarter(quarters[grid[(y >> 1) * width + (x >> 1)]], 2 * (y & 1) + (x & 1));
    }
  }
}

std::uint32_t brightness(std::uint32_t population) {
  const int zeros = std::countl_zero(population | 1);
  const std::uint32_t steps =
      (31 - zeros) * kStepsPerDoubling + kLogFractions[(population << zeros >> 23) & 0xFF];
  return steps + (population != 0 ? 1 : 0);
}

void toBrightness(std::uint32_t* values, int count) {
  for (int i = 0; i < count; ++i) values[i] = brightness(values[i]);
}

void Range::include(Range other) {
  belowLowest = std::min(belowLowest, other.belowLowest);
  highest = std::max(highest, other.highest);
}

void Range::include(const Raster& values) {
  Range range = *this;
  const std::uint32_t* row = values.first;
  for (int y = 0; y < values.height; ++y, row += values.stride) {
    // Zero wraps round to the top, where it does not count.
    for (int x = 0; x < values.width; ++x) range.include(Range{row[x] - 1, row[x]});
  }
  *this = range;
}

void shade(const Raster& values, Range range, std::uint8_t* shades, int stride) {
  const std::uint32_t span =
      std::clamp(range.highest - range.belowLowest - 1, kNarrowestSpan, kWidestSpan);
  const std::uint32_t scale = (254 * 256 + span - 1) / span;
  const std::uint32_t* row = values.first;
  const int width = values.width;
  for (int y = 0; y < values.height; ++y, row += values.stride, shades += stride) {
    for (int x = 0; x < width; ++x) {
      const std::uint32_t fade =
          std::min(std::min(range.highest - row[x], span) * scale >> 8, 254U);
      shades[x] = row[x] == 0 ? 0 : 255 - fade;
    }
  }
}

}  // namespace oddgrid::xorlife
