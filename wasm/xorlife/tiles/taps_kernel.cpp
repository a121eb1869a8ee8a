#include <cassert>

#include "base/lanes.hpp"
#include "xorlife/tiles/taps.hpp"

namespace oddgrid::xorlife {

void Taps::add(int offset) {
  assert(byteTaps_ + bitTaps_ < 9);
  if (offset % 8 == 0) {
    byteOffsets_[byteTaps_++] = offset / 8;
  } else {
    bitOffsets_[bitTaps_++] = offset;
  }
}

void Taps::apply(const std::uint8_t* from, std::uint8_t* to, int bytes, int rows,
                 std::ptrdiff_t stride) const {
  constexpr std::ptrdiff_t kVectors = kChunk / sizeof(Lanes64);
  const int byteTaps = byteTaps_;
  const int bitTaps = bitTaps_;
  for (; rows > 0; --rows, from += stride, to += stride) {
    for (int at = 0; at < bytes; at += kChunk) {
      Lanes64 sums[kVectors] = {};
      for (int tap = 0; tap < byteTaps; ++tap) {
        const std::uint8_t* source = from + at + byteOffsets_[tap];
        for (std::ptrdiff_t i = 0; i < kVectors; ++i) {
          sums[i] ^= loadUnaligned<Lanes64>(source + 16 * i);
        }
      }
      for (int tap = 0; tap < bitTaps; ++tap) {
        const std::uint8_t* source = from + at + (bitOffsets_[tap] >> 3);
        const int shift = bitOffsets_[tap] & 7;
        for (std::ptrdiff_t i = 0; i < kVectors; ++i) {
          sums[i] ^= loadUnaligned<Lanes64>(source + 16 * i) >> shift |
                     loadUnaligned<Lanes64>(source + 16 * i + 1) << (8 - shift);
        }
      }
      for (std::ptrdiff_t i = 0; i < kVectors; ++i) storeUnaligned(to + at + 16 * i, sums[i]);
    }
  }
}

}  // namespace oddgrid::xorlife
