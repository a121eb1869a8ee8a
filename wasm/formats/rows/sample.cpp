#include "formats/rows/sample.hpp"

#include "formats/rows/title.hpp"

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

bool splitSample(Source& source, std::string_view& text, std::string_view& output) {
  bool hasInput = false;
  bool inNote = false;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = takeLine(rest);
    std::string_view after = line;
    const Label label = takeSampleLabel(after);
    const std::string_view words = between(line.data(), after.data());
    const bool hasOutput = output.data() != nullptr;
    if (label == Label::kNone) {
      hasInput = hasInput || !(hasOnly(line, kBlanks) || isTitle(line));
    } else if (hasOutput && (label == Label::kInput || label == Label::kOutput)) {
      return source.failAs(kAmbiguous, trim(words), "read.secondExample");
    } else if (label == Label::kOutput && hasInput) {
      output = between(after.data(), endOf(text));
      text = between(text.data(), line.data());
    } else if (label == Label::kNote && hasOutput && !inNote) {
      output = between(output.data(), line.data());
      inNote = true;
    } else if (label == Label::kInput || (label == Label::kOther && hasOutput)) {
      source.blank(words);
      hasInput = hasInput || !after.empty();
    }
  }
  if (output.data() != nullptr) output = trim(output);
  return true;
}

}  // namespace oddgrid::formats
