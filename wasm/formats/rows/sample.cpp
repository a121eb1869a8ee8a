#include "formats/rows/sample.hpp"

#include "formats/rows/steps.hpp"
#include "formats/rows/title.hpp"
#include "formats/text/wrappers.hpp"

namespace oddgrid::formats {
namespace {

constexpr auto kInputWords = known(u"input|输入");
constexpr auto kOutputWords = known(u"output|输出");
constexpr auto kNoteWords = known(u"note|explanation|hint|解释|说明|提示");
// `Copy` is the button beside a sample, which is selected along with it.
constexpr auto kOtherWords = known(u"sample|example|standard|std|expected|copy|样例|示例|复制");

// `kOther` is a label that has none of the telling words.
enum class Label : std::uint8_t { kNone, kOther, kInput, kOutput, kNote };

// Takes a line's label: all of the line, or as much as a colon ends, as in `Output: 23`.
Label takeSampleLabel(std::string_view& line) {
  Label label = Label::kNone;
  for (std::string_view rest = line;;) {
    // Markdown, numbering, and what a spreadsheet adds.
    takeWhile(rest, label == Label::kNone ? " \t#*[\"" : " \t#*[]()\"/,;0123456789");
    if (rest.empty() || (label > Label::kOther && take(rest, ":"))) {
      if (startsWith(rest, "** ")) take(rest, "**");
      if (hasOnly(rest, " \t*\",;")) takeUntil(rest, "");
      line = rest;
      return label;
    }
    const Label word = takeAny(rest, kInputWords.data())    ? Label::kInput
                       : takeAny(rest, kOutputWords.data()) ? Label::kOutput
                       : takeAny(rest, kNoteWords.data())   ? Label::kNote
                       : takeAny(rest, kOtherWords.data())  ? Label::kOther
                                                            : Label::kNone;
    if (word == Label::kNone) return word;
    if (label <= Label::kOther) label = word;
  }
}

}  // namespace

void peelLayout(LineList& lines) {
  if (peelLineNumbers(lines)) peelWrappers(lines);
  peelTable(lines);
}

bool splitSample(Source& source, std::string_view& output) {
  LineList& lines = source.lines;
  bool hasInput = false;
  bool hasLabel = false;
  // The lines of the output label and of the note below it.
  auto start = lines.end();
  auto note = lines.end();
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    std::string_view after = *line;
    const Label label = takeSampleLabel(after);
    hasLabel = hasLabel || label != Label::kNone;
    const bool hasOutput = start != lines.end();
    if (label == Label::kNone) {
      hasInput = hasInput || !(isEmptyLine(*line) || startsWithHeading({&*line, 1}));
    } else if (hasOutput && (label == Label::kInput || label == Label::kOutput)) {
      const std::string_view words = trim(between(line->data(), after.data()));
      return source.failAs(kAmbiguous, words, "read.secondExample");
    } else if (label == Label::kOutput && hasInput) {
      start = line;
      *line = after;
    } else if (label == Label::kNote && hasOutput && note == lines.end()) {
      note = line;
    } else if (label == Label::kInput || (label == Label::kOther && hasOutput)) {
      *line = after;
      hasInput = hasInput || !after.empty();
    }
  }
  if (start != lines.end()) {
    const Lines filled = trim({start, note});
    output = filled.empty() ? start->substr(0, 0) : trim(spanOf(filled));
  }
  lines.erase(start, lines.end());
  if (hasLabel) peelWrappers(lines);
  peelLayout(lines);
  return true;
}

}  // namespace oddgrid::formats
