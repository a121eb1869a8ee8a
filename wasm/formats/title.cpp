#include "formats/title.hpp"

#include "formats/characters.hpp"

namespace oddgrid::formats {
namespace {

// As in "Glider: .o.", where the row would be lost with the words.
bool holdsRow(View line) {
  constexpr const char* kPartings = " \t:=>\"'";
  while (!line.empty()) {
    takeWhile(line, kPartings);
    const View word = takeUntil(line, kPartings);
    if (word.size() >= 2 && hasOnly(word, ".oOxX*#/") && !hasOnly(word, "#/")) return true;
  }
  return false;
}

}  // namespace

bool isTitle(View line) {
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
  return hasWord && lead > 0 && !hasAnyOf(line, "$") && !holdsRow(line);
}

}  // namespace oddgrid::formats
