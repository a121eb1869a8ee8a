#include "formats/rule/rule_text.hpp"

#include <cassert>

#include "formats/rule/golly.hpp"
#include "formats/rule/polynomial.hpp"

namespace oddgrid {
namespace formats {
namespace {

constexpr std::size_t kLongestSpelling = 100;

struct NamedRule {
  const char* name;
  unsigned mask;
};

constexpr NamedRule kNamedRules[] = {
    {"xorlife", kXorLife.mask}, {"fredkin", 0b111'111'111}, {"replicator", 0b111'101'111}};

bool readMask(std::string_view text, unsigned& mask) {
  mask = 0;
  for (int cell = 0; cell < 9; ++cell) {
    if (cell == 3 || cell == 6) takeWhile(text, "/,;");
    if (take(text, "1")) {
      mask |= 1U << cell;
    } else if (!take(text, "0")) {
      return false;
    }
  }
  return text.empty();
}

bool readName(std::string_view text, unsigned& mask) {
  // The OEIS's "Fredkin's Replicator" leaves out the centre, so it is not `fredkin`.
  if (std::string_view rest = text; takeAny(rest, "fredkin's|fredkins|fredkin")) {
    take(rest, "-");
    if (isWord(rest, "replicator")) text = rest;
  }
  for (const NamedRule& named : kNamedRules) {
    mask = named.mask;
    if (isWord(text, named.name)) return true;
  }
  mask = 0;
  return isWord(text, "life|conway|highlife");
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
  if (hasAnyOf(text, ":")) return "read.bounded";
  // Larger than Life starts with its range and its states, as in R5,C0.
  if (std::string_view rest = text; take(rest, "r")) {
    if (takeCount(rest) > 1) return "read.wideRule";
    if (take(rest, ",c") && takeCount(rest) > 2) return "read.manyStateRule";
  }
  int cells = 0;
  int slashes = 0;
  for (const char c : text) {
    cells += isOneOf(c, "01") ? 1 : 0;
    slashes += c == '/' ? 1 : 0;
  }
  if (hasOnly(text, "01/,;")) {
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
  const bool hasManyStates = (endsWithStates && peek(states) != '0' && takeCount(states) > 2) ||
                             startsWith(text, "wireworld|lifehistory|briansbrain|jvn|langtons");
  return hasManyStates ? "read.manyStateRule" : "read.unknownRule";
}

}  // namespace

bool parseRule(Source& source, std::string_view text, Rule& rule) {
  char buffer[kLongestSpelling];
  std::size_t length = 0;
  for (const char c : text) {
    if (!isOneOf(c, kBlanks) && length < kLongestSpelling) buffer[length++] = c;
  }
  if (length == kLongestSpelling) return source.failAs(kBadRule, text, "read.unknownRule");
  std::string_view spelling(buffer, length);
  takeEnd(spelling, "mod2");

  unsigned mask = 0;
  if (!readElementary(spelling, mask)) {
    take(spelling, "rule");
    if (!readName(spelling, mask) && !readOddRule(spelling, mask) &&
        !readGollyRule(spelling, mask) && !readMask(spelling, mask) &&
        !readPolynomial(spelling, mask)) {
      return source.failAs(kBadRule, text, whyUnread(spelling));
    }
  }
  if (mask == kTooWide) return source.failAs(kBadRule, text, "read.wideRule");
  if (mask == 0) return source.failAs(kNotOddRule, text, "read.notOdd");
  rule.mask = mask;
  return true;
}

}  // namespace formats

Result<Rule> readRule(std::string_view bytes) {
  formats::Source source(bytes, formats::kBadRule, formats::Source::Kind::kValue);
  if (!source.open()) return source.error();
  std::string_view text = formats::trim(source.text());
  Rule rule;
  if (text.empty()) return rule;
  formats::takeLabel(text, "rule");
  if (!parseRule(source, text, rule)) return source.error();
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
