#include <algorithm>

#include "base/limits.hpp"
#include "formats/pattern/forms.hpp"
#include "formats/rows/size_line.hpp"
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

  bool read(std::string_view comments, std::string_view text) {
    while (!comments.empty()) noteComment(trim(takeLine(comments)));
    const std::string_view start = text;
    hasHeader_ = isRleHeader(text);
    if (hasHeader_ && !takeHeader(text)) return false;
    // The first pass measures, so nothing is allocated for a pattern that is refused.
    if (!readRuns(text, nullptr)) return false;
    if (!hasRuns_ && width_ > 0) return source_.fail(start, "read.noRuns");
    draft_.pattern.cells = BitGrid(std::max(width_, 1), std::max(height_, 1));
    return readRuns(text, &draft_.pattern.cells);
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
  bool takeHeader(std::string_view& text) {
    std::string_view line = takeLine(text);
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
    text = between(line.data(), endOf(text));
    return true;
  }

  bool readRuns(std::string_view text, BitGrid* cells) {
    int x = 0;
    int y = 0;
    int count = 0;
    const char* counted = nullptr;
    bool startsLine = true;
    for (; !text.empty() && text[0] != '!'; text.remove_prefix(1)) {
      const std::string_view here(text.data(), 1);
      const char c = here[0];
      if (c == '#' && startsLine) {
        const std::string_view comment = takeUntil(text, "\n");
        noteComment(trim(comment));
        if (text.empty()) break;
        continue;
      }
      if (c == '\n' || c == ' ' || c == '\t') {
        startsLine = startsLine || c == '\n';
        continue;
      }
      const bool wrapped = startsLine;
      startsLine = false;
      hasRuns_ = true;
      if (isDigit(c)) {
        if (counted == nullptr) {
          counted = text.data();
        } else if (!wrapped && !isDigit(text.data()[-1])) {
          break;
        }
        count = std::min(count * 10 + (c - '0'), kMaxSide + 1);
        continue;
      }
      const std::string_view run = counted == nullptr ? here : between(counted, endOf(here));
      const int length = counted == nullptr ? 1 : count;
      counted = nullptr;
      count = 0;
      if (length == 0) return source_.fail(run, "read.emptyRun");
      if (c == '$') {
        x = 0;
        y += length;
        if (y > kMaxSide) return source_.failTooLarge(run);
        continue;
      }
      // Golly reads p to y as live too, unless they start the name of a higher state.
      const bool live = c == 'A' || c == 'o' || (c > 'o' && c <= 'y' && !isState(peek(text, 1)));
      if (!live && c != 'b' && c != '.') return refuseLetter(text);
      if (x + length > kMaxSide || y == kMaxSide) return source_.failTooLarge(run);
      if (live && cells != nullptr) {
        for (int i = 0; i < length; ++i) cells->set(x + i, y);
      }
      x += length;
      // As in Golly, live cells may lie outside the header's rectangle.
      if (live || !hasHeader_) {
        width_ = std::max(width_, x);
        height_ = std::max(height_, y + 1);
      }
    }
    hasRuns_ = hasRuns_ || !text.empty();
    return counted == nullptr || source_.fail({counted, 1}, "read.loneCount");
  }

  bool refuseLetter(std::string_view text) {
    if (isState(text[0]) || (text[0] > 'o' && text[0] <= 'y')) {
      return source_.failAs(kUnsupportedFormat, {text.data(), 1}, "read.manyStates");
    }
    return source_.failAtFirst(text, "read.notRle");
  }

  Draft& draft_;
  Source& source_;
  int width_ = 0;
  int height_ = 0;
  bool hasHeader_ = false;
  bool headerHasRule_ = false;
  bool hasRuns_ = false;
};

}  // namespace

const char* findRleHeader(std::string_view line) {
  if (isRleHeader(line) && !isAssignment(line)) return line.data();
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
bool looksLikeRle(std::string_view text) {
  constexpr const char* kRunSigns = "bA23456789";
  std::string_view rest = text;
  const std::string_view line = trim(takeLine(rest));
  const bool isOneLine = hasOnly(rest, kBlanks);
  if (std::string_view rows = text; takeSizeLine(rows, Puzzle::kXorLife).present()) return false;
  if (!hasAnyOf(line, kRunSigns) && !hasAnyOf(line, "$!")) return false;
  const std::string_view runs = takeUntil(text, "!");
  const bool hasEnd = take(text, "!");
  const bool hasRowEnd = hasAnyOf(runs, "$");
  const int signs = (hasEnd ? 1 : 0) + (hasRowEnd ? 1 : 0) + (hasAnyOf(runs, kRunSigns) ? 1 : 0);
  if (signs >= 2) return true;
  if (hasEnd) return hasOnly(text, kBlanks) && isOneLine;
  return isOneLine && hasOnly(line, hasRowEnd ? "01o.$" : "0123456789bo");
}

bool readRle(Draft& draft, std::string_view comments, std::string_view text) {
  draft.pattern.format = "read.rle";
  return RleReader(draft).read(comments, text);
}

}  // namespace oddgrid::formats
