#pragma once

#include <cstdint>
#include <string_view>

// Small steps over text. A `take` removes what it matched from the front of its argument.
namespace oddgrid::formats {

inline constexpr const char* kBlanks = " \t\n";
// What stands between two values, or around one, in a row of a spreadsheet or a table.
inline constexpr const char* kSeparators = " \t,;|\"'";
inline constexpr const char* kDigits = "0123456789";

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool isLetter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

// In all of these, a set is a string of its characters.
bool isOneOf(char c, const char* set);
bool hasAnyOf(std::string_view text, const char* set);
bool hasOnly(std::string_view text, const char* set);

// Zero past the end.
char peek(std::string_view text, std::size_t index = 0);
const char* endOf(std::string_view text);
std::string_view between(const char* begin, const char* end);
std::string_view trim(std::string_view text, const char* set = kBlanks);

std::string_view takeWhile(std::string_view& text, const char* set);
std::string_view takeUntil(std::string_view& text, const char* set);
void skipBlanks(std::string_view& text);

// The line without its line feed, which is taken too.
std::string_view takeLine(std::string_view& text);

// Matches in any case; `word` is in lower case, and has no bar.
bool take(std::string_view& text, const char* word);

// Takes the first of `words` that matches. Bars separate them.
bool takeAny(std::string_view& text, const char* words);

bool startsWith(std::string_view text, const char* words);
// Takes the last characters of `text` if they are `word`.
bool takeEnd(std::string_view& text, const char* word);
// All of `text` is one of `words`.
bool isWord(std::string_view text, const char* words);

// Takes `name =` or `name:`, with any spacing, for any of `names`.
bool takeLabel(std::string_view& text, const char* names);

// Takes digits; -1 when there are none. Anything from kHugeCount up gives kHugeCount.
inline constexpr std::int64_t kHugeCount = 1'000'000'000'000'000'000;
std::int64_t takeCount(std::string_view& text);
// The same for raised digits, as in 10⁹.
std::int64_t takeRaisedCount(std::string_view& text);

}  // namespace oddgrid::formats
