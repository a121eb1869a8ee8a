#include "bindings/requests.hpp"

#include <utility>

#include "base/limits.hpp"
#include "formats/number/number.hpp"
#include "formats/pattern/pattern.hpp"
#include "formats/rule/rule_text.hpp"

namespace oddgrid::bindings {
namespace {

static_assert(kMaxDigits == 100'000, "The catalogue names this limit.");

Result<Pattern> toPattern(const js::Grid& source) {
  if (isText(source)) return readWith(readPattern, js::Text(source));
  Result<BitGrid> cells = toBoard(source.as<js::Cells>());
  if (!cells) return cells.error();
  Pattern pattern;
  pattern.cells = std::move(*cells);
  return pattern;
}

Result<Rule> chooseRule(const std::optional<js::Text>& given, const Pattern& pattern) {
  if (given) return readWith(readRule, *given);
  if (pattern.ruleRefusal) return *pattern.ruleRefusal;
  return pattern.rule.value_or(kXorLife);
}

Result<Big> chooseK(const std::optional<js::K>& given, const Pattern& pattern) {
  if (given) return toK(*given);
  if (pattern.k) return *pattern.k;
  return Error{"bad-k", "read.noK"};
}

Result<BitGrid> toMap(const js::Grid& source, Error::Within name) {
  Result<BitGrid> map =
      isText(source) ? readWith(readMap, js::Text(source)) : toBoard(source.as<js::Cells>());
  if (map) return map;
  Error error = map.error();
  error.within = name;
  return error;
}

}  // namespace

bool isText(const js::Grid& grid) { return !grid["length"].isUndefined(); }

Result<Big> toK(const js::K& k) {
  if (k.isString()) return readWith(readK, js::Text(k));
  if (k < val(0)) return Error{"bad-k", "read.belowZero"};
  if (hasMoreDigits(js::BigInt(k), kMaxDigits)) return Error{"limit", "read.longK"};
  return toBig(js::BigInt(k));
}

Result<BitGrid> toBoard(const js::Cells& cells) {
  Result<BitGrid> grid = toGrid(cells);
  if (!grid) return grid;
  if (grid->width() == 0 || grid->height() == 0) return Error{"bad-argument", "read.emptyGrid"};
  if (grid->width() > kMaxSide || grid->height() > kMaxSide) {
    return Error{"limit", "read.largeGrid"};
  }
  return grid;
}

Result<Question> toQuestion(const js::Question& question) {
  Result<Pattern> pattern = toPattern(question.pattern);
  if (!pattern) return pattern.error();
  const Result<Rule> rule = chooseRule(question.rule, *pattern);
  if (!rule) return rule.error();
  Result<Big> k = chooseK(question.k, *pattern);
  if (!k) return k.error();
  return Question{std::move(pattern->cells), *rule, std::move(*k)};
}

Result<MapPair> toMapPair(const js::MinesQuestion& question) {
  if (question.input) return readWith(readMines, *question.input);
  if (!question.a || !question.b) return Error{"bad-map", "read.noMap"};
  Result<BitGrid> a = toMap(*question.a, Error::Within::kMapA);
  if (!a) return a.error();
  Result<BitGrid> b = toMap(*question.b, Error::Within::kMapB);
  if (!b) return b.error();
  MapPair maps{std::move(*a), std::move(*b)};
  if (!haveOneSize(maps.a, maps.b)) return Error{"bad-map", unlikeMaps(maps)};
  return maps;
}

EMSCRIPTEN_BINDINGS(requests) {
  ValueObject<js::Question>("Question")
      .field("pattern", &js::Question::pattern)
      .field("k", &js::Question::k)
      .field("rule", &js::Question::rule);
  ValueObject<js::MinesQuestion>("MinesQuestion")
      .field("input", &js::MinesQuestion::input)
      .field("a", &js::MinesQuestion::a)
      .field("b", &js::MinesQuestion::b);
  ValueObject<js::MapPair>("MapPair").field("a", &js::MapPair::a).field("b", &js::MapPair::b);
}

}  // namespace oddgrid::bindings
