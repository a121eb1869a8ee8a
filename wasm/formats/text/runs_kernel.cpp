#include <bit>

#include "formats/text/char_lanes.hpp"
#include "formats/text/runs.hpp"

namespace oddgrid::formats {
namespace {

// `stops` gives a bit for each lane that would end the run.
template <typename Stops>
std::size_t lengthBefore(std::string_view text, Stops stops) {
  std::size_t length = 0;
  for (; length + kLanes <= text.size(); length += kLanes) {
    const std::uint16_t bits = stops(loadUnaligned<CharLanes>(text.data() + length));
    if (bits != 0) return length + std::countr_zero(bits);
  }
  const std::size_t left = text.size() - length;
  if (left == 0) return length;
  return length + std::countr_zero(stops(loadPadded(text.data() + length, left)) | 1U << left);
}

}  // namespace

std::size_t runLength(std::string_view text, const char* set, bool inSet) {
  // Most runs end at once, and most lines are short. Padding a vector costs more than that.
  const std::size_t few = text.size() < kLanes ? text.size() : 1;
  for (std::size_t length = 0; length < few; ++length) {
    const char* member = set;
    while (*member != 0 && *member != text[length]) ++member;
    if ((*member != 0) != inSet) return length;
  }
  if (few == text.size()) return few;
  return lengthBefore(text, [=](CharLanes lanes) -> std::uint16_t {
    CharLanes found{};
    for (const char* member = set; *member != 0; ++member) found |= lanes == splat(*member);
    return topBits(found) ^ (inSet ? 0xFFFF : 0);
  });
}

std::size_t plainLength(std::string_view bytes) {
  // Lanes are signed, so the bytes from 0x80 up are less than a space too.
  return lengthBefore(bytes,
                      [](CharLanes lanes) { return topBits((lanes < ' ') & (lanes != '\n')); });
}

}  // namespace oddgrid::formats
