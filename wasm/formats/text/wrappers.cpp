#include "formats/text/wrappers.hpp"

#include <initializer_list>

namespace oddgrid::formats {
namespace {

// Spaces alone would indent what follows, and indentation may be dead cells.
void blankAsLine(Source& source, std::string_view part) {
  source.blank(part);
  source.overwrite(&part.back(), '\n');
}

// The word after an opening fence names a language, unless it is the first row.
bool isLanguage(std::string_view word) {
  return isLetter(peek(word)) && !hasOnly(word, "oOxXb") && !hasAnyOf(word, " \t.*#/$!=,`");
}

void blankFences(Source& source) {
  for (std::string_view rest = source.text(); !rest.empty();) {
    std::string_view line = trim(takeLine(rest));
    if (const std::string_view fence = takeWhile(line, "`~"); fence.size() >= 3) {
      source.blank(fence);
      if (isLanguage(trim(line))) source.blank(line);
    }
    const std::string_view closing = between(endOf(trim(line, "`")), endOf(line));
    if (closing.size() >= 3) source.blank(closing);
  }
}

// BBCode and HTML. Any other tag may be part of a title.
void blankTags(Source& source) {
  for (std::string_view rest = source.text(); takeUntil(rest, "[<"), !rest.empty();) {
    const char* const start = rest.data();
    rest.remove_prefix(1);
    const bool closes = take(rest, "/");
    if (!takeAny(rest, "code|quote|pre|br") || isLetter(peek(rest))) continue;
    takeUntil(rest, "]>\n");
    if (!takeAny(rest, "]|>")) continue;
    const std::string_view tag = between(start, rest.data());
    if (closes || peek(rest) == '\n') {
      source.blank(tag);
    } else {
      blankAsLine(source, tag);
    }
  }
}

// The `>` of a reply, when every line has one but for those such as `Ann wrote:`. A single `>`
// among other rows is a mistyped cell.
void blankReplyMarks(Source& source) {
  for (const bool blanks : {false, true}) {
    for (std::string_view rest = source.text(); !rest.empty();) {
      std::string_view line = trim(takeLine(rest));
      if (peek(line) == '>') {
        if (blanks) source.blank(takeWhile(line, "> "));
      } else if (!line.empty() && line.back() != ':') {
        return;
      }
    }
  }
}

// A line of a Python or MATLAB session that only asks for the array, as `>>> grid` does.
bool isPrompt(std::string_view line) {
  if (!takeAny(line, ">>|in [")) return false;
  return hasOnly(line, "> ") || !(hasAnyOf(line, "[{=$") || hasOnly(line, "> oOxX.*#01_/,;"));
}

// Prompts, what phpBB shows above a block of code, and Python's triple quotes.
void blankOpeners(Source& source) {
  constexpr const char* kTripleQuotes = "\"\"\"|'''";
  for (std::string_view rest = source.text(); !rest.empty();) {
    const std::string_view line = trim(takeLine(rest));
    if (isPrompt(line)) source.blank(line);
    std::string_view after = line;
    if (takeLabel(after, "code") && take(after, "select all")) {
      blankAsLine(source, between(line.data(), after.data()));
    }
    after = between(line.data(), endOf(source.text()));
    const std::string_view before = trim(takeUntil(after, "\"'\n"));
    const std::string_view opening(after.data(), 3);
    if (!takeAny(after, kTripleQuotes) || (!before.empty() && before.back() != '=')) continue;
    takeUntil(after, "\"'");
    const std::string_view closing(after.data(), 3);
    if (!takeAny(after, kTripleQuotes)) continue;
    source.blank(closing);
    blankAsLine(source, opening);
    return;
  }
}

// Inline code, a string in a program, or a spreadsheet's cell that has several lines.
void blankOuterQuotes(Source& source) {
  std::string_view all = trim(source.text());
  const char quote[] = {peek(all), 0};
  if (!isOneOf(quote[0], "`\"'") || all.size() < 2 || all.back() != quote[0]) return;
  if (hasAnyOf(between(all.data() + 1, &all.back()), quote)) return;
  source.overwrite(all.data(), ' ');
  source.overwrite(&all.back(), ' ');
  while (takeUntil(all, "\\"), !all.empty()) {
    if (startsWith(all, "\\n")) blankAsLine(source, {all.data(), 2});
    all.remove_prefix(1);
  }
}

}  // namespace

void blankWrappers(Source& source) {
  if (!hasAnyOf(source.text(), "`~[<>:\"'")) return;
  blankReplyMarks(source);
  blankTags(source);
  blankFences(source);
  blankOpeners(source);
  blankOuterQuotes(source);
}

}  // namespace oddgrid::formats
