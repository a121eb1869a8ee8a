#include "formats/rule/rule_text.hpp"

#include <cassert>
#include <span>

#include "formats/rule/golly.hpp"
#include "formats/rule/polynomial.hpp"
#include "formats/rule/range.hpp"

namespace oddgrid {
namespace formats {
namespace {

constexpr std::size_t kLongestSpelling = 200;

struct NamedRule {
  const char* name;
  unsigned mask;
};

constexpr NamedRule kNamedRules[] = {
    {"xorlife", kXorLife.mask}, {"fredkin", 0b111'111'111}, {"replicator", 0b111'101'111}};

// The OEIS's "Fredkin's Replicator" leaves out the centre, so it is not `fredkin`. The others are
// LifeViewer's aliases.
constexpr NamedRule kAliases[] = {
    {"fredkin'sreplicator|fredkinsreplicator|fredkin-replicator|fredkinreplicator", 0b111'101'111},
    {"replicator2", 0b111'111'111},
    {"fredkin2", 0b010'111'010},
    {"parity", 0b010'101'010},
    {"hexparity", 0b110'111'011},
    {"replicatorhex", 0b110'101'011},
    {"lineara", 0b000'101'000},
    {"linearb", 0b000'111'000},
    {"allships", 0b000'000'010},
    // The best known of those that are not odd.
    {"conway'sgameoflife|conway'slife|conway|gameoflife|lifewithoutdeath|life|highlife|34life|2x2|"
     "day&night|dayandnight|seeds|mazectric|maze|morley|diamoeba|anneal|coral|gnarl|sierpinski",
     0},
};

// mask = row row row, where a row is three cells with commas or without, as 010 and [0, X, 0] are
bool readMask(std::string_view text, unsigned& mask) {
  mask = 0;
  for (int cell = 0; cell < 9; ++cell) {
    takeWhile(text, cell % 3 == 0 ? "/,;[]{}" : ",");
    if (takeAny(text, "1|x")) {
      mask |= 1U << cell;
    } else if (!takeAny(text, "0|.")) {
      return false;
    }
  }
  return hasOnly(text, "]}");
}

bool readName(std::string_view text, unsigned& mask) {
  using Names = std::span<const NamedRule>;
  for (const Names names : {Names(kNamedRules), Names(kAliases)}) {
    for (const NamedRule& named : names) {
      mask = named.mask;
      if (isWord(text, named.name)) return true;
    }
  }
  return false;
}

// Each octal digit is a row of the mask, with the left cell as its highest bit.
bool readOddRule(std::string_view text, unsigned& mask) {
  if (!takeAny(text, "oddrule|odd-rule") || text.empty() || text.size() > 3) return false;
  mask = 0;
  for (const char digit : text) {
    mask = mask >> 3 | (digit & 4) << 4 | (digit & 2) << 6 | (digit & 1) << 8;
  }
  return hasOnly(text, "01234567");
}

// Wolfram's number for the rule that reads these cells of its own row, the left one being bit 0.
unsigned elementaryNumber(unsigned row) {
  return ((row & 1) * 0b11110000) ^ ((row >> 1 & 1) * 0b11001100) ^ ((row >> 2) * 0b10101010);
}

bool readElementary(std::string_view text, unsigned& mask) {
  const std::int64_t number = takeAny(text, "wolframrule|wolfram|w|rule") ? takeCount(text) : -1;
  mask = 0;
  for (unsigned row = 1; row < 8; ++row) {
    if (number == elementaryNumber(row)) mask = row << 3;
  }
  return number >= 0 && number < 256 && text.empty();
}

// The message for a spelling that no reader here takes.
const char* whyUnread(std::string_view text) {
  std::string_view grid = text;
  takeUntil(grid, ":");
  if (startsWith(grid, ":t|:p|:k|:c|:s")) return "read.bounded";
  // Larger than Life starts with its range and its states, as in R5,C0.
  if (std::string_view rest = text; take(rest, "r")) {
    if (takeCount(rest) > 1) return "read.wideRule";
    if (take(rest, ",c") && takeCount(rest) > 2) return "read.manyStateRule";
  }
  // LifeViewer names a wider rule after its range, as in `Fredkin R2`.
  if (unsigned mask = 0; text.size() > 2 && lower(text[text.size() - 2]) == 'r' &&
                         isOneOf(text.back(), "23456789") &&
                         readName(text.substr(0, text.size() - 2), mask)) {
    return "read.wideRule";
  }
  int cells = 0;
  int slashes = 0;
  for (const char c : text) {
    cells += isOneOf(c, "01X") ? 1 : 0;
    slashes += c == '/' ? 1 : 0;
  }
  if (hasOnly(text, "01X/,;[]")) {
    const bool isSquare = cells == 16 || cells == 25 || cells == 49;
    return isSquare || (cells == 5 && slashes == 0) ? "read.wideRule" : "read.unknownRule";
  }
  // Generations ends with its states, as in 345/3/6 or B2/S/C3, and a polynomial with its modulus.
  const std::string_view body = between(text.data(), endOf(trim(text, "vhVH")));
  std::string_view before = body;
  while (!before.empty() && isDigit(before.back())) before.remove_suffix(1);
  std::string_view states = between(endOf(before), endOf(body));
  const bool endsWithStates =
      (slashes == 2 && isOneOf(peek(before, before.size() - 1), "/CcGg")) || takeEnd(before, "mod");
  const bool hasManyStates =
      (endsWithStates && peek(states) != '0' && takeCount(states) > 2) ||
      startsWith(text, "wireworld|lifehistory|briansbrain|brian'sbrain|starwars|jvn|langton");
  return hasManyStates ? "read.manyStateRule" : "read.unknownRule";
}

bool readSpelling(std::string_view text, unsigned& mask) {
  if (readElementary(text, mask)) return true;
  take(text, "rule");
  return readName(text, mask) || readOddRule(text, mask) || readGollyRule(text, mask) ||
         readRangeRule(text, mask) || readMask(text, mask) || readPolynomial(text, mask);
}

}  // namespace

bool parseRule(Source& source, Lines lines, Rule& rule) {
  const std::string_view text = trim(spanOf(lines));
  std::string buffer;
  for (const std::string_view line : lines) {
    for (const char c : line) {
      if (!isOneOf(c, kBlanks) && buffer.size() < kLongestSpelling) buffer += c;
    }
  }
  // A rule that ends a sentence has the full stop after it.
  std::string_view spelling = buffer;
  if (!spelling.empty() && isOneOf(spelling.back(), ".,;")) spelling.remove_suffix(1);
  if (!takeEnd(spelling, "(mod2)")) takeEnd(spelling, "mod2");

  unsigned mask = 0;
  const bool isRead =
      buffer.size() < kLongestSpelling && (readMask(buffer, mask) || readSpelling(spelling, mask));
  if (!isRead) return source.failAs(kBadRule, text, whyUnread(spelling));
  if (mask == kTooWide) return source.failAs(kBadRule, text, "read.wideRule");
  if (mask == kOffCentre) return source.failAs(kBadRule, text, "read.offCentre");
  if (mask == 0) return source.failAs(kNotOddRule, text, "read.notOdd");
  rule.mask = mask;
  return true;
}

}  // namespace formats

Result<Rule> readRule(std::string_view bytes) {
  formats::Source source(bytes, formats::kBadRule, formats::Source::Kind::kValue);
  if (!source.open()) return source.error();
  formats::LineList& lines = source.lines;
  std::erase_if(lines, [](std::string_view line) { return formats::trim(line).empty(); });
  Rule rule;
  if (lines.empty()) return rule;
  formats::skipBlanks(lines[0]);
  formats::takeLabel(lines[0], "rule");
  if (!parseRule(source, lines, rule)) return source.error();
  return rule;
}

std::string ruleMask(Rule rule) {
  assert(rule.mask >= 1 && rule.mask <= 511);
  std::string text;
  for (int cell = 0; cell < 9; ++cell) {
    if (cell == 3 || cell == 6) text += '/';
    text += static_cast<char>('0' + ((rule.mask >> cell) & 1));
  }
  return text;
}

std::string ruleName(Rule rule) {
  const char* name = "";
  for (const formats::NamedRule& named : formats::kNamedRules) {
    if (named.mask == rule.mask) name = named.name;
  }
  return name;
}

std::string ruleOddRule(Rule rule) {
  std::string text = "OddRule ";
  for (unsigned rows = rule.mask; text.size() < 11; rows >>= 3) {
    text += static_cast<char>('0' + (rows & 1) * 4 + (rows & 2) + (rows >> 2 & 1));
  }
  return text;
}

std::string ruleElementary(Rule rule) {
  std::string text;
  if ((rule.mask & ~0b000'111'000U) != 0) return text;
  const unsigned number = formats::elementaryNumber(rule.mask >> 3);
  text += 'W';
  for (unsigned place = number < 100 ? 10 : 100; place > 0; place /= 10) {
    text += static_cast<char>('0' + number / place % 10);
  }
  return text;
}

}  // namespace oddgrid
