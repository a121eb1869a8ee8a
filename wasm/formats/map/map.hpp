#pragma once

#include <string>
#include <string_view>

#include "base/bit_grid.hpp"
#include "base/result.hpp"
#include "formats/rows/reading.hpp"

namespace oddgrid {

// Two mine maps of one size.
struct MapPair {
  BitGrid a;
  BitGrid b;
};

// An input, and what follows it.
struct MinesSample {
  MapPair maps;
  // In UTF-8, as it was typed, and not yet read. Empty when there is none.
  std::string output;
};

Result<BitGrid> readMap(std::string_view bytes);

// The contest's input: `n m`, A's rows, then B's. A labelled output below it is left out.
Result<MapPair> readMines(std::string_view bytes);

// The same, but whatever follows B is its output, with a label or without.
Result<MinesSample> readMinesSample(std::string_view bytes);

bool haveOneSize(const BitGrid& a, const BitGrid& b);
// Names the two sizes.
Message unlikeMaps(const MapPair& maps);

namespace formats {

// These read all of the lines as one map.
bool parseMap(Reading reading, BitGrid& map);
bool parseOnlyMap(Source& source, BitGrid& map);

}  // namespace formats
}  // namespace oddgrid
