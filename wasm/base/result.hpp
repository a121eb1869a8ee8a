#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace oddgrid {

// A sentence of web/messages/en/readers.ts, as data. No wording lives in C++.
// Write the id and the names as literals, as in {"read.rowWidth", {{"count", 2}, {"width", 3}}}:
// a test checks them against the catalogue.
struct Message {
  // Fills the placeholder that has this name.
  struct Number {
    const char* name;
    int value = 0;
  };

  // Fills the placeholder that has this name with another sentence.
  struct Part {
    const char* name;
    const char* id;
  };

  Message(const char* id = "") : id(id) {}
  Message(const char* id, std::initializer_list<Number> numbers,
          std::initializer_list<Part> parts = {})
      : id(id), numbers(numbers), parts(parts) {}

  std::string_view id;
  std::vector<Number> numbers;
  std::vector<Part> parts;
  // Fills the placeholder `text`: a piece of the user's text, in UTF-8.
  std::string quote;
};

struct Error {
  // What the place is counted in, which decides how it is put into words.
  enum class Within : std::uint8_t { kDocument, kValue, kMapA, kMapB };

  // Public and stable; web/engine/error.ts lists the values.
  std::string_view code;
  Message message;
  // From 1, in characters. Zero means that there is no such place.
  int line = 0;
  int column = 0;
  Within within = Within::kDocument;
};

// A value or the reason why there is none. The wasm build has no exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() { return std::get<T>(content_); }
  const T& operator*() const { return std::get<T>(content_); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<Error>(content_); }

 private:
  std::variant<T, Error> content_;
};

}  // namespace oddgrid
