#include "formats/rows/preferences.hpp"

#include <algorithm>
#include <functional>

namespace oddgrid::formats {
namespace {

using enum Role;
using enum Standing;

constexpr const char* kBits = "01 \t,;|\"'";

bool isAsLong(const Claim& claim) {
  return trim(claim.line, " ").size() == trim(claim.neighbour, " ").size();
}

bool isAmongBits(const Claim& claim) {
  return hasAnyOf(claim.others, "01") && !hasAnyOf(claim.others, kLiveSigns.data());
}

bool always(const Claim& /*claim*/) { return true; }

// `1 0` is never a size. `1 1` is one only above one cell, and if that is a digit, only with a K
// that is no row.
bool startsWithBits(const Claim& claim) {
  if (claim.puzzle != Puzzle::kXorLife) return false;
  std::string_view rest = claim.line;
  for (int side = 0; side < 2; ++side) {
    takeWhile(rest, kSeparators);
    if (!isWord(takeWhile(rest, kDigits), "0|1")) return false;
  }
  const std::string_view cell = trim(claim.neighbour, " \t,;/\"");
  if (cell.size() != 1 || hasAnyOf(between(claim.line.data(), rest.data()), "0")) return true;
  const Lines below = claim.others.subspan(1);
  const bool hasK = !hasOnly(rest, kBits) || (below.size() == 1 && !hasOnly(below[0], kBits));
  return hasAnyOf(below, "oOxX*#._") || (isDigit(cell[0]) && !hasK);
}

// `1X1` may be a row of a solved board, and so may `2 2` where no cell is a dot.
bool mayBeSolvedRow(const Claim& claim) {
  const bool isAlike =
      claim.others.empty() || std::ranges::any_of(claim.line, isSign) || isAsLong(claim);
  return claim.puzzle == Puzzle::kMines && isAlike && !hasAnyOf(claim.others, ".");
}

// Zeros and ones, written like the row next to them.
bool blendsIn(const Claim& claim) {
  const bool isAlike = isAsLong(claim) || hasAnyOf(trim(claim.line, " "), kSeparators);
  return hasOnly(claim.line, kBits) && isAlike && !hasAnyOf(claim.others, kLiveSigns.data());
}

bool holdsCell(const Claim& claim) {
  return hasAnyOf(claim.line, "oO#") ||
         (isAsLong(claim) && std::ranges::any_of(claim.line, isSign));
}

bool isPlainNumber(const Claim& claim) { return hasOnly(trim(claim.line, kSeparators), kDigits); }

bool mayBeMistypedBits(const Claim& claim) { return isAsLong(claim) && isAmongBits(claim); }

// Zeros and ones, with perhaps one slip among them.
bool mayBeUnevenRow(const Claim& claim) {
  const auto slips = std::ranges::count_if(claim.line, [](char c) { return !isOneOf(c, kBits); });
  return slips <= 1 && hasAnyOf(claim.line, "01") && isAmongBits(claim);
}

// `1 2` is a size, and `0 1` a row unless the others have a sign for a live cell.
bool hasTooFewLabels(const Claim& claim) {
  const char first = trim(claim.line, kSeparators)[0];
  return std::ranges::count_if(claim.line, isDigit) == 2 &&
         (first == '1' || (first == '0' && !hasAnyOf(claim.others, kLiveSigns.data())));
}

// Here the others are the rows without their numbers.
bool hasTooFewNumbers(const Claim& claim) {
  const auto rows = std::ranges::count_if(claim.others, std::not_fn(isEmptyLine));
  const char first = trim(claim.line, kSeparators)[0];
  if (rows > 1) return rows == 2 && first == '0' && hasAnyOf(claim.others, "01");
  return first > '1' || hasAnyOf(claim.others, kDigits) || !hasAnyOf(claim.others, ".") ||
         !hasAnyOf(claim.others, kLiveSigns.data());
}

// Pairs such as `3 1` may be positions.
bool holdsPairs(const Claim& claim) {
  return std::ranges::all_of(claim.others, [](std::string_view row) {
    row = trim(row, kSeparators);
    return row.size() <= 1 && hasOnly(row, kDigits);
  });
}

// No true board has a first column that counts up, but one slip can give it one.
bool isAmongSolvedRows(const Claim& claim) {
  const std::size_t length = trim(claim.others[0]).size();
  const auto isSolved = [&](std::string_view row) {
    const bool isAsWide = isEmptyLine(row) || trim(row).size() == length;
    return isAsWide && hasOnly(row, known(u"Xx*×012345678 \t,;|\"").data());
  };
  return hasAnyOf(claim.others, "12345678") && std::ranges::all_of(claim.others, isSolved) &&
         hasAnyOf(claim.others, kLiveSigns.data());
}

struct Preference {
  std::initializer_list<Role> roles;
  bool (*applies)(const Claim&);
  Standing standing;
};

// The first that applies counts. Where none does, two readings are equal, and so ambiguous.
const Preference kPreferences[] = {
    {{kSize}, startsWithBits, kLoses},
    {{kSize}, mayBeSolvedRow, kEqual},
    {{kSize}, always, kWins},
    {{kRowCount, kSizedK, kKAbove, kKBelow}, blendsIn, kLoses},
    {{kSizedK, kKAbove, kKBelow}, holdsCell, kLoses},
    {{kKAbove, kKBelow}, mayBeMistypedBits, kLoses},
    {{kKBelow}, mayBeUnevenRow, kDoubtful},
    {{kKAbove}, isPlainNumber, kDoubtful},
    {{kKAbove}, always, kLoses},
    {{kColumnLabels}, hasTooFewLabels, kLoses},
    {{kNumberedRow}, hasTooFewNumbers, kLoses},
    {{kNumberedRow}, holdsPairs, kLoses},
    {{kNumberedRow}, isAmongSolvedRows, kDoubtful},
};

}  // namespace

Standing standingOf(Role role, const Claim& claim) {
  for (const auto& [roles, applies, standing] : kPreferences) {
    if (std::ranges::count(roles, role) > 0 && applies(claim)) return standing;
  }
  return kEqual;
}

}  // namespace oddgrid::formats
