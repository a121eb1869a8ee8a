#include <utility>
#include <vector>

#include "bindings/requests.hpp"
#include "xorlife/count.hpp"
#include "xorlife/formula.hpp"
#include "xorlife/halve.hpp"

namespace oddgrid::bindings {
namespace {

struct Recurrence {
  js::BigInts terms;
  js::BigInts coefficients;
};

struct HalvingClass {
  js::Cells cells;
  js::BigInt count;
};

struct Halving {
  using Classes = Typed<"HalvingClass[]">;

  js::Cells stepped;
  Classes classes;
};

Outcome<js::BigInt> count(const js::Question& question) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  return fromBig(xorlife::countAlive(asked->seed, asked->rule, asked->k, reportProgress));
}

// The question's own K is not used.
Outcome<js::BigInts> countEach(const js::Question& question,
                               const Typed<"(bigint | string)[]">& given) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  std::vector<Big> ks;
  for (const js::K& each : emscripten::vecFromJSArray<js::K>(given)) {
    Result<Big> k = toK(each);
    if (!k) return k.error();
    ks.push_back(std::move(*k));
  }
  return fromBigs(xorlife::countEach(asked->seed, asked->rule, ks, reportProgress));
}

// The question's K is not used.
Outcome<Recurrence> recurrence(const js::Question& question) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  const auto [terms, coefficients] = xorlife::countRecurrence(asked->seed, asked->rule);
  return Recurrence{fromBigs(terms), fromBigs(coefficients)};
}

Outcome<Halving> halve(const js::Question& question) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  const auto halving = xorlife::halve(asked->seed, asked->rule, asked->k, reportProgress);
  std::vector<HalvingClass> classes;
  classes.reserve(halving.classes.size());
  for (std::size_t index = 0; index < halving.classes.size(); ++index) {
    classes.push_back({fromGrid(halving.classes[index]), fromBig(halving.counts[index])});
  }
  return Halving{fromGrid(halving.stepped), Halving::Classes(val::array(classes))};
}

}  // namespace

EMSCRIPTEN_BINDINGS(xorlife) {
  ValueObject<Recurrence>("Recurrence")
      .field("terms", &Recurrence::terms)
      .field("coefficients", &Recurrence::coefficients);
  ValueObject<HalvingClass>("HalvingClass")
      .field("cells", &HalvingClass::cells)
      .field("count", &HalvingClass::count);
  ValueObject<Halving>("Halving")
      .field("stepped", &Halving::stepped)
      .field("classes", &Halving::classes);
  bind("count", &count);
  bind("countEach", &countEach);
  bind("recurrence", &recurrence);
  bind("halve", &halve);
}

}  // namespace oddgrid::bindings
