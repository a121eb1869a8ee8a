#include "formats/rows/title.hpp"

#include "base/limits.hpp"
#include "formats/text/characters.hpp"

namespace oddgrid::formats {
namespace {

// Cells would be lost with the words, as in `Glider: .o.`, `NaN,1,0` or `Seed o . o`.
bool holdsCells(std::string_view line) {
  constexpr const char* kAroundWords = " \t,;:=>\"'";
  int cellsLead = 0;
  int cellsInRow = 0;
  takeWhile(line, kAroundWords);
  for (bool startsField = true; !line.empty();) {
    const std::string_view word = takeUntil(line, kAroundWords);
    const bool endsField = hasAnyOf(takeWhile(line, kAroundWords), "\t,;") || line.empty();
    const bool isCells = hasOnly(word, known(u".oOxX*#/■□").data()) && !hasOnly(word, "#/");
    const bool isValue = (isDigit(peek(word)) && (word.size() == 1 || isOneOf(word[1], ".eE"))) ||
                         isWord(word, "true|false|wahr|falsch|vrai|faux|nan|none|null");
    const bool isField = startsField && endsField;
    if ((isCells && word.size() > 1) || ((isCells || isValue) && isField)) return true;
    cellsLead += isValue ? 1 : -1;
    cellsInRow = isCells || isWord(word, "0|1") ? cellsInRow + 1 : 0;
    startsField = endsField;
  }
  return cellsLead > 0 || cellsInRow > 1;
}

}  // namespace

bool isTitle(std::string_view line) {
  if (line.size() > kMaxSide) return false;
  // Letters that are no cells must outnumber the cells, and two different ones must share a word.
  int lead = 0;
  bool hasWord = false;
  int wordLength = 0;
  char firstLetter = 0;
  bool varied = false;
  for (const char c : line) {
    const bool isCell = c == '.' || c == '*' || lower(c) == 'o' || lower(c) == 'x';
    if (isCell) --lead;
    if (!isLetter(c) && !isForeignLetter(c)) {
      wordLength = 0;
      firstLetter = 0;
      varied = false;
      continue;
    }
    // Two Chinese characters make a word.
    wordLength += isForeignLetter(c) ? 2 : 1;
    if (!isCell) {
      ++lead;
      if (firstLetter == 0) firstLetter = lower(c);
      varied = varied || lower(c) != firstLetter;
    }
    hasWord = hasWord || (varied && wordLength >= 3);
  }
  return hasWord && lead > 0 && !hasAnyOf(line, "$") && !holdsCells(line);
}

bool isAssignment(std::string_view line) {
  line = trim(line);
  if (!isLetter(peek(line)) || line.back() != '=') return false;
  return isWord(line, "x =") || !hasOnly(line, "oOxX.*#_01/= \t,;");
}

}  // namespace oddgrid::formats
