#include "bindings/errors.hpp"

namespace oddgrid::bindings {
namespace {

const char* nameOf(Error::Within within) {
  switch (within) {
    case Error::Within::kDocument:
      return "document";
    case Error::Within::kValue:
      return "value";
    case Error::Within::kMapA:
      return "A";
    case Error::Within::kMapB:
      return "B";
  }
}

}  // namespace

js::Message fromMessage(const Message& message) {
  val numbers = val::array();
  for (const auto& [name, value] : message.numbers) {
    numbers.call<void>("push", js::MessageNumber{fromText(name), value});
  }
  val parts = val::array();
  for (const auto& [name, id] : message.parts) {
    parts.call<void>("push", js::MessagePart{fromText(name), fromText(id)});
  }
  return {fromText(message.id), js::Message::Numbers(numbers), js::Message::Parts(parts),
          fromText(message.quote)};
}

js::Error fromError(const Error& error) {
  return {fromText(error.code), fromMessage(error.message), error.line, error.column,
          js::Error::Within(val(nameOf(error.within)))};
}

std::string nextOutcomeName() {
  static int count = 0;
  return "Outcome" + std::to_string(++count);
}

EMSCRIPTEN_BINDINGS(errors) {
  ValueObject<js::MessageNumber>("MessageNumber")
      .field("name", &js::MessageNumber::name)
      .field("value", &js::MessageNumber::value);
  ValueObject<js::MessagePart>("MessagePart")
      .field("name", &js::MessagePart::name)
      .field("id", &js::MessagePart::id);
  ValueObject<js::Message>("Message")
      .field("id", &js::Message::id)
      .field("numbers", &js::Message::numbers)
      .field("parts", &js::Message::parts)
      .field("quote", &js::Message::quote);
  ValueObject<js::Error>("Refusal")
      .field("code", &js::Error::code)
      .field("message", &js::Error::message)
      .field("line", &js::Error::line)
      .field("column", &js::Error::column)
      .field("within", &js::Error::within);
}

}  // namespace oddgrid::bindings
