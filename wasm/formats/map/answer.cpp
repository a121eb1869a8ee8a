#include "formats/map/answer.hpp"

#include "base/limits.hpp"
#include "formats/map/map.hpp"
#include "formats/rows/clean_rows.hpp"

namespace oddgrid {
namespace formats {
namespace {

// Like a contest's checker, this takes each word for a row.
bool parseJudged(Source& source, BitGrid& map) {
  const std::string_view text = trim(source.text());
  if (text.empty()) return source.fail({}, "read.noOutput");
  int width = 0;
  int height = 0;
  for (std::string_view rest = text; !rest.empty(); ++height) {
    const std::string_view row = takeWhile(rest, "X.");
    const std::string_view gap = takeWhile(rest, kBlanks);
    const bool partsCells = row.size() == 1 && !hasAnyOf(gap, "\n");
    if (!rest.empty() && (gap.empty() || partsCells)) {
      return source.failAtFirst(between(endOf(row), endOf(text)), "read.notJudgedCell");
    }
    if (row.size() > kMaxSide || height == kMaxSide) return source.failTooLarge(row);
    const int cells = static_cast<int>(row.size());
    if (height == 0) width = cells;
    if (cells != width) {
      return source.fail(row, {"read.unlikeFirst", {{"count", cells}, {"width", width}}});
    }
  }
  map = BitGrid(width, height);
  std::string_view rest = text;
  for (int y = 0; y < height; ++y, skipBlanks(rest))
    packRow(takeWhile(rest, "X."), {'X'}, map.row(y));
  return true;
}

}  // namespace
}  // namespace formats

using formats::Source;

Result<BitGrid> readAnswer(std::string_view bytes, bool strict) {
  if (BitGrid map; formats::readCleanRows(bytes, 'X', strict ? "" : formats::kAnyMarks, map))
    return map;
  Source source(bytes, formats::kBadMap,
                strict ? Source::Kind::kVerbatim : Source::Kind::kDocument);
  BitGrid map;
  if (!source.open()) return source.error();
  const std::string_view text =
      strict ? source.text() : formats::spanOf(formats::trim(source.lines));
  const auto parse = strict ? formats::parseJudged : formats::parseOnlyMap;
  if (formats::trim(text) == "-1" || parse(source, map)) return map;
  return source.error();
}

BitGrid guessAnswer(std::string_view bytes, const BitGrid& like) {
  for (const bool dropsStrayLines : {false, true}) {
    Source source(bytes, formats::kBadMap);
    if (!source.open()) break;
    const auto isStray = [](std::string_view line) { return !formats::hasOnly(line, "Xx*. \t"); };
    if (dropsStrayLines) std::erase_if(source.lines, isStray);
    if (BitGrid map; formats::parseOnlyMap(source, map) && haveOneSize(map, like)) return map;
  }
  return {};
}

}  // namespace oddgrid
