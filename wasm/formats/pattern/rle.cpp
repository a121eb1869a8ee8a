#include <algorithm>
#include <array>
#include <bit>

#include "base/limits.hpp"
#include "formats/pattern/forms.hpp"
#include "formats/pattern/plain_runs.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid::formats {
namespace {

constexpr bool isState(char c) { return c >= 'A' && c <= 'X'; }

bool isRleHeader(std::string_view line) {
  if (!take(line, "x")) return false;
  takeWhile(line, " \t");
  return peek(line) == '=';
}

class RleReader {
 public:
  explicit RleReader(Draft& draft) : draft_(draft), source_(draft.source) {}

  bool read(Lines comments, Lines lines) {
    for (const std::string_view comment : comments) noteComment(trim(comment));
    std::string_view first = trim(lines[0]);
    const char* const header = findRleHeader(first);
    hasHeader_ = header != nullptr;
    if (hasHeader_) first = between(header, endOf(first));
    const std::string_view start = first;
    if (hasHeader_ && !takeHeader(first)) return false;
    if (!readRuns(withFirst(first, lines.subspan(1)))) return false;
    if (!hasRuns_ && width_ > 0) return source_.fail(start, "read.noRuns");
    for (std::string_view line : lines) {
      if (take(line, "#oddgrid ")) draft_.noteSetting(line, false);
    }
    draft_.pattern.cells = cropped();
    return true;
  }

 private:
  void noteComment(std::string_view line) {
    if (take(line, "#cxrle")) {
      while (!line.empty() && !takeLabel(line, "pos")) line.remove_prefix(1);
      if (!line.empty()) draft_.position = line;
      return;
    }
    if (peek(line) != '#' || line.size() < 3) return;
    const std::string_view text = trim(between(line.data() + 2, endOf(line)));
    if (isOneOf(line[1], "Cc ") && !(headerHasRule_ && startsWith(text, "rule"))) {
      draft_.noteSetting(text, true);
    }
    if (isLetter(line[2]) && (line[1] != 'r' || !hasAnyOf(text, "/"))) return;
    if (line[1] == 'N') draft_.offerTitle(text);
    // `#R` is a position in some files and a rule in others.
    const bool isRule = line[1] == 'r' || (line[1] == 'R' && !hasOnly(text, "0123456789+- \t"));
    if (isRule && !headerHasRule_) draft_.rule = text;
  }

  bool takeSide(std::string_view& line, const char* name, int& side) {
    const std::string_view start = line;
    const std::int64_t count = takeLabel(line, name) ? takeCount(line) : -1;
    if (count < 0) return source_.fail(line, "read.rleHeader");
    if (count > kMaxSide) return source_.failTooLarge(start);
    side = static_cast<int>(count);
    takeWhile(line, " \t,;");
    return true;
  }

  // The runs may go on from the header's own line, where a page has lost the line breaks.
  bool takeHeader(std::string_view& line) {
    if (!takeSide(line, "x", width_) || !takeSide(line, "y", height_)) return false;
    if (takeLabel(line, "rule")) {
      const char* const rule = line.data();
      takeUntil(line, " \t$!");
      if (isOneOf(peek(line), "$!")) return source_.fail(line, "read.runsInHeader");
      while (skipBlanks(line), !line.empty()) {
        std::string_view rest = line;
        const std::string_view word = takeUntil(rest, " \t");
        if (hasAnyOf(word, "$!") || (hasOnly(word, "0123456789bo") && !isDigit(word.back()))) break;
        line = rest;
      }
      const std::string_view spelling = trim(between(rule, line.data()), " \t,;");
      headerHasRule_ = !spelling.empty();
      if (headerHasRule_) draft_.rule = spelling;
    }
    return true;
  }

  // runs = {[count] (cell | "$")} ["!"]. A line may break anywhere, even within a count.
  bool readRuns(Lines lines) {
    int count = 0;
    const char* counted = nullptr;
    const auto end = [&] {
      return counted == nullptr || source_.fail({counted, 1}, "read.loneCount");
    };
    for (std::string_view rest : lines) {
      rest = trim(rest);
      if (peek(rest) == '#') {
        noteComment(rest);
        continue;
      }
      for (const char* const start = rest.data(); !rest.empty(); rest.remove_prefix(1)) {
        if (counted == nullptr) takePlain(rest);
        if (rest.empty()) break;
        const char& c = rest[0];
        if (c == ' ' || c == '\t') continue;
        hasRuns_ = true;
        if (c == '!') return end();
        if (isDigit(c)) {
          if (counted != nullptr && &c != start && !isDigit((&c)[-1])) return end();
          if (counted == nullptr) counted = &c;
          count = std::min(count * 10 + (c - '0'), kMaxSide + 1);
          continue;
        }
        const std::string_view run = between(counted == nullptr ? &c : counted, &c + 1);
        if (!readRun(run, counted == nullptr ? 1 : count, rest)) return false;
        counted = nullptr;
        count = 0;
      }
    }
    return end();
  }

  void takePlain(std::string_view& rest) {
    if (y_ == kMaxSide) return;
    const int x = takePlainRuns(rest, x_, row());
    if (x > x_) reach(x);
  }

  // `rest` starts at the run's last character.
  bool readRun(std::string_view run, int length, std::string_view rest) {
    const char c = rest[0];
    if (length == 0) return source_.fail(run, "read.emptyRun");
    if (c == '$') {
      x_ = 0;
      y_ += length;
      return y_ <= kMaxSide || source_.failTooLarge(run);
    }
    // Golly reads p to y as live too, unless they start the name of a higher state.
    const bool live = c == 'A' || c == 'o' || (c > 'o' && c <= 'y' && !isState(peek(rest, 1)));
    if (!live && c != 'b' && c != '.') return refuseLetter(rest);
    if (x_ + length > kMaxSide || y_ == kMaxSide) return source_.failTooLarge(run);
    for (int x = x_; live && x < x_ + length; ++x) row()[x / 64] |= BitGrid::Word{1} << (x % 64);
    reach(x_ + length);
    return true;
  }

  void reach(int x) {
    x_ = x;
    hasRuns_ = true;
    if (hasHeader_) return;
    width_ = std::max(width_, x_);
    height_ = y_ + 1;
  }

  BitGrid::Word* row() {
    if (y_ >= std::ssize(rows_)) rows_.resize(y_ + 1);
    return rows_[y_].data();
  }

  // As in Golly, live cells may lie outside the header's rectangle.
  BitGrid cropped() {
    for (int y = 0; y < std::ssize(rows_); ++y) {
      for (int word = 0; word < std::ssize(rows_[y]); ++word) {
        if (rows_[y][word] == 0) continue;
        width_ = std::max(width_, 64 * word + static_cast<int>(std::bit_width(rows_[y][word])));
        height_ = std::max(height_, y + 1);
      }
    }
    BitGrid cells(std::max(width_, 1), std::max(height_, 1));
    rows_.resize(cells.height());
    for (int y = 0; y < cells.height(); ++y)
      std::copy_n(rows_[y].data(), cells.stride(), cells.row(y));
    return cells;
  }

  bool refuseLetter(std::string_view text) {
    if (isState(text[0]) || (text[0] > 'o' && text[0] <= 'y')) {
      return source_.failAs(kUnsupportedFormat, {text.data(), 1}, "read.manyStates");
    }
    return source_.failAtFirst(text, "read.notRle");
  }

  Draft& draft_;
  Source& source_;
  // The width is known only at the end, so these have room for any.
  std::vector<std::array<BitGrid::Word, kMaxSide / 64 + 1>> rows_;
  int x_ = 0;
  int y_ = 0;
  int width_ = 0;
  int height_ = 0;
  bool hasHeader_ = false;
  bool headerHasRule_ = false;
  bool hasRuns_ = false;
};

}  // namespace

const char* findRleHeader(std::string_view line) {
  if (isRleHeader(line) && !isName(line)) return line.data();
  for (; takeUntil(line, "xX"), !line.empty(); line.remove_prefix(1)) {
    std::string_view rest = line;
    if (!takeLabel(rest, "x") || takeCount(rest) < 0) continue;
    takeWhile(rest, " ,");
    if (isRleHeader(line) && takeLabel(rest, "y")) return line.data();
  }
  return nullptr;
}

// Without a header, rows with one slip can be valid RLE that means something else. So it takes
// two kinds of sign, or one sign in a text that is a single line.
bool looksLikeRle(Lines lines) {
  constexpr const char* kRunSigns = "bA23456789";
  lines = trim(lines);
  std::string_view text = spanOf(lines);
  const std::string_view line = trim(lines[0]);
  const bool isOneLine = lines.size() == 1;
  if (!hasAnyOf(line, kRunSigns) && !hasAnyOf(line, "$!")) return false;
  const std::string_view runs = takeUntil(text, "!");
  const bool hasEnd = take(text, "!");
  const bool hasRowEnd = hasAnyOf(runs, "$");
  const int signs = (hasEnd ? 1 : 0) + (hasRowEnd ? 1 : 0) + (hasAnyOf(runs, kRunSigns) ? 1 : 0);
  if (signs >= 2) return true;
  if (hasEnd) return hasOnly(text, kBlanks) && isOneLine;
  return isOneLine && hasOnly(line, hasRowEnd ? "01o.$" : "0123456789bo");
}

bool readRle(Draft& draft, Lines comments, Lines lines) {
  draft.pattern.format = "read.rle";
  return RleReader(draft).read(comments, lines);
}

}  // namespace oddgrid::formats
