#include "formats/map/map.hpp"

#include "base/limits.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/rows/list.hpp"
#include "formats/rows/printed.hpp"
#include "formats/rows/rows.hpp"
#include "formats/rows/sample.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

// On a solved board two cells wide, `2 2` is a row.
bool settleSizeLine(Source& source, RowsReader& reader, std::string_view text, SizeLine& size) {
  const Survey& found = reader.found();
  const bool fitsBelow = found.width == 2 && (found.styles & Row::kPacked) == 0;
  if (!size.couldBeRow('8') || (found.symbols & kDot) != 0 || (!fitsBelow && found.width != 0)) {
    return true;
  }
  if (size.width == 2 && size.height == found.filled) {
    return source.failAs(kAmbiguous, size.text, "read.sizeOrRow");
  }
  size = {};
  return reader.survey(text);
}

// With no size to go by, `,,` is a row only where safe cells are left empty.
bool fillUnsized(Source& source, RowsReader& reader, int grids, BitGrid& map) {
  const Survey& found = reader.found();
  reader.keepsHollow = grids == 1 && !found.spellsDead();
  if (found.width == 0) return source.fail({}, "read.noMap");
  return reader.fill(reader.isSheet() ? found.width : found.firstWidth, reader.rowCount() / grids,
                     map);
}

// A program reads `2 2 X. .X X. ..` as it reads five lines, and some pages lose the line breaks.
void restoreLineBreaks(Source& source, std::string_view text) {
  text = trim(text);
  if (hasAnyOf(text, "\n/")) return;
  takeCount(text);
  skipBlanks(text);
  takeCount(text);
  for (const char& c : text) {
    if (c == ' ') source.overwrite(&c, '\n');
  }
}

bool parseInput(Source& source, std::string_view text, MapPair& maps) {
  const SizeLine size = takeSizeLine(text, Puzzle::kMines);
  RowsReader reader(source, Puzzle::kMines);
  if (!reader.survey(text)) return false;
  if (size.present()) {
    return reader.fitTo(size, 2) && reader.fill(size.width, size.height, maps.a) &&
           reader.fill(size.width, size.height, maps.b);
  }
  const Survey& found = reader.found();
  if (found.gaps != 1 || found.hollow > 0) {
    return source.fail(trim(text), "read.noSize");
  }
  if (2 * found.aboveGap != found.filled) {
    return source.fail(found.firstGap,
                       {"read.unlikeHalves",
                        {{"count", found.aboveGap}, {"below", found.filled - found.aboveGap}}});
  }
  return fillUnsized(source, reader, 2, maps.a) && fillUnsized(source, reader, 2, maps.b);
}

// Where the rows that the size calls for end; null without a size.
const char* endOfInput(std::string_view text) {
  const SizeLine size = takeSizeLine(text, Puzzle::kMines);
  if (!size.present()) return nullptr;
  for (int left = 2 * size.height; left > 0 && !text.empty();) {
    const std::string_view row = takeUntil(text, "\n/");
    // An empty row of a spreadsheet may be one of the map's, so where the input ends is unknown.
    if (!hasOnly(row, " \t,;")) {
      --left;
    } else if (!hasOnly(row, " ") && !hasAnyOf(text, ".")) {
      return nullptr;
    }
    if (!text.empty()) text.remove_prefix(1);
  }
  return text.data();
}

// `output` is null when only a label may start an output.
bool parseSample(Source& source, MapPair& maps, std::string* output) {
  std::string_view text = source.text();
  std::string_view printed;
  if (!splitSample(source, text, printed)) return false;
  text = belowTitles(text);
  restoreLineBreaks(source, text);
  simplifyRows(source, text);
  if (!parseInput(source, text, maps)) {
    const char* const end = endOfInput(text);
    if (output == nullptr || printed.data() != nullptr || end == nullptr) return false;
    if (!parseInput(source, between(text.data(), end), maps)) return false;
    printed = trim(between(end, endOf(text)));
  }
  if (output != nullptr && !printed.empty()) *output = source.verbatim(printed);
  return true;
}

bool readCleanMines(std::string_view bytes, MapPair& maps) {
  if (bytes.size() > kMaxTextBytes) return false;
  take(bytes, "\xEF\xBB\xBF");
  const std::int64_t height = takeCount(bytes);
  const std::int64_t width = take(bytes, " ") ? takeCount(bytes) : -1;
  if (!takeAny(bytes, "\n|\r\n") || height < 1 || height > kMaxSide) return false;
  std::string_view rest = bytes;
  const std::uint64_t half = (takeLine(rest).size() + 1) * static_cast<std::uint64_t>(height);
  if (bytes.size() <= half || bytes[half - 1] != '\n') return false;
  const auto readHalf = [&](const char* begin, const char* end, BitGrid& map) {
    return readCleanRows(between(begin, end), 'X', " ", map) && map.width() == width &&
           map.height() == height;
  };
  const char* const middle = bytes.data() + half;
  return readHalf(bytes.data(), middle, maps.a) && readHalf(middle, endOf(bytes), maps.b);
}

}  // namespace

std::string_view belowTitles(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const bool isList = findList(rest) != nullptr;
    const std::string_view line = takeLine(rest);
    if (!isList && (isTitle(line) || isAssignment(line))) {
      text = rest;
    } else if (!hasOnly(line, " \t,;")) {
      break;
    }
  }
  return text;
}

bool parseMap(Source& source, BitGrid& map) {
  std::string_view text = belowTitles(source.text());
  RowsReader reader(source, Puzzle::kMines);
  if (const char* const list = findList(trim(text))) {
    std::string_view rest = between(list, endOf(text));
    if (!takeList(source, rest, text)) return false;
    takeWhile(rest, " \t\n,;)");
    if (!rest.empty()) return source.failAtFirst(rest, "read.afterList");
  } else {
    if (!blankTableLabels(source, text, Puzzle::kMines)) return false;
    simplifyRows(source, text);
  }
  std::string_view below = text;
  SizeLine size = peek(text) == '/' ? SizeLine{} : takeSizeLine(below, Puzzle::kMines);
  if (!reader.survey(below) || !settleSizeLine(source, reader, text, size)) return false;
  if (size.present()) return reader.fitTo(size, 1) && reader.fill(size.width, size.height, map);

  // One more safe row changes a map's sum, so padding must not pass for one.
  const Survey& found = reader.found();
  const bool isNumbered = (found.symbols & (kOne | kNumber)) != 0;
  const bool hasTitle = text.data() != source.text().data();
  if (reader.isSheet() && !found.spellsDead() &&
      ((found.hollow > 0 && (isNumbered || hasTitle)) || (found.hasEmptyColumn && isNumbered))) {
    return source.failAs(kAmbiguous, text, "read.emptyOrLayout");
  }
  return fillUnsized(source, reader, 1, map);
}

}  // namespace formats

using formats::Source;

Result<BitGrid> readMap(std::string_view bytes) {
  BitGrid map;
  if (formats::readCleanRows(bytes, 'X', formats::kAnyMarks, map)) return map;
  Source source(bytes, formats::kBadMap);
  if (!source.open() || !formats::parseMap(source, map)) return source.error();
  return map;
}

Result<MapPair> readMines(std::string_view bytes) {
  MapPair maps;
  if (formats::readCleanMines(bytes, maps)) return maps;
  Source source(bytes, formats::kBadMap);
  if (!source.open() || !formats::parseSample(source, maps, nullptr)) return source.error();
  return maps;
}

Result<MinesSample> readMinesSample(std::string_view bytes) {
  MinesSample sample;
  if (formats::readCleanMines(bytes, sample.maps)) return sample;
  Source source(bytes, formats::kBadMap);
  if (source.open() && formats::parseSample(source, sample.maps, &sample.output)) return sample;
  return source.error();
}

bool haveOneSize(const BitGrid& a, const BitGrid& b) {
  return a.width() == b.width() && a.height() == b.height();
}

}  // namespace oddgrid
