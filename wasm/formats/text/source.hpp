#pragma once

#include <cstdint>
#include <string>

#include "base/result.hpp"
#include "formats/text/characters.hpp"
#include "formats/text/lines.hpp"

namespace oddgrid::formats {

// The values of Error::code that the readers give.
inline constexpr const char* kBadPattern = "bad-pattern";
inline constexpr const char* kBadMap = "bad-map";
inline constexpr const char* kBadRule = "bad-rule";
inline constexpr const char* kNotOddRule = "not-odd-rule";
inline constexpr const char* kBadK = "bad-k";
inline constexpr const char* kBadArgument = "bad-argument";
inline constexpr const char* kAmbiguous = "ambiguous";
inline constexpr const char* kUnsupportedFormat = "unsupported-format";
inline constexpr const char* kLimit = "limit";

// An error that is still a place in the text. Finding its line takes a pass over all the text, so
// that is left until it is known to be the one to report.
struct Fault {
  const char* code = nullptr;
  std::string_view about;
  Message message;
};

// A user's text, folded so that the readers see only ASCII spellings, and split into lines. It
// never changes. A pointer into it still leads back to the line, column and characters as typed.
// Readers return false after `fail`, which keeps errors out of their signatures.
class Source {
 public:
  enum class Kind : std::uint8_t {
    kDocument,
    // One value from a form or an argument: its messages name no line.
    kValue,
    // As a judge sees it: decoded, with nothing folded or unwrapped.
    kVerbatim,
  };

  // `code` is for errors that name no other. `bytes` must outlive this.
  Source(std::string_view bytes, const char* code, Kind kind = Kind::kDocument)
      : bytes_(bytes), code_(code), kind_(kind) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  // Decodes, and peels what only wraps the text. Fails on what is not text.
  bool open();
  // All of the text, wrappers included.
  std::string_view text() const { return text_; }

  // Up to `most` characters of `part` as they were typed, in UTF-8. It decodes from the start.
  std::string typed(std::string_view part, int most) const;
  // All of `part` with nothing folded or made printable, so that a judge can read it by itself.
  std::string verbatim(std::string_view part) const;

  // These fail at the start of `about`, which the message may quote. A null `about` is no place.
  bool fail(std::string_view about, const char* message);
  bool fail(std::string_view about, Message message);
  bool failAs(const char* code, std::string_view about, const char* message);
  bool failAs(const char* code, std::string_view about, Message message);
  // `about` is the first character of `rest`.
  bool failAtFirst(std::string_view rest, const char* message);
  bool failTooLarge(std::string_view about);

  Error error() const;

  // What is inside the wrappers. A verbatim text has none.
  LineList lines;
  // The last failure.
  Fault fault;

 private:
  int folded(char32_t character) const;
  int lengthOf(char32_t character) const;
  Characters seek(const char* at, int& line, int& column) const;
  bool refuseBinary();
  bool splitLines();

  std::string_view bytes_;
  const char* code_;
  Kind kind_;
  std::string text_;
};

}  // namespace oddgrid::formats
