#pragma once

#include <optional>
#include <string>
#include <utility>

#include "base/result.hpp"
#include "bindings/values.hpp"

// Messages and errors on their way out. web/engine/failures.ts puts their places into words.
namespace oddgrid::bindings {
namespace js {

struct MessageNumber {
  String name;
  int value = 0;
};

struct MessagePart {
  String name;
  String id;
};

struct Message {
  using Numbers = Typed<"MessageNumber[]">;
  using Parts = Typed<"MessagePart[]">;

  String id;
  Numbers numbers;
  Parts parts;
  String quote;
};

struct Error {
  using Within = Typed<"'document' | 'value' | 'A' | 'B'">;

  String code;
  Message message;
  int line = 0;
  int column = 0;
  Within within;
};

}  // namespace js

js::Message fromMessage(const Message& message);
js::Error fromError(const Error& error);

// What an operation returns. Throwing the error would skip C++ destructors.
template <typename Reply>
struct Outcome {
  Outcome() = default;
  Outcome(Reply value) : reply(std::move(value)) {}
  Outcome(const Error& cause) : error(fromError(cause)) {}

  std::optional<Reply> reply;
  std::optional<js::Error> error;
};

// TypeScript has no use for the name of an outcome's type, but each needs its own.
std::string nextOutcomeName();

template <typename Reply>
void declare(const Outcome<Reply>* /*type*/) {
  static bool isDeclared = false;
  if (std::exchange(isDeclared, true)) return;
  ValueObject<Outcome<Reply>>(nextOutcomeName().c_str())
      .field("reply", &Outcome<Reply>::reply)
      .field("error", &Outcome<Reply>::error);
}

}  // namespace oddgrid::bindings
