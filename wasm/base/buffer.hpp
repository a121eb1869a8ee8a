#pragma once

#include <cstddef>
#include <memory>

namespace oddgrid {

// Zeroed memory of a fixed size. In a build for size, a vector would clear it an item at a time.
template <typename T>
using Buffer = std::unique_ptr<T[]>;

template <typename T>
Buffer<T> zeroed(std::size_t size) {
  return std::make_unique<T[]>(size);
}

}  // namespace oddgrid
