#include "formats/text/source.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/limits.hpp"
#include "formats/text/wrappers.hpp"

namespace oddgrid::formats {
namespace {

static_assert(kMaxSide == 4096 && kMaxTextBytes == 64 << 20 && kMaxTextLines == 1 << 24,
              "The catalogue names these limits.");

constexpr int kLongestQuote = 40;

struct FileType {
  const char* start;
  const char* message;
};

constexpr FileType kFileTypes[] = {
    {"\x1F\x8B", "read.gzip"},     {"pk\x03\x04", "read.zip"}, {"\x89png", "read.png"},
    {"\xFF\xD8\xFF", "read.jpeg"}, {"gif87a", "read.gif"},     {"gif89a", "read.gif"},
    {"<svg", "read.svg"},          {"<?xml", "read.xml"},      {"%pdf-", "read.pdf"},
    {"{\\rtf", "read.rtf"},
};

// These starts could be a title's too, so they count only in a file that has a zero byte.
constexpr FileType kBinaryFileTypes[] = {
    {"bm", "read.bmp"},
    {"riff", "read.webp"},
    {"ii*", "read.tiff"},
    {"", "read.binary"},
};

}  // namespace

bool Source::open() {
  if (bytes_.size() > kMaxTextBytes) {
    return failAs(kLimit, {}, "read.tooLong");
  }
  for (const FileType& type : kFileTypes) {
    if (std::string_view start = bytes_; take(start, type.start)) {
      return failAs(kUnsupportedFormat, {}, type.message);
    }
  }
  text_.reserve(bytes_.size());
  for (Characters characters(bytes_); text_ += characters.takePlain(), !characters.done();) {
    const char32_t character = characters.next();
    if (character == 0) return refuseBinary();
    text_.append(lengthOf(character), static_cast<char>(folded(character)));
  }
  return kind_ == Kind::kVerbatim || splitLines();
}

bool Source::splitLines() {
  for (std::string_view rest = trim(text_, "\n"); !rest.empty();) {
    if (lines.size() == kMaxTextLines) return failAs(kLimit, {}, "read.manyLines");
    lines.push_back(takeLine(rest));
  }
  peelWrappers(lines);
  return true;
}

bool Source::refuseBinary() {
  const FileType* type = kBinaryFileTypes;
  for (std::string_view start = bytes_; !take(start, type->start);) ++type;
  return failAs(kUnsupportedFormat, {}, type->message);
}

int Source::folded(char32_t character) const {
  if (kind_ != Kind::kVerbatim) return fold(character);
  return character < 0x80 ? static_cast<int>(character) : kOtherSign;
}

// How many bytes of the text it becomes. Word processors put an ellipsis in place of three dots.
int Source::lengthOf(char32_t character) const {
  if (folded(character) == kInvisible) return 0;
  return character == U'…' && kind_ != Kind::kVerbatim ? 3 : 1;
}

Characters Source::seek(const char* at, int& line, int& column) const {
  assert(at >= text_.data() && at <= endOf(text_));
  Characters characters(bytes_);
  line = column = 1;
  for (const char* reached = text_.data(); !characters.done(); ++column) {
    Characters ahead = characters;
    const char32_t character = ahead.next();
    reached += lengthOf(character);
    if (reached > at) break;
    characters = ahead;
    if (character == '\n') {
      ++line;
      column = 0;
    }
  }
  return characters;
}

std::string Source::typed(std::string_view part, int most) const {
  std::string result;
  int line = 0;
  int column = 0;
  Characters characters = seek(part.data(), line, column);
  for (int left = std::min(static_cast<int>(part.size()), most); left > 0;) {
    const char32_t character = characters.next();
    if (lengthOf(character) == 0) continue;
    left -= lengthOf(character);
    // Control characters would act on a terminal. A judge's reading keeps invisible ones, which
    // would be quoted as nothing at all.
    const bool isControl =
        character < ' ' || (character >= 0x7F && character < 0xA0) || fold(character) == kInvisible;
    const bool isBlank = character == '\t' || character == '\n';
    appendUtf8(result, isBlank ? U' ' : isControl ? U'\uFFFD' : character);
  }
  if (static_cast<int>(part.size()) > most) result += "…";
  return result;
}

std::string Source::verbatim(std::string_view part) const {
  std::string result;
  int line = 0;
  int column = 0;
  Characters characters = seek(part.data(), line, column);
  for (int left = static_cast<int>(part.size()); left > 0;) {
    const char32_t character = characters.next();
    left -= lengthOf(character);
    appendUtf8(result, character);
  }
  return result;
}

bool Source::fail(std::string_view about, const char* message) {
  return failAs(code_, about, message);
}

bool Source::fail(std::string_view about, Message message) {
  return failAs(code_, about, std::move(message));
}

bool Source::failAs(const char* code, std::string_view about, const char* message) {
  return failAs(code, about, Message(message));
}

bool Source::failAs(const char* code, std::string_view about, Message message) {
  fault = {code, about, std::move(message)};
  return false;
}

bool Source::failAtFirst(std::string_view rest, const char* message) {
  return fail({rest.data(), rest.empty() ? 0U : 1U}, message);
}

bool Source::failTooLarge(std::string_view about) { return failAs(kLimit, about, "read.tooLarge"); }

Error Source::error() const {
  assert(fault.code != nullptr);
  Error error{fault.code, fault.message};
  if (kind_ == Kind::kValue) error.within = Error::Within::kValue;
  if (fault.about.data() == nullptr) return error;
  seek(fault.about.data(), error.line, error.column);
  error.message.quote = typed(fault.about, kLongestQuote);
  return error;
}

}  // namespace oddgrid::formats
