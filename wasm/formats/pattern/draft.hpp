#pragma once

#include "formats/pattern/pattern.hpp"
#include "formats/text/source.hpp"

namespace oddgrid::formats {

// A pattern being read. All that its text says beside the cells stays a place in the text, or
// null, until the cells are known.
struct Draft {
  Draft(Source& from, Pattern& into) : source(from), pattern(into) {}

  Source& source;
  Pattern& pattern;
  std::string_view title;
  std::string_view rule;
  // A Life file's `#N`.
  std::string_view conway;
  // A word in a title that may name a rule.
  std::string_view hintOfRule;
  std::string_view k;
  std::string_view secondK;
  std::string_view position;
  // Two numbers in either order, as in `Size: 3x2`.
  std::string_view size;

  // The first title counts.
  void offerTitle(std::string_view text);
  void offerK(std::string_view text);

  // Notes a line such as `rule = fredkin`, `B13/S024V`, `K = 3` or `Pos = 2,5`; false for others.
  // A comment may say anything, so there it takes the exact form.
  bool noteSetting(std::string_view line, bool inComment);
  // Notes what words that are otherwise passed over may say about the rule or K.
  void noteWords(std::string_view words);

  // Reads what was noted into `pattern`, which has its cells.
  bool settle();
};

}  // namespace oddgrid::formats
