#include "base/bigint/hex.hpp"

#include <cassert>

#include "base/bigint/bytes.hpp"

namespace oddgrid {

Big fromHex(std::string_view digits) {
  const bool negative = digits.starts_with('-');
  if (negative) digits.remove_prefix(1);
  assert(digits.find_first_not_of("0123456789abcdef") == std::string_view::npos);
  const int size = static_cast<int>(digits.size());
  Big value;
  std::uint8_t* bytes = makeRoom(value, size / 2 + 1);
  for (int place = 0; place < size; ++place) {
    const char digit = digits[size - 1 - place];
    bytes[place / 2] |= (digit <= '9' ? digit - '0' : digit - 'a' + 10) << (place % 2 * 4);
  }
  value.backend().normalize();
  value.backend().sign(negative);
  return value;
}

std::string toHex(const Big& value) {
  const std::uint8_t* bytes = bytesOf(value);
  const int size = 2 * byteCount(value);
  std::string text(size, '0');
  char* digits = text.data();
  for (int place = 0; place < size; ++place) {
    digits[size - 1 - place] = "0123456789abcdef"[(bytes[place / 2] >> (place % 2 * 4)) & 15];
  }
  return text;
}

}  // namespace oddgrid
