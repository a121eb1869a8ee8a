#include "bindings/requests.hpp"
#include "formats/identify.hpp"
#include "formats/number/number.hpp"
#include "formats/pattern/pattern.hpp"
#include "formats/pattern/write_rle.hpp"
#include "formats/rows/write_rows.hpp"
#include "formats/rule/rule_text.hpp"

namespace oddgrid::bindings {
namespace {

struct PatternReading {
  js::Cells cells;
  js::Message format;
  std::optional<js::String> rule;
  std::optional<js::Error> ruleRefusal;
  std::optional<js::BigInt> k;
  js::Point position;
  js::String title;
};

// With `maps`, the text is a mines input, and `output` is what follows it.
struct Identification {
  std::optional<PatternReading> pattern;
  std::optional<js::MapPair> maps;
  std::optional<js::String> output;
  bool isOutput = false;
};

struct RuleSpellings {
  js::String mask;
  js::String name;
  js::String golly;
  js::String oddRule;
  js::String polynomial;
  js::String elementary;
};

struct PatternToWrite {
  js::Cells cells;
  js::Point position;
  js::Text rule;
  std::optional<js::BigInt> k;
  bool asRle = false;
};

PatternReading fromPattern(const Pattern& pattern) {
  PatternReading reading;
  reading.cells = fromGrid(pattern.cells);
  reading.format = fromMessage(pattern.format);
  if (pattern.rule) reading.rule = fromText(ruleMask(*pattern.rule));
  if (pattern.ruleRefusal) reading.ruleRefusal = fromError(*pattern.ruleRefusal);
  if (pattern.k) reading.k = fromBig(*pattern.k);
  reading.position = fromPoint(pattern.x, pattern.y);
  reading.title = fromText(pattern.title);
  return reading;
}

js::MapPair fromMaps(const MapPair& maps) { return {fromGrid(maps.a), fromGrid(maps.b)}; }

// `like` is a map of the size that an output would have.
Outcome<Identification> identifyText(const js::Text& text, const std::optional<js::Cells>& like) {
  const Result<Bytes> bytes = toBytes(text);
  if (!bytes) return bytes.error();
  const Result<BitGrid> map = like ? toBoard(*like) : BitGrid();
  if (!map) return map.error();

  const auto [pattern, sample, kind] = identify(bytes->text(), *map);
  Identification found;
  if (kind == Identity::Kind::kMines) {
    if (!sample) return sample.error();
    found.maps = fromMaps(sample->maps);
    if (!sample->output.empty()) found.output = fromText(sample->output);
    return found;
  }
  found.isOutput = kind == Identity::Kind::kOutput;
  if (!pattern && !found.isOutput) return pattern.error();
  if (pattern) found.pattern = fromPattern(*pattern);
  return found;
}

Outcome<PatternReading> patternReading(const js::Text& text) {
  const Result<Pattern> pattern = readWith(readPattern, text);
  if (!pattern) return pattern.error();
  return fromPattern(*pattern);
}

Outcome<RuleSpellings> ruleSpellings(const js::Text& text) {
  const Result<Rule> rule = readWith(readRule, text);
  if (!rule) return rule.error();
  return RuleSpellings{fromText(ruleMask(*rule)),       fromText(ruleName(*rule)),
                       fromText(ruleGolly(*rule)),      fromText(ruleOddRule(*rule)),
                       fromText(rulePolynomial(*rule)), fromText(ruleElementary(*rule))};
}

Outcome<js::BigInt> numberReading(const js::Text& text, bool isCoordinate) {
  const Result<Big> value = readWith(isCoordinate ? readCoordinate : readK, text);
  if (!value) return value.error();
  return fromBig(*value);
}

Outcome<js::String> patternText(const PatternToWrite& pattern) {
  const Result<BitGrid> cells = toGrid(pattern.cells);
  if (!cells) return cells.error();
  if (!pattern.asRle && !pattern.k) return fromText(writeRows(*cells));
  const Result<Rule> rule = readWith(readRule, pattern.rule);
  if (!rule) return rule.error();
  const Big x = toBig(pattern.position.x);
  const Big y = toBig(pattern.position.y);
  const Big k = pattern.k ? toBig(*pattern.k) : Big();
  if (pattern.asRle) return fromText(writeRle(*cells, *rule, x, y, pattern.k ? &k : nullptr));
  return fromText(writeRowsHeading(*rule, k, x, y) + writeRows(*cells));
}

Outcome<js::Cells> mapReading(const js::Text& text) {
  const Result<BitGrid> map = readWith(readMap, text);
  if (!map) return map.error();
  return fromGrid(*map);
}

Outcome<js::MapPair> mapPairReading(const js::MinesQuestion& question) {
  const Result<MapPair> maps = toMapPair(question);
  if (!maps) return maps.error();
  return fromMaps(*maps);
}

Outcome<js::String> mapText(const js::Cells& cells) {
  const Result<BitGrid> map = toGrid(cells);
  if (!map) return map.error();
  return fromText(writeMap(*map));
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  ValueObject<PatternReading>("PatternReading")
      .field("cells", &PatternReading::cells)
      .field("format", &PatternReading::format)
      .field("rule", &PatternReading::rule)
      .field("ruleRefusal", &PatternReading::ruleRefusal)
      .field("k", &PatternReading::k)
      .field("position", &PatternReading::position)
      .field("title", &PatternReading::title);
  ValueObject<Identification>("Identification")
      .field("pattern", &Identification::pattern)
      .field("maps", &Identification::maps)
      .field("output", &Identification::output)
      .field("isOutput", &Identification::isOutput);
  ValueObject<RuleSpellings>("RuleSpellings")
      .field("mask", &RuleSpellings::mask)
      .field("name", &RuleSpellings::name)
      .field("golly", &RuleSpellings::golly)
      .field("oddRule", &RuleSpellings::oddRule)
      .field("polynomial", &RuleSpellings::polynomial)
      .field("elementary", &RuleSpellings::elementary);
  ValueObject<PatternToWrite>("PatternToWrite")
      .field("cells", &PatternToWrite::cells)
      .field("position", &PatternToWrite::position)
      .field("rule", &PatternToWrite::rule)
      .field("k", &PatternToWrite::k)
      .field("asRle", &PatternToWrite::asRle);
  bind("identify", &identifyText);
  bind("readPattern", &patternReading);
  bind("readRule", &ruleSpellings);
  bind("readWhole", &numberReading);
  bind("writePattern", &patternText);
  bind("readMap", &mapReading);
  bind("readMines", &mapPairReading);
  bind("writeMap", &mapText);
}

}  // namespace oddgrid::bindings
