#include <algorithm>

#include "base/limits.hpp"
#include "formats/pattern/forms.hpp"

namespace oddgrid::formats {
namespace {

// The coordinates met so far along one axis.
struct Extent {
  std::int64_t low = 2 * kHugeCount;
  std::int64_t high = -2 * kHugeCount;

  // False once they no longer fit in a pattern.
  bool include(std::int64_t coordinate) {
    low = std::min(low, coordinate);
    high = std::max(high, coordinate);
    return high - low < kMaxSide;
  }
  int size() const { return static_cast<int>(high - low) + 1; }
};

// Life 1.05 places blocks of rows, and Life 1.06 single cells.
class LifeReader {
 public:
  LifeReader(Draft& draft, bool hasBlocks)
      : draft_(draft), source_(draft.source), hasBlocks_(hasBlocks) {}

  bool read(Lines lines) {
    // The first pass finds the rectangle, and the second fills it.
    if (!readLines(lines)) return false;
    if (across_.low > across_.high) place({}, 0, 0, false);
    Pattern& pattern = draft_.pattern;
    pattern.cells = BitGrid(across_.size(), down_.size());
    pattern.x = across_.low;
    pattern.y = down_.low;
    filling_ = true;
    return readLines(lines);
  }

 private:
  bool readLines(Lines lines) {
    x_ = y_ = 0;
    for (std::string_view line : lines) {
      line = trim(line);
      if (line.empty()) continue;
      const bool ok = line[0] == '#' ? readDirective(line)
                      : hasBlocks_   ? readRow(line)
                                     : readPoint(line) && place(line, x_, y_, true);
      if (!ok) return false;
    }
    return true;
  }

  bool readDirective(std::string_view line) {
    if (std::string_view again = line; take(again, "#life")) {
      return source_.failAs(kAmbiguous, line, "read.secondPattern");
    }
    const char letter = lower(peek(line, 1));
    if (letter == 0) return true;
    const std::string_view text = trim(between(line.data() + 2, endOf(line)));
    if (letter == 'p' && hasBlocks_) {
      x_ = y_ = 0;
      return text.empty() || readPoint(text);
    }
    if (letter == 'r' && !text.empty()) draft_.rule = text;
    if (letter == 'n' && text.empty()) draft_.conway = line;
    if (letter == 'n' || letter == 'd') draft_.offerTitle(text);
    return !isOneOf(letter, ".*") || source_.failAtFirst(line, "read.notCell");
  }

  bool readRow(std::string_view line) {
    for (std::int64_t x = x_; !line.empty(); ++x, line.remove_prefix(1)) {
      if (line[0] != '.' && line[0] != '*') {
        return source_.failAtFirst(line, "read.notLifeCell");
      }
      if (!place(line, x, y_, line[0] == '*')) return false;
    }
    ++y_;
    return true;
  }

  bool readPoint(std::string_view line) {
    for (std::int64_t* const coordinate : {&x_, &y_}) {
      const std::string_view start = line;
      const bool minus = !take(line, "+") && take(line, "-");
      const std::int64_t size = takeCount(line);
      if (size == kHugeCount) {
        return source_.failAs(kLimit, start, "read.farCell");
      }
      const bool parted = !takeWhile(line, " \t,;").empty();
      if (size < 0 || (coordinate == &x_ ? !parted : !line.empty())) {
        return source_.fail(line, "read.notPoint");
      }
      *coordinate = minus ? -size : size;
    }
    return true;
  }

  bool place(std::string_view about, std::int64_t x, std::int64_t y, bool live) {
    if (!filling_) return (across_.include(x) && down_.include(y)) || source_.failTooLarge(about);
    if (live) {
      draft_.pattern.cells.set(static_cast<int>(x - across_.low), static_cast<int>(y - down_.low));
    }
    return true;
  }

  Draft& draft_;
  Source& source_;
  bool hasBlocks_;
  bool filling_ = false;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  Extent across_;
  Extent down_;
};

}  // namespace

bool readLife(Draft& draft, Lines lines) {
  const std::string_view header = trim(lines[0]);
  std::string_view version = header;
  take(version, "#life");
  skipBlanks(version);
  const bool hasBlocks = take(version, "1.05");
  if ((!hasBlocks && !take(version, "1.06")) || !hasOnly(version, " \t,;")) {
    return draft.source.failAs(kUnsupportedFormat, header, "read.lifeVersion");
  }
  draft.pattern.format = hasBlocks ? "read.life105" : "read.life106";
  return LifeReader(draft, hasBlocks).read(lines.subspan(1));
}

}  // namespace oddgrid::formats
