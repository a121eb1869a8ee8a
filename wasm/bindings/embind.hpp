#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

// Embind writes the TypeScript declarations of all that is bound, and the build checks
// web/engine/bindings.ts against them. So nothing crosses as a bare `val`, which would be `any`.
namespace oddgrid::bindings {

using emscripten::val;

// A string literal as a template argument.
template <std::size_t Size>
struct TypeName {
  consteval TypeName(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }
  char text[Size]{};
};

// A JavaScript value of this TypeScript type, as in Typed<"bigint[]">.
template <TypeName Name>
struct Typed : val {
  Typed() = default;
  explicit Typed(val value) : val(std::move(value)) {}
};

// Tells Embind of a field's or an argument's type. Numbers and structs need no telling.
template <typename T>
void declare(const T* /*type*/) {}

template <TypeName Name>
void declare(const Typed<Name>* /*type*/) {
  static bool isDeclared = false;
  if (!std::exchange(isDeclared, true)) emscripten::register_type<Typed<Name>>(Name.text);
}

template <typename T>
void declare(const std::optional<T>* /*type*/) {
  declare(static_cast<const T*>(nullptr));
  emscripten::register_optional<T>();
}

// Embind's value_object, which also declares the types of its fields.
template <typename Struct>
class ValueObject {
 public:
  explicit ValueObject(const char* name) : object_(name) {}

  template <typename Field>
  ValueObject& field(const char* name, Field Struct::* member) {
    declare(static_cast<const Field*>(nullptr));
    object_.field(name, member);
    return *this;
  }

 private:
  emscripten::value_object<Struct> object_;
};

template <typename Reply, typename... Arguments>
void bind(const char* name, Reply (*function)(Arguments...)) {
  declare(static_cast<const Reply*>(nullptr));
  (declare(static_cast<const std::remove_reference_t<Arguments>*>(nullptr)), ...);
  emscripten::function(name, function);
}

}  // namespace oddgrid::bindings
