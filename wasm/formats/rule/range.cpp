#include "formats/rule/range.hpp"

#include <array>

#include "formats/rule/table.hpp"

namespace oddgrid::formats {
namespace {

// How much each live cell adds to the count, in the order of Rule::mask.
using Weights = std::array<int, 9>;

struct Shape {
  const char* letters;
  unsigned cells;
};

// At range 1, the circle, the star and the hash are Moore's, and the cross and L2 the four sides.
constexpr Shape kShapes[] = {
    {"m|c|*|#", kMoore}, {"n|+|2", kSides}, {"h", kHexagonal}, {"x", 0b101'010'101}};

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr const char* kAnyHexDigits = "0123456789abcdefABCDEF";

int hexValue(std::string_view digits) {
  int value = 0;
  for (const char digit : digits)
    value = 16 * value + static_cast<int>(kHexDigits.find(lower(digit)));
  return value;
}

// Nine weights of one hex digit or two, whose top bit is the sign.
bool readWeights(std::string_view digits, Weights& weights) {
  if (digits.size() != 9 && digits.size() != 18) return false;
  const std::size_t length = digits.size() / 9;
  const int sign = length == 1 ? 0x8 : 0x80;
  for (int cell = 0; cell < 9; ++cell) {
    const int value = hexValue(digits.substr(cell * length, length));
    weights[cell] = value < sign ? value : sign - value;
  }
  return true;
}

// neighbourhood = shape | "@" the eight neighbours as bits | "W" weights
bool readNeighbourhood(std::string_view text, bool countsCentre, Weights& weights) {
  unsigned cells = 0;
  for (const Shape& shape : kShapes) cells |= isWord(text, shape.letters) ? shape.cells : 0;
  if (cells == 0) {
    // A last H only has the cells drawn as hexagons.
    takeEnd(text, "h");
    if (take(text, "w")) return hasOnly(text, kAnyHexDigits) && readWeights(text, weights);
    if (!take(text, "@") || text.size() != 2 || !hasOnly(text, kAnyHexDigits)) return false;
    for (int i = 0; i < 8; ++i) cells |= (hexValue(text) >> (7 - i) & 1U) << (i < 4 ? i : i + 1);
  }
  for (int cell = 0; cell < 9; ++cell) weights[cell] = static_cast<int>(cells >> cell & 1);
  weights[4] = countsCentre ? 1 : 0;
  return true;
}

// counts = {count [("-" | "..") count] [","]}
// Takes them, and gives whether `count` is among them.
bool takeCounts(std::string_view& text, int count) {
  bool found = false;
  for (take(text, ","); isDigit(peek(text)); take(text, ",")) {
    const std::int64_t low = takeCount(text);
    const bool isRange = isDigit(peek(text, peek(text) == '.' ? 2 : 1)) && takeAny(text, "-|..");
    const std::int64_t high = isRange ? takeCount(text) : low;
    found = found || (low <= count && count <= high);
  }
  return found;
}

}  // namespace

// rule = "R1,C" states "," ["M" bit ","] "S" counts "B" counts ["N" neighbourhood]
bool readRangeRule(std::string_view text, unsigned& mask) {
  if (!takeAny(text, "r1,c0,|r1,c1,|r1,c2,")) return false;
  const bool countsCentre = take(text, "m1,");
  if (!countsCentre) take(text, "m0,");
  if (!take(text, "s")) return false;
  const std::string_view survival = text;
  takeCounts(text, 0);
  if (!take(text, "b")) return false;
  const std::string_view birth = text;
  takeCounts(text, 0);
  Weights weights{};
  if (text.empty()) text = "nm";
  if (!take(text, "n") || !readNeighbourhood(text, countsCentre, weights)) return false;
  Table table;
  for (unsigned live = 0; live <= kMoore; ++live) {
    int count = 0;
    for (int cell = 0; cell < 9; ++cell) count += (live >> cell & 1) != 0 ? weights[cell] : 0;
    std::string_view counts = (live & kCentre) != 0 ? survival : birth;
    table[live] = takeCounts(counts, count);
  }
  mask = oddMask(table);
  return true;
}

}  // namespace oddgrid::formats
