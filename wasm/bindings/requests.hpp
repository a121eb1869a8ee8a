#pragma once

#include <optional>
#include <string_view>

#include "base/rule.hpp"
#include "bindings/errors.hpp"
#include "bindings/values.hpp"
#include "formats/map/map.hpp"

// The parts that requests share, read and checked.
namespace oddgrid::bindings {
namespace js {

using Grid = Typed<"string | Uint8Array | Cells">;
using K = Typed<"bigint | string">;

// `k` and `rule` win over those in the pattern's text.
struct Question {
  Grid pattern;
  std::optional<K> k;
  std::optional<Text> rule;
};

// A contest input, or else both maps.
struct MinesQuestion {
  std::optional<Text> input;
  std::optional<Grid> a;
  std::optional<Grid> b;
};

struct MapPair {
  Cells a;
  Cells b;
};

}  // namespace js

// Runs one of the readers on a JavaScript text.
template <typename Value>
Result<Value> readWith(Result<Value> (*reader)(std::string_view), const js::Text& text) {
  const Result<Bytes> bytes = toBytes(text);
  if (!bytes) return bytes.error();
  return reader(bytes->text());
}

bool isText(const js::Grid& grid);

Result<Big> toK(const js::K& k);

// Cells that a solver can take: from 1×1 up to the limit.
Result<BitGrid> toBoard(const js::Cells& cells);

struct Question {
  BitGrid seed;
  Rule rule;
  Big k;
};

Result<Question> toQuestion(const js::Question& question);

// Two maps of one size.
Result<MapPair> toMapPair(const js::MinesQuestion& question);

}  // namespace oddgrid::bindings
