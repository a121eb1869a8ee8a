#include "formats/pattern/pattern.hpp"

#include "formats/pattern/forms.hpp"
#include "formats/rows/clean_rows.hpp"
#include "formats/rows/list.hpp"
#include "formats/rows/printed.hpp"
#include "formats/rows/sample.hpp"
#include "formats/rows/title.hpp"

namespace oddgrid {
namespace formats {
namespace {

bool isLifeHeader(std::string_view line) {
  if (!take(line, "#life")) return false;
  skipBlanks(line);
  return take(line, "1.");
}

// As in the `3)` above a TopCoder example.
bool isExampleNumber(std::string_view line) {
  line = trim(line, " \t,;\"");
  return takeCount(line) >= 0 && isWord(line, ")");
}

// `!o.` is a mistyped row rather than a comment.
bool isCellsComment(std::string_view line) {
  return take(line, "!") && (line.empty() || !hasOnly(line, ".oOxX*#01_/"));
}

// As in `Pattern: 010` above `001`.
bool endsWithRow(std::string_view line, std::string_view below) {
  const std::string_view row = trim(takeLine(below));
  if (row.size() < 2 || row.size() > line.size() || !hasOnly(row, "01")) return false;
  return hasOnly(between(endOf(line) - row.size(), endOf(line)), "01");
}

// Notes what a line says, if it is one that may stand above any form.
bool noteHeading(Draft& draft, std::string_view line) {
  const bool isComment = isCellsComment(line);
  std::string_view text = line;
  if (take(text, "#r ")) {
    draft.rule = trim(text, " \t,;");
    return true;
  }
  takeAny(text, "#n |#c ");
  takeWhile(text, "!# \t");
  if (draft.noteSetting(text, isComment)) return true;
  if (!isComment) {
    if (!isTitle(line) && !isAssignment(line)) return false;
    draft.noteWords(text);
  }
  takeLabel(text, "name");
  if (!isAssignment(line)) draft.offerTitle(text);
  return true;
}

bool readRowsWithComments(Draft& draft, std::string_view text, bool isCells) {
  if (isCells) {
    draft.pattern.format = "read.cells";
    for (std::string_view rest = text; !rest.empty();) {
      const char* const start = rest.data();
      const std::string_view line = trim(takeLine(rest));
      if (!isCellsComment(line)) continue;
      noteHeading(draft, line);
      // The line break goes too, or the comment would leave an empty row.
      draft.source.blank(between(start, rest.data()));
    }
  }
  return readPatternRows(draft, text, isCells);
}

// The first line that is no heading tells the form. A line such as `#.#` or `10)` could be a
// row or a heading, so the choice waits for the lines below it.
bool readAnyForm(Draft& draft, std::string_view all) {
  Source& source = draft.source;
  const auto from = [&](const char* start) { return between(start, endOf(all)); };
  std::string_view rows = all;
  bool inRows = false;
  bool isCells = false;
  for (std::string_view rest = all; !rest.empty();) {
    const std::string_view fromLine = rest;
    const std::string_view line = trim(takeLine(rest));
    const bool isComment = startsWith(line, "#|!");
    if (!isComment && !blankTableLabels(source, fromLine, Puzzle::kXorLife)) return false;
    if (hasOnly(line, " \t,;")) continue;
    if (isLifeHeader(line)) return readLife(draft, from(line.data()));
    if (startsWith(line, "[m2]|#mcell")) {
      return source.failAs(kUnsupportedFormat, line,
                           line[0] == '[' ? "read.macrocell" : "read.mcell");
    }
    if (const char* const list = isComment ? nullptr : findList(from(line.data()))) {
      draft.noteWords(between(line.data(), list));
      return readExample(draft, from(list));
    }
    if (const char* const header = isComment ? nullptr : findRleHeader(line)) {
      draft.noteWords(between(line.data(), header));
      return readRle(draft, between(all.data(), line.data()), from(header));
    }
    if (line[0] == '#' || isExampleNumber(line)) {
      // Only the form can tell what a comment means, so a copy tries it.
      Draft trial = draft;
      inRows = inRows || !noteHeading(trial, line);
    } else if ((!isComment && endsWithRow(line, rest)) || !noteHeading(draft, line)) {
      if (!looksLikeRle(from(line.data()))) break;
      return readRle(draft, between(all.data(), line.data()), from(line.data()));
    }
    if (inRows) continue;
    isCells = isCells || line[0] == '!';
    rows = rest;
  }
  for (std::string_view headings = between(all.data(), rows.data()); !headings.empty();) {
    noteHeading(draft, trim(takeLine(headings)));
  }
  return readRowsWithComments(draft, rows, isCells);
}

}  // namespace
}  // namespace formats

Result<Pattern> readPattern(std::string_view bytes) {
  Pattern pattern;
  for (const char live : std::string_view("oX1#*")) {
    if (!formats::readCleanRows(bytes, live, formats::kAnyMarks, pattern.cells)) continue;
    pattern.mayBeMap = live == 'o' ? !formats::hasAnyOf(bytes, "o") : live != '#';
    return pattern;
  }
  formats::Source source(bytes, formats::kBadPattern);
  if (!source.open()) return source.error();
  std::string_view text = source.text();
  std::string_view output;
  formats::Draft draft(source, pattern);
  if (splitSample(source, text, output) && formats::readAnyForm(draft, text) && draft.settle())
    return pattern;
  return source.error();
}

}  // namespace oddgrid
