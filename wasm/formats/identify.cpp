#include "formats/identify.hpp"

#include "formats/map/answer.hpp"
#include "formats/rows/size_line.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

using Kind = Identity::Kind;

// For a text that no reader takes whole, the symbols outside its prose tell what was meant.
Kind resemblance(std::string_view bytes, bool hasMaps) {
  Source source(bytes, kBadMap);
  if (!source.open()) return Kind::kPattern;
  int minesLead = 0;
  bool hasCells = false;
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = takeLine(rest);
    if (isTitle(line)) continue;
    hasCells = hasCells || hasAnyOf(line, "Xx*.01");
    for (const char c : line) minesLead += isOneOf(c, "Xx*") ? 1 : isOneOf(c, "oO#$=") ? -1 : 0;
  }
  if (!hasCells || minesLead < 0) return Kind::kPattern;
  if (std::string_view text = belowTitles(source.text());
      takeSizeLine(text, Puzzle::kMines).isSure())
    return Kind::kMines;
  return hasMaps ? Kind::kOutput : Kind::kPattern;
}

Kind choose(std::string_view bytes, const Identity& read, const BitGrid& map) {
  if (map.width() == 0) {
    return read.pattern ? Kind::kPattern : read.sample ? Kind::kMines : resemblance(bytes, false);
  }
  // Two rows with a blank line between them are also an input without its size.
  const Result<BitGrid> judged = readAnswer(bytes, true);
  if (judged && (haveOneSize(*judged, map) || !read.sample)) return Kind::kOutput;
  if (read.sample) return Kind::kMines;
  if (read.pattern && !read.pattern->mayBeMap) return Kind::kPattern;
  if (guessAnswer(bytes, map).width() > 0) return Kind::kOutput;
  return read.pattern && read.pattern->k ? Kind::kPattern : resemblance(bytes, true);
}

}  // namespace
}  // namespace formats

Identity identify(std::string_view bytes, const BitGrid& map) {
  Identity read{readPattern(bytes), readMinesSample(bytes)};
  read.kind = formats::choose(bytes, read, map);
  return read;
}

}  // namespace oddgrid
