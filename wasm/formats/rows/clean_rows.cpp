#include "formats/rows/clean_rows.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace oddgrid::formats {

bool readCleanRows(std::string_view bytes, char live, const char* marks, BitGrid& grid) {
  if (bytes.size() > kMaxTextBytes) return false;
  take(bytes, "\xEF\xBB\xBF");
  const char second = peek(bytes, 1);
  const bool hasGaps = second != '/' && isOneOf(second, marks);
  const Spelling spelling{live, live == '1' ? '0' : '.', hasGaps ? second : '\0'};
  // A loop that prints each cell and a space leaves one at the end of the row.
  const char* const ends = second == ' ' && hasGaps ? "\r\n " : "\r\n";
  while (!bytes.empty() && isOneOf(bytes.back(), ends)) bytes.remove_suffix(1);

  const char inRow[] = {spelling.live, spelling.dead, spelling.gap, 0};
  std::string_view rest(bytes.data(), std::min<std::size_t>(bytes.size(), 2 * kMaxSide + 2));
  const std::size_t length = endOf(trim(takeWhile(rest, inRow), " ")) - bytes.data();
  if (!rest.empty() && !takeAny(rest, "\n|\r\n") && !(isOneOf('/', marks) && take(rest, "/"))) {
    return false;
  }
  const std::size_t pitch = rest.data() - bytes.data();
  const std::size_t width = hasGaps ? (length + 1) / 2 : length;
  if (width == 0 || width > kMaxSide || (bytes.size() - length) % pitch != 0) return false;
  const std::size_t height = (bytes.size() - length) / pitch + 1;
  if (height > kMaxSide) return false;

  grid = BitGrid(static_cast<int>(width), static_cast<int>(height));
  for (int y = 0; y < grid.height(); ++y) {
    const char* const row = bytes.data() + y * pitch;
    if (!packRow({row, length}, spelling, grid.row(y))) return false;
    for (std::size_t at = length; at < pitch && y + 1 < grid.height(); ++at) {
      if (row[at] != bytes[at]) return false;
    }
  }
  return true;
}

}  // namespace oddgrid::formats
