#include "formats/text/characters.hpp"

#include <cstdint>

#include "formats/text/runs.hpp"

namespace oddgrid::formats {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

// The characters from `first` to `first + more` fold to `byte`; to nothing when that is zero.
struct Twin {
  std::uint16_t first;
  std::uint8_t more;
  char byte;
};

constexpr Twin kTwins[] = {
    {0x000B, 1, ' '},        {0x001A, 0, 0},         {0x00A0, 0, ' '},
    {0x00AD, 0, 0},          {0x2000, 10, ' '},      {0x200B, 4, 0},
    {0x2010, 3, '-'},        {0x2018, 3, '\''},      {0x201C, 3, '"'},
    {0x202A, 4, 0},          {0x202F, 0, ' '},       {0x205F, 0, ' '},
    {0x2060, 9, 0},          {0x2212, 0, '-'},       {0x3000, 0, ' '},
    {0x3001, 0, ','},        {0x3002, 0, '.'},       {0x3010, 0, '['},
    {0x3011, 0, ']'},        {0xFEFF, 0, 0},         {0xFF61, 0, '.'},
    {0xFE0E, 1, 0},          {u'…', 0, '.'},         {u'⋅', 0, known(u'·')},
    {u'●', 0, known(u'■')},  {u'○', 0, known(u'□')}, {u'⬛', 0, known(u'■')},
    {u'⬜', 0, known(u'□')}, {u'◼', 0, known(u'■')}, {u'◻', 0, known(u'□')},
};

constexpr bool isSurrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

char32_t fromWindows1252(char32_t byte) {
  if (byte == 0x85) return U'…';
  if (byte == 0x91 || byte == 0x92) return byte - 0x91 + 0x2018;
  if (byte == 0x93 || byte == 0x94) return byte - 0x93 + 0x201C;
  return byte < 0xA0 ? kReplacement : byte;
}

}  // namespace

Characters::Characters(std::string_view bytes) : rest_(bytes) { take(rest_, "\xEF\xBB\xBF"); }

char32_t Characters::next() {
  const char32_t character = decode();
  if (character == '\r') {
    // CR CR LF is what a CRLF becomes when Windows converts it a second time.
    Characters ahead = *this;
    char32_t following = ahead.decode();
    if (following == '\r') following = ahead.decode();
    if (following == '\n') *this = ahead;
    return '\n';
  }
  return character == 0x85 || character == 0x2028 || character == 0x2029 ? '\n' : character;
}

std::string_view Characters::takePlain() {
  const std::string_view plain(rest_.data(), plainLength(rest_));
  rest_.remove_prefix(plain.size());
  return plain;
}

char32_t Characters::decode() {
  if (done()) return 0;
  const char32_t lead = rest_[0] & 0xFF;
  rest_.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return fromWindows1252(lead);
  const int more = 1 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
  char32_t character = lead & (0x3F >> more);
  for (int i = 0; i < more; ++i) {
    const char byte = peek(rest_, i);
    if ((byte & 0xC0) != 0x80) return fromWindows1252(lead);
    character = character << 6 | (byte & 0x3F);
  }
  rest_.remove_prefix(more);
  const bool overlong = more > 1 && character < (more == 2 ? 0x800U : 0x10000U);
  return overlong || isSurrogate(character) || character > 0x10FFFF ? kReplacement : character;
}

int fold(char32_t character) {
  if (character == '\n' || (character >= ' ' && character < 0x80)) {
    return static_cast<int>(character);
  }
  for (const Twin& twin : kTwins) {
    if (character - twin.first <= twin.more) return twin.byte == 0 ? kInvisible : twin.byte & 0xFF;
  }
  if (character < 0x80) return static_cast<int>(character);
  if (character >= 0xFF01 && character <= 0xFF5E) return static_cast<int>(character - 0xFEE0);
  int byte = 0x80;
  for (const char32_t each : kKnown) {
    if (each == character) return byte;
    ++byte;
  }
  const bool isLetter =
      (character >= 0xC0 && character < 0x2000) || (character > 0x3040 && character < 0xD800);
  return isLetter ? byte + static_cast<int>(character % (kOtherSign - byte)) : kOtherSign;
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  int more = 1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
  text += static_cast<char>((0xFF80 >> more) | (character >> (6 * more)));
  while (more-- > 0) text += static_cast<char>(0x80 | ((character >> (6 * more)) & 0x3F));
}

}  // namespace oddgrid::formats
