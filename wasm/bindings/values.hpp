#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/bigint/big.hpp"
#include "base/bit_grid.hpp"
#include "base/result.hpp"
#include "bindings/embind.hpp"

// Plain values as JavaScript holds them, and their conversions.
namespace oddgrid::bindings {
namespace js {

using BigInt = Typed<"bigint">;
using BigInts = Typed<"bigint[]">;
using Bytes = Typed<"Uint8Array">;
// Embind's own std::string is copied a character at a time, and typed as bytes too.
using String = Typed<"string">;
using Text = Typed<"string | Uint8Array">;

// Sizes are doubles, so that one past the range of int is refused and does not wrap around.
struct Cells {
  double width = 0;
  double height = 0;
  Bytes bytes;
};

struct Point {
  BigInt x;
  BigInt y;
};

}  // namespace js

void reportProgress(std::int64_t done, std::int64_t total);

// A text's bytes, written straight into the heap.
struct Bytes {
  std::unique_ptr<char[]> data;
  std::size_t size = 0;

  std::string_view text() const { return {data.get(), size}; }
};

bool hasMoreDigits(const js::BigInt& value, int digits);

// A number past the range of int becomes the nearest int.
int toInt(double number);
Big toBig(const js::BigInt& value);
Result<Bytes> toBytes(const js::Text& text);
Result<BitGrid> toGrid(const js::Cells& cells);

js::String fromText(std::string_view text);
js::BigInt fromBig(const Big& value);
js::BigInts fromBigs(const std::vector<Big>& values);
js::Point fromPoint(const Big& x, const Big& y);
js::Cells fromGrid(const BitGrid& grid);

// A typed array of its own: one over the heap would not outlive the call.
template <typename Element>
val copyOut(const Element* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data)).call<val>("slice");
}

}  // namespace oddgrid::bindings
