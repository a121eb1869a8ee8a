#include "bindings/values.hpp"

#include <emscripten/heap.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <new>

#include "base/bigint/hex.hpp"
#include "base/limits.hpp"

namespace oddgrid::bindings {
namespace {

// What only JavaScript can do, or do quickly. web/engine/host.ts has the functions.
struct Host {
  Typed<"(fraction: number) => void"> progress;
  Typed<"(text: string | Uint8Array, heap: Uint8Array) => number"> copyIn;
  Typed<"(heap: Uint8Array) => string"> decode;
  Typed<"(value: bigint, digits: number) => boolean"> hasMoreDigits;
  Typed<"(digits: string, isNegative: boolean) => bigint"> fromHex;
  Typed<"() => never"> outOfMemory;
};

Host host;

// It comes before any other call.
void connect(const Host& given) {
  host = given;
  std::set_new_handler([] { host.outOfMemory(); });
}

double heapBytes() { return static_cast<double>(emscripten_get_heap_size()); }

// A typed array over the heap itself, good only until the heap grows.
val heapArray(const void* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, static_cast<const std::uint8_t*>(data)));
}

Bytes uninitialised(std::size_t size) {
  return {std::make_unique_for_overwrite<char[]>(size), size};
}

std::size_t lengthOf(const val& text) { return toInt(text["length"].as<double>()); }

std::size_t rowBytes(int width) { return (static_cast<std::size_t>(width) + 7) / 8; }

}  // namespace

void reportProgress(std::int64_t done, std::int64_t total) {
  if (total > 0) host.progress(static_cast<double>(done) / static_cast<double>(total));
}

bool hasMoreDigits(const js::BigInt& value, int digits) {
  return host.hasMoreDigits(value, digits).isTrue();
}

int toInt(double number) { return static_cast<int>(std::clamp<double>(number, INT_MIN, INT_MAX)); }

// Big integers cross in hexadecimal, the one form that both sides convert in linear time.
Big toBig(const js::BigInt& value) {
  return fromHex(toBytes(js::Text(value.call<val>("toString", 16)))->text());
}

js::BigInt fromBig(const Big& value) {
  return js::BigInt(host.fromHex(fromText(toHex(value)), value.sign() < 0));
}

js::BigInts fromBigs(const std::vector<Big>& values) {
  val array = val::array();
  for (const Big& value : values) array.call<void>("push", fromBig(value));
  return js::BigInts(array);
}

js::Point fromPoint(const Big& x, const Big& y) { return {fromBig(x), fromBig(y)}; }

// A text's length is its size in UTF-8 unless it goes beyond ASCII, which costs a second try.
Result<Bytes> toBytes(const js::Text& text) {
  for (std::size_t size = lengthOf(text); size <= kMaxTextBytes;) {
    Bytes bytes = uninitialised(size);
    size = toInt(host.copyIn(text, heapArray(bytes.data.get(), size)).as<double>());
    if (size == bytes.size) return bytes;
  }
  return Error{"limit", "read.tooLong"};
}

js::String fromText(std::string_view text) {
  return js::String(host.decode(heapArray(text.data(), text.size())));
}

Result<BitGrid> toGrid(const js::Cells& cells) {
  const int width = toInt(cells.width);
  const int height = toInt(cells.height);
  const std::size_t size = lengthOf(cells.bytes);
  if (size > kMaxTextBytes) return Error{"limit", "read.tooLong"};
  if (width < 0 || height < 0 || size != std::uint64_t{rowBytes(width)} * height) {
    return Error{"bad-argument", "read.unfilledGrid"};
  }
  const Bytes bytes = uninitialised(size);
  heapArray(bytes.data.get(), size).call<void>("set", cells.bytes);
  BitGrid grid(width, height);
  for (int y = 0; y < height && width > 0; ++y) {
    std::memcpy(grid.row(y), &bytes.data[y * rowBytes(width)], rowBytes(width));
    grid.row(y)[grid.stride() - 1] &= grid.lastWordMask();
  }
  return grid;
}

js::Cells fromGrid(const BitGrid& grid) {
  const std::size_t size = rowBytes(grid.width());
  const Bytes bytes = uninitialised(size * grid.height());
  for (int y = 0; y < grid.height(); ++y) std::memcpy(&bytes.data[y * size], grid.row(y), size);
  return {static_cast<double>(grid.width()), static_cast<double>(grid.height()),
          js::Bytes(copyOut(reinterpret_cast<const std::uint8_t*>(bytes.data.get()), bytes.size))};
}

EMSCRIPTEN_BINDINGS(values) {
  ValueObject<js::Cells>("Cells")
      .field("width", &js::Cells::width)
      .field("height", &js::Cells::height)
      .field("bytes", &js::Cells::bytes);
  ValueObject<js::Point>("Point").field("x", &js::Point::x).field("y", &js::Point::y);
  ValueObject<Host>("Host")
      .field("progress", &Host::progress)
      .field("copyIn", &Host::copyIn)
      .field("decode", &Host::decode)
      .field("hasMoreDigits", &Host::hasMoreDigits)
      .field("fromHex", &Host::fromHex)
      .field("outOfMemory", &Host::outOfMemory);
  bind("connect", &connect);
  bind("heapBytes", &heapBytes);
}

}  // namespace oddgrid::bindings
