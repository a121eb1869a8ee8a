#include <algorithm>

#include "base/limits.hpp"
#include "formats/rows/steps.hpp"

namespace oddgrid::formats {
namespace {

int takeSide(std::string_view& text, const char* name) {
  takeWhile(text, kSeparators);
  takeLabel(text, name);
  return static_cast<int>(std::min<std::int64_t>(takeCount(text), kMaxSide + 1));
}

// size = ["size:"] ["n ="] count ["×"] ["m ="] count
std::optional<Size> takeSides(std::string_view& text) {
  const char* const start = text.data();
  takeLabel(text, "size");
  const int height = takeSide(text, "n");
  skipBlanks(text);
  takeAny(text, known(u"×|x|*").data());
  const int width = takeSide(text, "m");
  if (height < 0 || width < 0) return {};
  return Size{between(start, text.data()), height, width};
}

// Takes the first or last line as `role`, if it starts as a number does. Zero has no digit after
// it.
std::string_view claimNumber(Reading& reading, Role role, bool isLast) {
  const Lines all = trim(reading.lines);
  if (all.size() < 2) return {};
  const std::string_view line = isLast ? all.back() : all.front();
  const std::string_view number = trim(line, kSeparators);
  const bool isNumber = isDigit(peek(number)) && (number[0] != '0' || number.size() == 1);
  if (!isNumber || hasAnyOf(line, "/")) return {};
  const Lines others = trim(all.subspan(isLast ? 0 : 1, all.size() - 1));
  if (!reading.claim(role, line, isLast ? others.back() : others.front(), others)) return {};
  reading.lines = isLast ? Lines(reading.lines.begin(), all.end() - 1)
                         : Lines(all.begin() + 1, reading.lines.end());
  return number;
}

bool claimK(Reading& reading, Role unsized, bool isLast) {
  if (reading.puzzle != Puzzle::kXorLife || !reading.k.empty()) return false;
  reading.k = claimNumber(reading, reading.size ? Role::kSizedK : unsized, isLast);
  return !reading.k.empty();
}

// The words from `start` on. None if they have more than `most` characters, or are far too many.
LineList wordsFrom(const char* start, Lines lines, std::size_t most) {
  LineList words;
  std::size_t characters = 0;
  for (const std::string_view line : lines) {
    std::string_view rest = between(std::clamp(start, line.data(), endOf(line)), endOf(line));
    while (skipBlanks(rest), !rest.empty()) {
      characters += words.emplace_back(takeUntil(rest, kBlanks)).size();
      if (characters > most || words.size() == kMaxTextLines) return {};
    }
  }
  return words;
}

// Joins words into rows of `width` characters, and splits one word that holds them all.
// Empty when a word lies across the end of a row, or a row across a wrapper.
LineList regroup(Lines words, std::size_t width) {
  LineList rows;
  for (auto rest = words[0]; words.size() == 1 && !rest.empty(); rest.remove_prefix(width)) {
    rows.push_back(rest.substr(0, width));
  }
  if (words.size() == 1) return rows;
  std::size_t filled = 0;
  for (const std::string_view word : words) {
    if (filled == 0) rows.push_back(word);
    const bool isApart = filled > 0 && !hasOnly(between(endOf(rows.back()), word.data()), kBlanks);
    if (isApart || filled + word.size() > width) return {};
    rows.back() = between(rows.back().data(), endOf(word));
    filled = (filled + word.size()) % width;
  }
  return rows;
}

// Whether the words or their lines are a grid as they stand, of another height. Then the size is
// more likely wrong, as in m n, than the line breaks moved.
bool isOtherGrid(Lines lines, Lines words, const Size& size, int grids) {
  const auto isEven = [&](Lines rows) {
    return rows.size() > 1 && std::ssize(rows) != grids * size.height &&
           std::ranges::all_of(rows, [&](auto row) { return row.size() == rows[0].size(); });
  };
  if (words[0].size() > 1) return isEven(words);
  LineList rows;
  for (std::string_view line : lines) {
    line = trim(line);
    if (!line.empty() && line.data() >= words[0].data() && line.data() < endOf(words.back()))
      rows.push_back(line);
  }
  return isEven(rows) && rows[0].data() == words[0].data();
}

}  // namespace

bool takeSize(Reading& reading) {
  const Lines lines = dropEmptyAbove(reading.lines);
  std::string_view rest = lines.empty() ? "" : trim(lines[0], " ");
  const std::optional<Size> size = takeSides(rest);
  if (!size || (!rest.empty() && !isSeparator(rest[0]) && rest[0] != '/')) return false;
  // Each map of a pair may repeat the size.
  const std::optional<Size>& known = reading.size;
  if (known && (known->height != size->height || known->width != size->width)) return false;
  const std::string_view k = trim(takeUntil(rest, "/"), kSeparators);
  const bool mayBeK = reading.puzzle == Puzzle::kXorLife && isOneOf(peek(k), "0123456789(-kK");
  if (!k.empty() && !mayBeK) return false;
  reading.size = size;
  reading.k = k;
  reading.claimed = between(size->text.data(), rest.data());
  reading.title = {};
  reading.lines = lines.subspan(1);
  if (take(rest, "/")) reading.setLines(withFirst(rest, reading.lines));
  return true;
}

bool claimSize(Reading& reading) {
  if (!takeSize(reading)) return false;
  const Lines others = trim(reading.lines);
  return reading.claim(Role::kSize, reading.claimed, others.empty() ? "" : others[0], others);
}

bool claimRowCount(Reading& reading) {
  if (reading.size) return false;
  const std::string_view number = claimNumber(reading, Role::kRowCount, false);
  if (number.empty() || !hasOnly(number, kDigits) || number == "0") return false;
  std::string_view digits = number;
  reading.size = {number, takeSide(digits, "n"), {}};
  return true;
}

bool claimKAbove(Reading& reading) { return claimK(reading, Role::kKAbove, false); }

bool claimKBelow(Reading& reading) { return claimK(reading, Role::kKBelow, true); }

bool restoreLines(Reading& reading, int grids) {
  const Lines lines = trim(reading.lines);
  std::string_view rest = spanOf(lines);
  const std::optional<Size> size = takeSides(rest);
  if (!size || !isOneOf(peek(rest), kBlanks)) return false;
  const std::size_t width = size->width.value_or(0);
  const std::size_t cells = grids * width * size->height;
  const LineList words = wordsFrom(rest.data(), lines, 2 * cells + kMaxDigits);
  // Two lines of digits may as well be rows of 0 and 1, and any digits those of a solved board.
  const bool isSure =
      hasAnyOf(words, ".") || hasAnyOf(words, kLiveSigns.data()) || !hasAnyOf(size->text, "\n");
  const bool mayBeBoard = reading.puzzle == Puzzle::kMines && hasAnyOf(words, kDigits);
  if (words.empty() || cells < 2 || !isSure || (mayBeBoard && lines.size() > 1)) return false;

  std::size_t characters = 0;
  for (const std::string_view word : words) characters += word.size();
  // K is the word at either end that the rows have no room for.
  const auto isK = [&](std::string_view word) {
    return reading.puzzle == Puzzle::kXorLife && isDigit(word[0]) &&
           characters == cells + word.size();
  };
  const bool isKBesideSize = endOf(words.front()) <= endOf(lines[0]);
  if (isK(words.front()) && isK(words.back()) && !isKBesideSize) return false;
  const int above = isK(words.front()) ? 1 : 0;
  const int below = above == 0 && isK(words.back()) ? 1 : 0;
  const Lines pieces(words.begin() + above, words.end() - below);
  const bool fits =
      (characters == cells || above + below > 0) && !isOtherGrid(lines, pieces, *size, grids);
  const LineList rows = fits ? regroup(pieces, width) : LineList();
  // A single line can only have lost its breaks, so there each word is a row, and may be refused.
  if (rows.empty() && lines.size() > 1) return false;
  LineList restored = withFirst(size->text, rows.empty() ? pieces : rows);
  if (above > 0) restored.insert(restored.begin() + 1, words.front());
  if (below > 0) restored.push_back(words.back());
  reading.setLines(std::move(restored));
  return true;
}

}  // namespace oddgrid::formats
