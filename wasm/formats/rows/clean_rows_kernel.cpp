#include <bit>
#include <cassert>

#include "formats/rows/clean_rows.hpp"
#include "formats/text/char_lanes.hpp"

namespace oddgrid::formats {

static_assert(std::endian::native == std::endian::little, "Rows are filled two bytes at a time.");

bool packRow(std::string_view row, Spelling spelling, BitGrid::Word* words) {
  assert(!row.empty());
  const bool hasGaps = spelling.gap != 0;
  if (hasGaps && row.size() % 2 == 0) return false;
  const CharLanes lives = splat(spelling.live);
  const CharLanes deads = splat(spelling.dead);
  const CharLanes gaps = splat(spelling.gap);
  CharLanes valid = splat(-1);

  // These give the bits of sixteen cells.
  const auto pack = [&](CharLanes cells) {
    const CharLanes isLive = cells == lives;
    valid &= isLive | (cells == deads);
    return topBits(isLive);
  };
  const auto packAt = [&](std::size_t x) { return pack(loadUnaligned<CharLanes>(row.data() + x)); };
  // The second load starts one byte early, so that neither reads past the last of the cells.
  const auto packPartedAt = [&](std::size_t x) {
    const auto low = loadUnaligned<CharLanes>(row.data() + 2 * x);
    const auto high = loadUnaligned<CharLanes>(row.data() + 2 * x + kLanes - 1);
    valid &= gaps == __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 16, 18, 20, 22,
                                             24, 26, 28, 30);
    return pack(__builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14, 17, 19, 21, 23, 25,
                                        27, 29, 31));
  };
  const auto store = [words](std::size_t x, std::uint16_t bits) {
    storeUnaligned(reinterpret_cast<char*>(words) + x / 8, bits);
  };

  const std::size_t width = hasGaps ? (row.size() + 1) / 2 : row.size();
  if (width < kLanes) {
    CharLanes cells = deads;
    for (std::size_t at = 0, x = 0, size = row.size(); at < size; ++at) {
      if (!hasGaps || at % 2 == 0) {
        cells[x++] = row[at];
      } else if (row[at] != spelling.gap) {
        return false;
      }
    }
    store(0, pack(cells));
    return topBits(valid) == 0xFFFF;
  }
  std::size_t x = 0;
  if (hasGaps) {
    // Each step also checks the gap after its cells, which the loads leave out.
    for (; x + kLanes < width; x += kLanes) {
      if (row[2 * (x + kLanes) - 1] != spelling.gap) return false;
      store(x, packPartedAt(x));
    }
  } else {
#pragma GCC unroll 4
    for (; x + kLanes < width; x += kLanes) store(x, packAt(x));
  }
  // The last sixteen cells overlap those before them, so nothing past the row is read.
  const std::size_t last = width - kLanes;
  store(x, (hasGaps ? packPartedAt(last) : packAt(last)) >> (x - last));
  return topBits(valid) == 0xFFFF;
}

}  // namespace oddgrid::formats
