#include <array>
#include <bit>

#include "base/limits.hpp"
#include "formats/pattern/plain_runs.hpp"
#include "formats/text/char_lanes.hpp"

namespace oddgrid::formats {

// Counts and letters come in no order that a processor could predict, so no branch asks for them.
// Sixteen characters are classed at once, and only their letters are visited.
int takePlainRuns(std::string_view& text, int x, BitGrid::Word* row) {
  constexpr int kMostCellsInLanes = 9 * kLanes / 2;
  while (x + kMostCellsInLanes < kMaxSide) {
    const CharLanes lanes = text.size() >= kLanes ? loadUnaligned<CharLanes>(text.data())
                                                  : loadPadded(text.data(), text.size());
    const CharLanes isLive = lanes == 'o';
    const CharLanes isCount = (lanes >= '1') & (lanes <= '9');
    const unsigned counts = topBits(isCount);
    const unsigned letters = topBits(isLive | (lanes == 'b'));
    // These are plain as far as each is a letter, or a count right before one.
    const int plain = std::countr_one(letters | (counts & letters >> 1));
    if (plain == 0) break;

    const CharLanes extras = (lanes - '1') & isCount;
    const CharLanes lengths =
        1 + __builtin_shufflevector(CharLanes{}, extras, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
                                    26, 27, 28, 29, 30);
    const auto lengthAt = std::bit_cast<std::array<std::uint8_t, kLanes>>(lengths);
    const auto liveAt = std::bit_cast<std::array<std::uint8_t, kLanes>>(lengths & isLive);
    for (unsigned left = letters & ((1U << plain) - 1); left != 0; left &= left - 1) {
      const int lane = std::countr_zero(left);
      const BitGrid::Word cells = (1U << liveAt[lane]) - 1;
      row[x >> 6] |= cells << (x & 63);
      row[(x >> 6) + 1] |= cells >> 1 >> (~x & 63);
      x += lengthAt[lane];
    }
    text.remove_prefix(plain);
  }
  return x;
}

}  // namespace oddgrid::formats
