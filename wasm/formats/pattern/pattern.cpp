#include "formats/pattern/pattern.hpp"

#include <algorithm>
#include <utility>

#include "formats/pattern/forms.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/rows/sample.hpp"
#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

bool isLifeHeader(std::string_view line) {
  if (!take(line, "#life")) return false;
  skipBlanks(line);
  return take(line, "1.");
}

// `!o.` is a mistyped row rather than a comment.
bool isCellsComment(std::string_view line) {
  skipBlanks(line);
  return take(line, "!") && (line.empty() || !hasOnly(line, ".oOxX*#01_/"));
}

// Notes what the first line says, if it is a comment, a setting or a heading.
bool noteHeading(Draft& draft, Lines lines) {
  std::string_view text = trim(lines[0]);
  const bool isComment = isCellsComment(text);
  if (take(text, "#r ")) {
    draft.rule = trim(text, " \t,;");
    return true;
  }
  takeAny(text, "#n |#c ");
  takeWhile(text, "!# \t");
  if (draft.noteSetting(text, isComment)) return true;
  if (!isComment && !startsWithHeading(lines)) return false;
  if (!isComment) draft.noteWords(text);
  takeLabel(text, "name");
  if (!isName(lines[0])) draft.offerTitle(text);
  return true;
}

// The lines from the one that tells the form. Those such as `#.#` and the `3)` of an example are
// passed too, though they may turn out to be rows. `draft` is a copy, so nothing is noted yet.
Lines findStart(Draft draft, Lines lines) {
  for (; !lines.empty(); lines = lines.subspan(1)) {
    std::string_view line = trim(lines[0], " \t,;\"");
    if (isLifeHeader(line) || startsWith(line, "[m2]|#mcell")) break;
    if (isEmptyLine(lines[0]) || peek(line) == '#' || isCellsComment(line)) continue;
    if (findList(lines) != nullptr || findRleHeader(line) != nullptr) break;
    const bool isExampleNumber = takeCount(line) >= 0 && line == ")";
    if (!isExampleNumber && !noteHeading(draft, lines)) break;
  }
  return lines;
}

// tail = {K | setting} ["Returns:" prose], where the prose holds no other example
bool readListTail(Draft& draft, Lines lines) {
  bool isProse = false;
  for (std::string_view rest : lines) {
    const char* const start = rest.data();
    const bool wasProse = isProse;
    std::string_view text = rest;
    while (takeUntil(rest, "Rr"), !rest.empty()) {
      const std::string_view word = rest.substr(0, 1);
      if (!takeLabel(rest, "returns")) {
        rest.remove_prefix(1);
      } else if (std::exchange(isProse, true)) {
        return draft.source.failAs(kAmbiguous, word, "read.secondExample");
      } else {
        text = between(start, word.data());
      }
    }
    text = trim(text.substr(0, text.find("//")), " \t,;\"");
    // The end of a call such as countAliveCells({"o"}, 3).
    if (!hasAnyOf(text, "(")) text = trim(text, " )");
    if (wasProse || text.empty() || draft.noteSetting(text, false)) continue;
    if (isLetter(text[0])) return draft.source.fail(text, "read.afterList");
    draft.offerK(text);
  }
  return true;
}

bool readCells(Draft& draft, Reading& reading) {
  if (!readGrid(reading)) return false;
  Pattern& pattern = draft.pattern;
  pattern.cells = std::move(reading.cells);
  pattern.format = reading.isCellsFile ? "read.cells" : reading.format;
  pattern.mayBeMap = !reading.isCellsFile && (reading.live == 0 || isOneOf(reading.live, "Xx*1"));
  if (!reading.k.empty()) draft.offerK(reading.k);
  return readListTail(draft, reading.lines);
}

bool startsWithSize(Reading reading) { return takeSize(reading); }

// Settings may stand above the rows, under their size, and below them.
bool readRows(Draft& draft, Lines lines) {
  Reading reading(draft.source, Puzzle::kXorLife, lines);
  for (Lines rest; rest = dropEmptyAbove(lines), !rest.empty() && noteHeading(draft, rest);) {
    reading.isCellsFile = reading.isCellsFile || isCellsComment(rest[0]);
    reading.title = rest[0];
    lines = rest.subspan(1);
  }
  LineList rows;
  for (const std::string_view& line : lines) {
    if (!(reading.isCellsFile && isCellsComment(line) && noteHeading(draft, {&line, 1}))) {
      rows.push_back(line);
    }
  }
  for (Lines rest;
       rest = dropEmptyBelow(rows), !rest.empty() && draft.noteSetting(rest.back(), false);) {
    rows.resize(rest.size() - 1);
  }
  reading.lines = rows;
  if (startsWithSize(reading)) {
    const Lines below = dropEmptyAbove(dropEmptyAbove(rows).subspan(1));
    if (!below.empty() && draft.noteSetting(below[0], false)) rows.erase(rows.end() - below.size());
    reading.lines = rows;
  }
  return readCells(draft, reading);
}

// Pattern files say what they are. Any other text is a grid.
bool readAnyForm(Draft& draft, Lines all) {
  const Lines lines = findStart(draft, all);
  if (lines.empty()) return readRows(draft, all);
  const std::string_view line = trim(lines[0]);
  if (isLifeHeader(line)) return readLife(draft, lines);
  if (startsWith(line, "[m2]|#mcell")) {
    const char* const message = line[0] == '[' ? "read.macrocell" : "read.mcell";
    return draft.source.failAs(kUnsupportedFormat, line, message);
  }
  Reading reading(draft.source, Puzzle::kXorLife, lines);
  const char* const list = findList(lines);
  const char* const start = list != nullptr ? list : findRleHeader(line);
  if (start == nullptr && (startsWithSize(reading) || !looksLikeRle(lines)))
    return readRows(draft, all);

  const Lines above = all.first(all.size() - lines.size());
  for (const std::string_view& each : above) {
    // RLE has comments of its own.
    if (list != nullptr || peek(trim(each)) != '#') noteHeading(draft, {&each, 1});
  }
  if (start != nullptr) draft.noteWords(between(line.data(), start));
  return list != nullptr ? readCells(draft, reading) : readRle(draft, above, lines);
}

bool readCleanSeed(std::string_view bytes, Pattern& pattern) {
  for (const char live : std::string_view("oX1#*")) {
    if (!readCleanRows(bytes, live, kAnyMarks, pattern.cells)) continue;
    pattern.mayBeMap = live == 'o' ? !hasAnyOf(bytes, "o") : live != '#';
    return true;
  }
  return false;
}

// The judges' form: a line `n m K` above clean rows. `1 1 1` may be a row, and is left out.
bool readCleanInput(std::string_view bytes, Pattern& pattern) {
  const std::int64_t height = takeCount(bytes);
  const std::int64_t width = take(bytes, " ") ? takeCount(bytes) : -1;
  const std::int64_t k = take(bytes, " ") ? takeCount(bytes) : -1;
  if (width < 2 || k < 0 || k >= kHugeCount || !takeAny(bytes, "\n|\r\n")) return false;
  pattern.k = k;
  return readCleanSeed(bytes, pattern) && pattern.cells.height() == height &&
         pattern.cells.width() == width;
}

}  // namespace
}  // namespace formats

Result<Pattern> readPattern(std::string_view bytes) {
  Pattern pattern;
  if (formats::readCleanSeed(bytes, pattern) || formats::readCleanInput(bytes, pattern)) {
    return pattern;
  }
  pattern = {};
  formats::Source source(bytes, formats::kBadPattern);
  if (!source.open()) return source.error();
  std::string_view output;
  formats::Draft draft(source, pattern);
  if (splitSample(source, output) && formats::readAnyForm(draft, source.lines) && draft.settle()) {
    return pattern;
  }
  return source.error();
}

}  // namespace oddgrid
