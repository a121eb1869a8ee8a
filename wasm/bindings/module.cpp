#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include "bindings/values.hpp"

namespace oddgrid::bindings {
namespace {

val heapBytes(const val& /*request*/) {
  return val(static_cast<double>(emscripten_get_heap_size()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  emscripten::function("connect", &connect);
  emscripten::function("heapBytes", &heapBytes);
}

}  // namespace oddgrid::bindings
