#pragma once

#include <cstdint>
#include <cstring>

namespace oddgrid {

// Compiler vector types: wasm SIMD in the shipped build, and the host's own in native tests.
using Lanes32 = std::uint32_t __attribute__((vector_size(16)));
using Lanes64 = std::uint64_t __attribute__((vector_size(16)));

template <typename T>
[[gnu::always_inline]] inline T loadUnaligned(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <typename T>
[[gnu::always_inline]] inline void storeUnaligned(void* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

[[gnu::always_inline]] inline Lanes32 lanesMin(Lanes32 a, Lanes32 b) { return a < b ? a : b; }

}  // namespace oddgrid
