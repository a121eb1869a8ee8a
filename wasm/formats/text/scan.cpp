#include "formats/text/scan.hpp"

#include <cstring>

#include "formats/text/characters.hpp"
#include "formats/text/runs.hpp"

namespace oddgrid::formats {
namespace {

std::string_view takeRun(std::string_view& text, const char* set, bool inSet) {
  const std::size_t length = runLength(text, set, inSet);
  const std::string_view run(text.data(), length);
  text.remove_prefix(length);
  return run;
}

std::int64_t takeDigitsFrom(std::string_view& text, char zero) {
  std::int64_t count = -1;
  for (;; text.remove_prefix(1)) {
    const std::uint8_t digit = peek(text) - zero;
    if (digit > 9) return count;
    count = count < 0 ? digit : count >= kHugeCount / 10 ? kHugeCount : count * 10 + digit;
  }
}

}  // namespace

bool isOneOf(char c, const char* set) {
  for (; *set != 0; ++set) {
    if (*set == c) return true;
  }
  return false;
}

bool hasAnyOf(std::string_view text, const char* set) {
  takeUntil(text, set);
  return !text.empty();
}

bool hasOnly(std::string_view text, const char* set) {
  takeWhile(text, set);
  return text.empty();
}

char peek(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}

const char* endOf(std::string_view text) { return text.data() + text.size(); }

std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

std::string_view trim(std::string_view text, const char* set) {
  takeWhile(text, set);
  while (!text.empty() && isOneOf(text.back(), set)) text.remove_suffix(1);
  return text;
}

std::string_view takeWhile(std::string_view& text, const char* set) {
  return takeRun(text, set, true);
}

std::string_view takeUntil(std::string_view& text, const char* set) {
  return takeRun(text, set, false);
}

void skipBlanks(std::string_view& text) { takeWhile(text, kBlanks); }

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = takeUntil(text, "\n");
  if (!text.empty()) text.remove_prefix(1);
  return line;
}

bool take(std::string_view& text, const char* word) {
  std::size_t length = 0;
  for (; word[length] != 0 && word[length] != '|'; ++length) {
    if (lower(peek(text, length)) != word[length]) return false;
  }
  text.remove_prefix(length);
  return true;
}

bool takeAny(std::string_view& text, const char* words) {
  const char first = lower(peek(text));
  for (; *words != first || !take(text, words); ++words) {
    while (*words != '|') {
      if (*words++ == 0) return false;
    }
  }
  return true;
}

bool startsWith(std::string_view text, const char* words) { return takeAny(text, words); }

bool takeEnd(std::string_view& text, const char* word) {
  const std::size_t length = std::strlen(word);
  if (length > text.size() || !isWord({endOf(text) - length, length}, word)) return false;
  text.remove_suffix(length);
  return true;
}

bool isWord(std::string_view text, const char* words) {
  return takeAny(text, words) && text.empty();
}

bool takeLabel(std::string_view& text, const char* names) {
  std::string_view rest = text;
  if (!takeAny(rest, names)) return false;
  skipBlanks(rest);
  if (!take(rest, "=") && !take(rest, ":")) return false;
  skipBlanks(rest);
  text = rest;
  return true;
}

std::int64_t takeCount(std::string_view& text) { return takeDigitsFrom(text, '0'); }

std::int64_t takeRaisedCount(std::string_view& text) { return takeDigitsFrom(text, known(u'⁰')); }

}  // namespace oddgrid::formats
