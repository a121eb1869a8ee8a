#pragma once

#include <string>
#include <utility>

namespace oddgrid {

// `code` is public and stable; web/engine/error.ts lists the values.
// Lines and columns count from 1, in characters. Zero means that there is no such place.
struct Error {
  const char* code = "";
  std::string message;
  int line = 0;
  int column = 0;
};

// A value or the reason why there is none. The wasm build has no exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)), ok_(true) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return ok_; }
  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }
  const Error& error() const { return error_; }

 private:
  T value_{};
  Error error_;
  bool ok_ = false;
};

}  // namespace oddgrid
