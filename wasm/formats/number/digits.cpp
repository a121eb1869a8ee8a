#include "formats/number/digits.hpp"

#include <bit>
#include <cassert>

namespace oddgrid::formats {
namespace {

// Joins halves, so that a long number costs a few long products and not one pass per digit.
class DigitReader {
 public:
  explicit DigitReader(unsigned radix) : radix_(radix) {}

  Big read(std::string_view digits) {
    if (digits.size() <= kChunk) {
      unsigned value = 0;
      for (const char c : digits)
        value = value * radix_ + (isDigit(c) ? c - '0' : lower(c) - 'a' + 10);
      return value;
    }
    int level = 0;
    while (kChunk << (level + 1) < digits.size()) ++level;
    const char* const split = endOf(digits) - (kChunk << level);
    Big value = multiply(read(between(digits.data(), split)), scale(level));
    value += read(between(split, endOf(digits)));
    return value;
  }

 private:
  static constexpr std::size_t kChunk = 7;
  static constexpr int kLevels = 16;
  static_assert(kChunk << kLevels >= kMaxBits);

  // The radix to the power of kChunk << level.
  const Big& scale(int level) {
    Big& known = scales_[level];
    if (known.is_zero() && level > 0) {
      known = multiply(scale(level - 1), scale(level - 1));
    } else if (known.is_zero()) {
      known = radix_;
      raise(known, kChunk);
    }
    return known;
  }

  unsigned radix_;
  Big scales_[kLevels];
};

}  // namespace

bool raise(Big& value, int exponent) {
  assert(exponent >= 0);
  if (static_cast<std::int64_t>(bitLength(value) - 1) * exponent > kMaxBits) return false;
  const Big base = value;
  value = 1;
  for (int bit = std::bit_width(static_cast<unsigned>(exponent)); bit-- > 0;) {
    if (2 * bitLength(value) - 1 > kMaxBits) return false;
    value = multiply(value, value);
    if (((exponent >> bit) & 1) != 0) value = multiply(value, base);
  }
  return bitLength(value) <= kMaxBits;
}

Big fromDigits(std::string_view digits, unsigned radix) {
  assert(digits.size() <= kMaxBits && radix <= 16);
  return DigitReader(radix).read(digits);
}

}  // namespace oddgrid::formats
