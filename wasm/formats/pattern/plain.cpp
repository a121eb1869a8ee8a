#include "formats/pattern/forms.hpp"
#include "formats/pattern/number_lines.hpp"
#include "formats/rows/list.hpp"
#include "formats/rows/printed.hpp"
#include "formats/rows/rows.hpp"

namespace oddgrid::formats {
namespace {

// Short rows are padded, so a slip that shortens a row would pass unseen without these checks.
bool refuseDoubtfulRows(Source& source, const Survey& found) {
  const bool isRagged = found.ragged.data() != nullptr;
  const bool isShifted = found.shifted.data() != nullptr;
  if (!found.spellsDead() && (isShifted || (isRagged && found.hasWideGap))) {
    return source.failAs(kAmbiguous, isShifted ? found.shifted : found.ragged,
                         "read.spacesOrLayout");
  }
  const bool isOutlined = (found.symbols & kOutline) != 0;
  if (isOutlined && found.symbols != (kOutline | kLive)) {
    return source.failAs(kAmbiguous, trim(found.filledRows), "read.outlines");
  }
  const bool mixesCells = (found.styles & Row::kPacked) != 0 && found.styles != Row::kPacked;
  if (isRagged && (mixesCells || (found.hasInnerSlash && found.hasLineBreak))) {
    return source.failAs(kAmbiguous, found.ragged, "read.unlikeRows");
  }
  return true;
}

// What follows `Returns:` is prose, unless it is the next example.
bool readExampleTail(Draft& draft, std::string_view text) {
  constexpr const char* kAroundK = " \t\n,;";
  const char* returns = nullptr;
  for (std::string_view rest = text; takeUntil(rest, "Rr"), !rest.empty();) {
    const std::string_view word(rest.data(), 1);
    if (!takeLabel(rest, "returns")) {
      rest.remove_prefix(1);
    } else if (returns == nullptr) {
      returns = word.data();
    } else {
      return draft.source.failAs(kAmbiguous, word, "read.secondExample");
    }
  }
  if (returns != nullptr) text = between(text.data(), returns);
  takeWhile(text, " ,;)");
  std::string_view k = trim(text, kAroundK);
  // The end of a call such as countAliveCells({"o"}, 3).
  if (!k.empty() && k.back() == ')' && !hasAnyOf(k, "(")) k.remove_suffix(1);
  if (!hasOnly(k, " \t\"") && !draft.noteSetting(k, false)) draft.offerK(k);
  return true;
}

}  // namespace

bool readPatternRows(Draft& draft, std::string_view text, bool isCells) {
  Source& source = draft.source;
  simplifyRows(source, text);
  SizeLine size;
  if (!takeNumberLines(draft, text, size)) return false;

  RowsReader reader(source, Puzzle::kXorLife);
  if (!reader.survey(text)) return false;
  const Survey& found = reader.found();
  if (!refuseDoubtfulRows(source, found)) return false;
  draft.pattern.mayBeMap = !isCells && reader.mayBeMap();
  BitGrid& cells = draft.pattern.cells;
  if (size.present()) {
    if (!reader.fitTo(size, 1)) return false;
    if (found.width < size.width) {
      return source.fail(size.text,
                         {"read.fewColumns", {{"count", size.width}, {"found", found.width}}});
    }
    return reader.fill(size.width, size.height, cells);
  }

  // Whoever writes out the dead cells that end a row would write out an empty row too.
  reader.keepsHollow = true;
  reader.keepsBlank = !found.endsRowWithDead || isCells || hasAnyOf(text, "O");
  if (found.blank > 0 && !reader.keepsBlank && !reader.isSheet()) {
    return source.failAs(kAmbiguous, found.firstGap, "read.blankOrLayout");
  }
  if (found.width == 0) return source.fail({}, "read.noCells");
  return reader.fill(found.width, reader.rowCount(), cells);
}

bool readExample(Draft& draft, std::string_view text) {
  draft.pattern.format = startsWith(trim(text, "{ \t\n"), "\"|'") ? "read.topCoder" : "read.list";
  std::string_view rows;
  if (!takeList(draft.source, text, rows)) return false;
  RowsReader reader(draft.source, Puzzle::kXorLife);
  reader.keepsHollow = true;
  if (!reader.survey(rows) || !refuseDoubtfulRows(draft.source, reader.found())) return false;
  draft.pattern.mayBeMap = reader.mayBeMap();
  const int width = reader.found().width;
  if (width == 0) return draft.source.fail(rows, "read.emptyList");
  return reader.fill(width, reader.rowCount(), draft.pattern.cells) && readExampleTail(draft, text);
}

}  // namespace oddgrid::formats
