#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/bigint/big.hpp"
#include "base/bit_grid.hpp"
#include "base/result.hpp"
#include "base/rule.hpp"

namespace oddgrid {

// A seed, and whatever else its text says.
struct Pattern {
  // At least 1×1.
  BitGrid cells;
  // The id of the message that names the text's form.
  const char* format = "read.rows";
  // Nothing in how the cells are written rules out a mine map: `....`, `X./.X` or `1011/0100`.
  bool mayBeMap = false;
  std::optional<Rule> rule;
  // Why the rule that the text names can't run. It matters only if the caller has no rule.
  std::optional<Error> ruleRefusal;
  std::optional<Big> k;
  // Where the text puts the top-left cell.
  Big x;
  Big y;
  // Valid UTF-8.
  std::string title;
};

// Like every reader here, it takes UTF-8. docs/formats.md has the forms.
Result<Pattern> readPattern(std::string_view bytes);

}  // namespace oddgrid
