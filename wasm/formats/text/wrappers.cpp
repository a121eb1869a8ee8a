#include "formats/text/wrappers.hpp"

#include <algorithm>
#include <utility>

namespace oddgrid::formats {
namespace {

// Breaks the lines at each mark that `find` gives, and leaves the marks out. A mark that stands
// alone leaves a blank line, which may be all that separates two maps.
template <typename Find>
void breakAtEach(LineList& lines, Find find) {
  if (std::ranges::all_of(lines, [&](auto line) { return find(line).empty(); })) return;
  LineList pieces;
  for (std::string_view rest : lines) {
    const std::size_t count = pieces.size();
    bool isFirst = true;
    for (std::string_view mark; mark = find(rest), !mark.empty(); isFirst = false) {
      const std::string_view before = between(rest.data(), mark.data());
      if (!isFirst || !hasOnly(before, kBlanks)) pieces.push_back(before);
      rest = between(endOf(mark), endOf(rest));
    }
    if (pieces.size() == count || !hasOnly(rest, kBlanks)) pieces.push_back(rest);
  }
  lines = std::move(pieces);
}

void breakAt(LineList& lines, std::string_view mark) {
  breakAtEach(lines, [mark](std::string_view line) {
    return line.substr(std::min(line.find(mark), line.size()), mark.size());
  });
}

// BBCode and HTML. Any other tag may be part of a title.
std::string_view findTag(std::string_view line) {
  while (takeUntil(line, "[<"), !line.empty()) {
    const char* const start = line.data();
    line.remove_prefix(1);
    take(line, "/");
    if (!takeAny(line, "code|quote|pre|br") || isLetter(peek(line))) continue;
    takeUntil(line, "]>");
    if (takeAny(line, "]|>")) return between(start, line.data());
  }
  return {};
}

// The word after an opening fence names a language, unless it is the first row.
bool isLanguage(std::string_view word) {
  return isLetter(peek(word)) && !hasOnly(word, "oOxXb") && !hasAnyOf(word, " \t.*#/$!=,`");
}

// A Markdown fence, or what phpBB shows above a block of code.
void peelFences(std::string_view& line) {
  std::string_view rest = line;
  skipBlanks(rest);
  if (takeLabel(rest, "code") && take(rest, "select all")) line = rest;
  rest = trim(line);
  if (takeWhile(rest, "`~").size() >= 3) line = isLanguage(trim(rest)) ? rest.substr(0, 0) : rest;
  if (trim(line).ends_with("```")) line = between(line.data(), endOf(trim(line, " \t`")));
}

// Quotes around all of the text, or triple ones after `name =` or a title: inline code, a string in
// a program, or a spreadsheet's cell that has several lines.
void peelQuotes(LineList& lines) {
  std::string_view text = trim(spanOf(trim(lines)));
  const std::string_view before = trim(takeUntil(text, "\"'`"), " \t");
  const bool isTriple = startsWith(text, "\"\"\"|'''");
  const std::string_view opening = text.substr(0, isTriple ? 3 : 1);
  if (opening.empty() || !(before.empty() || (isTriple && isOneOf(before.back(), "=\n")))) return;
  text.remove_prefix(opening.size());
  const std::string_view inside = text.substr(0, text.find(opening[0]));
  if (!text.substr(inside.size()).starts_with(opening)) return;
  if (!isTriple && text.size() > inside.size() + 1) return;
  breakAt(lines, opening);
  breakAt(lines, "\\n");
}

// The space that ends a mark is missing from an empty line.
bool takeMark(std::string_view& line, std::string_view mark) {
  std::string_view rest = line;
  skipBlanks(rest);
  if (!rest.starts_with(mark) && rest != trim(mark)) return false;
  line = rest.substr(std::min(mark.size(), rest.size()));
  return true;
}

// The `>` of a reply or the mark of a comment, when every line has it but for those such as
// `Ann wrote:`. A single one among other rows is a mistyped cell.
// A mark that `mayBeCell` counts only if the rows have another symbol for a live one.
void peelMargin(LineList& lines, std::string_view mark, bool mayBeCell = false) {
  bool hasOtherLive = false;
  for (std::string_view line : lines) {
    line = trim(line);
    if (line.empty() || line.back() == ':') continue;
    if (!takeMark(line, mark) || (mayBeCell && !hasOnly(line, "oOxX10. \t,"))) return;
    hasOtherLive = hasOtherLive || hasAnyOf(line, "oOxX1");
  }
  if (mayBeCell && !hasOtherLive) return;
  for (std::string_view& line : lines) {
    // Only replies are nested.
    while (takeMark(line, mark) && mark == ">") {
    }
  }
}

// On a single line, slashes with no space after them separate rows, as in `//o` and `/*.*/`.
void peelComment(LineList& lines) {
  const std::string_view text = trim(spanOf(trim(lines)));
  if (!hasAnyOf(text, "\n") && peek(text, 2) != ' ') return;
  if (text.starts_with("/*") && text.ends_with("*/")) {
    // Where the closing star stands under the opening one, the stars between them are a margin.
    const Lines block = trim(lines);
    const bool hasStars =
        block.back().find('*') == block.front().find('*') && trim(block.back()) == "*/";
    for (const char* mark : {"*/", text.starts_with("/**\n") ? "/**" : "/*"}) breakAt(lines, mark);
    if (hasStars) peelMargin(lines, "* ");
  }
  peelMargin(lines, "//");
}

// A line of a Python or MATLAB session that only asks for the array, as `>>> grid` does.
bool isPrompt(std::string_view line) {
  skipBlanks(line);
  if (!takeAny(line, ">>|in [")) return false;
  return hasOnly(line, "> ") || !(hasAnyOf(line, "[{=$") || hasOnly(line, "> oOxX.*#01_/,;"));
}

bool isBarred(std::string_view line) {
  line = trim(line);
  return line.size() > 1 && line.front() == '|' && line.back() == '|';
}

}  // namespace

void peelWrappers(LineList& lines) {
  // Most large texts have none but perhaps a margin, and one pass shows that.
  if (hasAnyOf(spanOf(lines), "`~[<>:\"'/")) {
    peelMargin(lines, ">");
    breakAtEach(lines, findTag);
    std::ranges::for_each(lines, peelFences);
    std::erase_if(lines, isPrompt);
    peelComment(lines);
    peelQuotes(lines);
  }
  for (const char* mark : {"# ", "* ", "% "}) peelMargin(lines, mark, mark[0] != '%');
}

void peelTable(LineList& lines) {
  if (!hasAnyOf(lines, "|")) return;
  LineList rows;
  std::size_t tableRows = 0;
  for (const std::string_view line : lines) {
    // Any other line of dashes may be a row, with a dash for a dead cell.
    const bool isUnderHeader = tableRows++ == 1 && hasAnyOf(line, "|");
    const bool isRule = hasOnly(line, "|+-=: ") && hasAnyOf(line, "-=");
    if (!hasAnyOf(line, "|")) tableRows = 0;
    if (isRule && isUnderHeader) {
      // Markdown demands a header, so a table that has none gets an empty one.
      if (isEmptyLine(rows.back())) rows.pop_back();
    } else if (!isRule || !hasAnyOf(line, "+")) {
      rows.push_back(isBarred(line) ? trim(line).substr(1, trim(line).size() - 2) : line);
    }
  }
  lines = std::move(rows);
}

}  // namespace oddgrid::formats
