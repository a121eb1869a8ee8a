#include "formats/map/map.hpp"

#include "base/limits.hpp"
#include "formats/map/pair.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/rows/sample.hpp"
#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

// `output` is null when only a label may start an output.
bool parseSample(Source& source, MapPair& maps, std::string* output) {
  std::string_view printed;
  if (!splitSample(source, printed)) return false;
  const bool mayFollow = output != nullptr && printed.data() == nullptr;
  if (!parsePair(source, maps, mayFollow ? &printed : nullptr)) return false;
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

bool parseMap(Reading reading, BitGrid& map) {
  const Lines rows = belowHeadings(reading.lines);
  if (rows.size() < reading.lines.size()) reading.title = *(rows.data() - 1);
  reading.lines = rows;
  if (!readGrid(reading)) return false;
  const Lines rest = trim(reading.lines);
  if (!rest.empty()) return reading.source->failAtFirst(trim(rest[0]), "read.afterList");
  map = std::move(reading.cells);
  return true;
}

bool parseOnlyMap(Source& source, BitGrid& map) {
  peelLayout(source.lines);
  return parseMap({source, Puzzle::kMines, source.lines}, map);
}

}  // namespace formats

using formats::Source;

Result<BitGrid> readMap(std::string_view bytes) {
  BitGrid map;
  if (formats::readCleanRows(bytes, 'X', formats::kAnyMarks, map)) return map;
  Source source(bytes, formats::kBadMap);
  if (!source.open() || !formats::parseOnlyMap(source, map)) return source.error();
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

Message unlikeMaps(const MapPair& maps) {
  return {"read.unlikeMaps",
          {{"rowsA", maps.a.height()},
           {"columnsA", maps.a.width()},
           {"rowsB", maps.b.height()},
           {"columnsB", maps.b.width()}}};
}

}  // namespace oddgrid
