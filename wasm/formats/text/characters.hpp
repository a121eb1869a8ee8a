#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "formats/text/scan.hpp"

namespace oddgrid::formats {

// Walks the characters of UTF-8, and gives every line break as '\n'.
// A byte that is not UTF-8 is read as Windows-1252, which is what old Windows programs save.
class Characters {
 public:
  explicit Characters(std::string_view bytes);

  bool done() const { return rest_.empty(); }
  char32_t next();
  // Takes, all at once, the next characters that are one byte each and fold to themselves.
  std::string_view takePlain();

 private:
  char32_t decode();

  std::string_view rest_;
};

// What `fold` gives for a character that takes no room, and for a sign that has no ASCII twin.
inline constexpr int kInvisible = -1;
inline constexpr int kOtherSign = 0xFF;

// Characters beyond ASCII that some reader knows: signs, then letters. Each has a byte of its own.
inline constexpr std::u16string_view kKnown =
    u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻×·■□百千万亿输入出复制样例示解释说明提规则";
inline constexpr int kFirstLetter = 0x80 + kKnown.find(u'百');

// The byte that `fold` gives for one of those, and the bytes for a text of them and ASCII.
consteval char known(char16_t character) {
  return static_cast<char>(character < 0x80 ? character : 0x80 + kKnown.find(character));
}

template <std::size_t Size>
consteval std::array<char, Size> known(const char16_t (&text)[Size]) {
  std::array<char, Size> bytes{};
  for (std::size_t i = 0; i < Size; ++i) bytes[i] = known(text[i]);
  return bytes;
}

// One byte for a character: its ASCII twin or its own, if it has one. Other letters share the bytes
// that are left, so that different ones mostly stay different.
int fold(char32_t character);
constexpr bool isForeignLetter(char c) {
  return (c & 0xFF) >= kFirstLetter && (c & 0xFF) != kOtherSign;
}

void appendUtf8(std::string& text, char32_t character);

}  // namespace oddgrid::formats
