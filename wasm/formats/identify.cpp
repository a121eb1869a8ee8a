#include "formats/identify.hpp"

#include "formats/map/answer.hpp"
#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

using Kind = Identity::Kind;

// For a text that no reader takes whole, the symbols outside its prose tell what was meant.
Kind resemblance(std::string_view bytes, const Identity& read, bool hasMaps) {
  Source source(bytes, kBadMap);
  if (!source.open()) return Kind::kPattern;
  int minesLead = 0;
  bool hasCells = false;
  bool hasName = false;
  for (const std::string_view line : source.lines) {
    hasName = hasName || isName(line);
    if (isTitle(line) || isName(line)) continue;
    hasCells = hasCells || hasAnyOf(line, "Xx*.01");
    for (const char c : line) minesLead += isOneOf(c, "Xx*") ? 1 : isOneOf(c, "oO#$=") ? -1 : 0;
  }
  if (!hasCells || minesLead < 0) return Kind::kPattern;
  Reading sized(source, Puzzle::kMines, belowHeadings(source.lines));
  takeSize(sized);
  const bool hasSize = sized.size && (sized.size->height > 1 || sized.size->width > 1);
  const bool gotFurther = !read.pattern && read.sample.error().line > read.pattern.error().line;
  if (hasSize || (hasName && gotFurther)) return Kind::kMines;
  return hasMaps && !(hasName && read.pattern) ? Kind::kOutput : Kind::kPattern;
}

Kind choose(std::string_view bytes, const Identity& read, const BitGrid& map) {
  if (map.width() == 0) {
    return read.pattern  ? Kind::kPattern
           : read.sample ? Kind::kMines
                         : resemblance(bytes, read, false);
  }
  // Two rows with a blank line between them are also an input without its size.
  const Result<BitGrid> judged = readAnswer(bytes, true);
  if (judged && (haveOneSize(*judged, map) || !read.sample)) return Kind::kOutput;
  if (read.sample) return Kind::kMines;
  if (read.pattern && !read.pattern->mayBeMap) return Kind::kPattern;
  if (guessAnswer(bytes, map).width() > 0) return Kind::kOutput;
  return read.pattern && read.pattern->k ? Kind::kPattern : resemblance(bytes, read, true);
}

}  // namespace
}  // namespace formats

Identity identify(std::string_view bytes, const BitGrid& map) {
  Identity read{readPattern(bytes), readMinesSample(bytes)};
  read.kind = formats::choose(bytes, read, map);
  return read;
}

}  // namespace oddgrid
