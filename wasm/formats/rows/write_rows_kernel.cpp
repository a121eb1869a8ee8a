#include "formats/rows/write_rows.hpp"
#include "formats/text/char_lanes.hpp"

namespace oddgrid {
namespace {

using formats::CharLanes;
using formats::kLanes;

std::string writeCells(const BitGrid& grid, char live) {
  const std::size_t width = grid.width();
  const std::size_t size = (width + 1) * grid.height();
  // Each row's last store spills into the next row, which then overwrites it.
  std::string text(size + kLanes, '\0');
  const CharLanes deads = formats::splat('.');
  const CharLanes toLive = deads ^ formats::splat(live);
  char* out = text.data();
  for (int y = 0; y < grid.height(); ++y, out += width + 1) {
    const char* const row = reinterpret_cast<const char*>(grid.row(y));
    for (std::size_t x = 0; x < width; x += kLanes) {
      const auto bits = loadUnaligned<std::uint16_t>(row + x / 8);
      storeUnaligned(out + x, deads ^ (formats::spreadBits(bits) & toLive));
    }
    out[width] = '\n';
  }
  text.resize(size);
  return text;
}

}  // namespace

std::string writeRows(const BitGrid& cells) { return writeCells(cells, 'o'); }

std::string writeMap(const BitGrid& map) { return writeCells(map, 'X'); }

}  // namespace oddgrid
