#include "formats/pattern/draft.hpp"

#include <cassert>

#include "formats/number/number.hpp"
#include "formats/rule/rule_text.hpp"

namespace oddgrid::formats {
namespace {

constexpr int kLongestTitle = 200;
constexpr auto kRuleLabels = known(u"rule|规则");
// What may stand before the name in `const long long K = 5;`.
constexpr const char* kDeclarations =
    "const |constexpr |static |final |let |var |val |auto |unsigned |long |int |ll |int64_t |"
    "uint64_t |size_t |string ";
constexpr auto kRuleWords =
    known(u"rule|oddrule|fredkin|replicator|parity|hexparity|conway|规则|23/3|1/x|1/y");

bool isNoted(std::string_view place) { return place.data() != nullptr; }

// As B3/S23, 010/111/010, MAPaZaWaQ and W150 do.
bool startsLikeRule(std::string_view word) {
  if (startsWith(word, "map")) return word[1] == 'A' && word.size() >= 9;
  if (take(word, "w")) return takeCount(word) >= 60 && word.empty();
  if (!takeAny(word, "b|s")) return word.size() == 11 && hasOnly(word, "01/") && word[3] == '/';
  const bool hasCounts = takeCount(word) >= 0;
  return startsWith(word, "/s|/b") || (hasCounts && startsWith(word, "s"));
}

bool readPosition(Source& source, std::string_view text, Pattern& pattern) {
  constexpr const char* kSignedDigits = "+-0123456789";
  std::string_view rest = text;
  const std::string_view x = takeWhile(rest, kSignedDigits);
  const bool parted = hasAnyOf(takeWhile(rest, ", "), ",");
  const std::string_view y = takeWhile(rest, kSignedDigits);
  const auto isInteger = [](std::string_view number) {
    takeAny(number, "-|+");
    return takeCount(number) >= 0 && number.empty();
  };
  if (!parted || !isInteger(x) || !isInteger(y) || !(rest.empty() || isOneOf(rest[0], " \t,"))) {
    return source.fail(text, "read.notPosition");
  }
  return parseCoordinate(source, x, pattern.x) && parseCoordinate(source, y, pattern.y);
}

bool checkSize(Source& source, std::string_view size, const BitGrid& cells) {
  std::string_view rest = size;
  const std::int64_t first = takeCount(rest);
  takeUntil(rest, kDigits);
  const std::int64_t second = takeCount(rest);
  const int height = cells.height();
  const int width = cells.width();
  return second < 0 || (first == height && second == width) ||
         (first == width && second == height) ||
         source.fail(size, {"read.otherSize", {{"height", height}, {"width", width}}});
}

// False when the text names a rule, or may, and that can't run here.
bool settleRule(const Draft& draft) {
  Source& source = draft.source;
  if (isNoted(draft.rule)) {
    Rule rule;
    if (!parseRule(source, {&draft.rule, 1}, rule)) return false;
    draft.pattern.rule = rule;
    return true;
  }
  if (isNoted(draft.conway)) return source.failAs(kNotOddRule, draft.conway, "read.conway");
  return !isNoted(draft.hintOfRule) ||
         source.failAs(kAmbiguous, draft.hintOfRule, "read.titleOrRule");
}

}  // namespace

void Draft::offerTitle(std::string_view text) {
  if (title.empty()) title = trim(text, " \t#*,;\"");
}

void Draft::offerK(std::string_view text) {
  text = trim(text, " \t\n,;\"");
  if (isNoted(k) && k.data() != text.data()) {
    secondK = text;
  } else {
    k = text;
  }
}

bool Draft::noteSetting(std::string_view line, bool inComment) {
  line = trim(line, " \t,;\"");
  std::string_view value = line;
  while (!inComment && takeAny(value, kDeclarations)) skipBlanks(value);
  if (takeLabel(value, kRuleLabels.data())) {
    rule = trim(value, "\"'");
  } else if (takeLabel(value, inComment ? "k" : "k|steps|generations")) {
    if (inComment && (line[0] != 'K' || value.empty() || !hasOnly(value, kDigits))) return false;
    // A type may follow the name, as in `K: number = 5`, or be left out, as in `k := 5`.
    if (std::string_view rest = value; !isDigit(peek(takeUntil(rest, "="))) && take(rest, "=")) {
      value = rest;
    }
    offerK(value);
  } else if (inComment) {
    if (!take(value, "rule ") || !startsLikeRule(value)) return false;
    rule = value;
  } else if (takeLabel(value, "position|pos") && !isLetter(peek(value))) {
    position = value;
  } else if (std::string_view rest = line; take(rest, "size") && isDigit(peek(trim(rest, " :=")))) {
    size = trim(rest, " :=");
  } else if (startsWith(line, "rule |oddrule") ||
             (startsWith(line, "b|s|map") && startsLikeRule(line))) {
    rule = line;
  } else {
    return false;
  }
  return true;
}

void Draft::noteWords(std::string_view words) {
  constexpr const char* kAroundWords = " \t,;:=()[]\"'#*";
  while (takeWhile(words, kAroundWords), !words.empty()) {
    if (takeLabel(words, "k")) {
      // K ends at the next bracket or mark, unless that is a comma among its digits.
      const char* const start = words.data();
      while (takeUntil(words, ",;)"), peek(words) == ',' && isDigit(peek(words, 1)))
        take(words, ",");
      offerK(between(start, words.data()));
      continue;
    }
    const std::string_view word = takeUntil(words, kAroundWords);
    if (startsWith(word, kRuleWords.data()) || startsLikeRule(word)) hintOfRule = word;
  }
}

bool Draft::settle() {
  assert(pattern.cells.width() > 0 && pattern.cells.height() > 0);
  if (isNoted(size) && !checkSize(source, size, pattern.cells)) return false;
  if (isNoted(position) && !readPosition(source, position, pattern)) return false;
  if (isNoted(k) && !parseK(source, k, pattern.k.emplace())) return false;
  if (isNoted(secondK)) return source.failAs(kAmbiguous, secondK, "read.secondK");
  if (!settleRule(*this)) pattern.ruleRefusal = source.error();
  if (pattern.rule || pattern.ruleRefusal) pattern.mayBeMap = false;
  if (!title.empty()) pattern.title = source.typed(title, kLongestTitle);
  return true;
}

}  // namespace oddgrid::formats
