#include "formats/rule/golly.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "formats/rule/rule_text.hpp"
#include "formats/rule/table.hpp"

namespace oddgrid {
namespace formats {
namespace {

struct Neighbourhood {
  unsigned cells;
  char suffix;
  unsigned mapLength;
};

constexpr Neighbourhood kNeighbourhoods[] = {
    {kSides, 'V', 6}, {kHexagonal, 'H', 22}, {kMoore, 0, 86}};

constexpr const char* kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The entry of a MAP rule for these live cells: the first cell read is its highest bit.
unsigned mapIndex(unsigned live, unsigned neighbourhood) {
  unsigned index = 0;
  for (unsigned cell = 1; cell <= kMoore; cell <<= 1) {
    if ((neighbourhood & cell) != 0) index = index * 2 + ((live & cell) != 0 ? 1 : 0);
  }
  return index;
}

bool readBase64Table(std::string_view text, Table& table) {
  if (!take(text, "map")) return false;
  const std::string_view digits = takeWhile(text, kBase64);
  take(text, "==");
  for (const Neighbourhood& neighbourhood : kNeighbourhoods) {
    if (!text.empty() || digits.size() != neighbourhood.mapLength) continue;
    for (unsigned live = 0; live <= kMoore; ++live) {
      const unsigned index = mapIndex(live, neighbourhood.cells);
      const auto digit = std::strchr(kBase64, digits[index / 6]) - kBase64;
      table[live] = ((digit >> (5 - index % 6)) & 1) != 0;
    }
    return true;
  }
  return false;
}

// The numbers of live neighbours at which a cell is born, or at which it survives.
struct Counts {
  // Bit n is set if n live neighbours do, when an even or an odd number of them are side
  // neighbours.
  unsigned bySides[2] = {};
  // Some letters make a distinction that this parity does not, as no odd rule would.
  bool isFiner = false;
  bool hasLetters = false;
  bool isValid = true;
  int highest = 0;
};

// Hensel's letters name the ways to place n live neighbours; those for 8 - n are their inverses.
// For n up to 4: how many of the letters exist, and which have an odd number of side neighbours.
constexpr const char* kLetters = "cekainyqjrtwz";
constexpr int kLetterCounts[] = {1, 2, 6, 10, 13};
constexpr unsigned kOddSides[] = {0, 0b10, 0b1100, 0b1111'0010, 0b11'0110'0000};

Counts takeCounts(std::string_view& text) {
  Counts counts;
  for (unsigned seen = 0; isDigit(peek(text));) {
    const int count = text[0] - '0';
    text.remove_prefix(1);
    // A repeat is more likely a mask cut short.
    counts.isValid = counts.isValid && count <= 8 && (seen >> count & 1) == 0;
    if (!counts.isValid) break;
    seen |= 1U << count;

    const int fewer = count > 4 ? 8 - count : count;
    const unsigned all = (1U << kLetterCounts[fewer]) - 1;
    const bool excludes = take(text, "-");
    unsigned letters = 0;
    for (const char letter : takeWhile(text, kLetters)) {
      letters |= 1U << (std::strchr(kLetters, letter) - kLetters);
    }
    counts.hasLetters = counts.hasLetters || letters != 0;
    counts.isValid = letters <= all && (letters != 0 || !excludes);
    if (letters == 0 || excludes) letters ^= all;
    for (int parity = 0; parity < 2; ++parity) {
      const unsigned group = parity == 1 ? kOddSides[fewer] : all ^ kOddSides[fewer];
      if ((letters & group) == group) counts.bySides[parity] |= 1U << count;
      counts.isFiner = counts.isFiner || ((letters & group) != group && (letters & group) != 0);
    }
    counts.highest = std::max(counts.highest, count);
  }
  return counts;
}

bool readBirthSurvivalTable(std::string_view text, Table& table) {
  const bool birthFirst = take(text, "b");
  const bool isLabelled = birthFirst || take(text, "s");
  const Counts first = takeCounts(text);
  const bool parted = takeAny(text, "/|_");
  // Life 1.05 files write B234 for a rule under which nothing survives.
  const bool complete =
      isLabelled ? take(text, birthFirst ? "s" : "b") || !isDigit(peek(text)) : parted;
  const Counts second = takeCounts(text);
  // A rule of the Generations family that has two states is a plain one.
  takeAny(text, "/2|/c2|/g2");
  const unsigned cells = take(text, "v") ? kSides : take(text, "h") ? kHexagonal : kMoore;
  if (!complete || !text.empty() || !first.isValid || !second.isValid ||
      std::max(first.highest, second.highest) >= std::popcount(cells) ||
      (cells != kMoore && (first.hasLetters || second.hasLetters))) {
    return false;
  }
  for (unsigned live = 0; live <= kMoore; ++live) {
    const Counts& counts = ((live & kCentre) == 0) == birthFirst ? first : second;
    const unsigned around = live & cells & ~kCentre;
    table[live] =
        (counts.bySides[isOdd(around & kSides) ? 1 : 0] >> std::popcount(around) & 1) != 0;
  }
  // No odd rule brings an empty neighbourhood to life.
  table[0] = table[0] || first.isFiner || second.isFiner;
  return true;
}

// `parity` is 1 for the odd numbers of live neighbours, 0 for the even.
void appendCounts(std::string& text, int parity, unsigned neighbourhood) {
  for (int count = parity; count < std::popcount(neighbourhood); count += 2) {
    text += static_cast<char>('0' + count);
  }
}

std::string mapSpelling(Rule rule) {
  // Viewers draw a hexagonal MAP on hexagons, so that short form is never written.
  const Neighbourhood& neighbourhood = kNeighbourhoods[(rule.mask & ~kSides) == 0 ? 0 : 2];
  const unsigned read = mapIndex(rule.mask, neighbourhood.cells);
  const unsigned entries = 1U << std::popcount(neighbourhood.cells);
  std::string text = "MAP";
  for (unsigned index = 0; index < entries;) {
    unsigned digit = 0;
    for (int bit = 0; bit < 6; ++bit, ++index) {
      digit = digit * 2 + (index < entries && isOdd(index & read) ? 1 : 0);
    }
    text += kBase64[digit];
  }
  return text;
}

}  // namespace

bool readGollyRule(std::string_view text, unsigned& mask) {
  Table table;
  if (!readBase64Table(text, table) && !readBirthSurvivalTable(text, table)) return false;
  mask = oddMask(table);
  return true;
}

}  // namespace formats

std::string ruleGolly(Rule rule) {
  using formats::kCentre;
  if (rule.mask == kCentre) return "B/S012345678";
  for (const formats::Neighbourhood& neighbourhood : formats::kNeighbourhoods) {
    if ((rule.mask | kCentre) != neighbourhood.cells) continue;
    std::string text = "B";
    formats::appendCounts(text, 1, neighbourhood.cells);
    text += "/S";
    formats::appendCounts(text, (rule.mask & kCentre) != 0 ? 0 : 1, neighbourhood.cells);
    if (neighbourhood.suffix != 0) text += neighbourhood.suffix;
    return text;
  }
  return formats::mapSpelling(rule);
}

}  // namespace oddgrid
