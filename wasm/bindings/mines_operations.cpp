#include <emscripten/bind.h>

#include <string>
#include <string_view>
#include <utility>

#include "bindings/requests.hpp"
#include "mines/contest.hpp"
#include "mines/fewest.hpp"
#include "mines/sum.hpp"

namespace oddgrid::bindings {
namespace {

val mineSums(const val& request) {
  const val maps = field(request, "maps");
  val sums = val::array();
  for (int index = 0; index < toInt(field(maps, "length")); ++index) {
    const Result<BitGrid> map = toBoard(maps[index]);
    if (!map) return fromError(map.error());
    append(sums, val(mines::sum(*map)));
  }
  return sums;
}

val solveMines(const val& request) {
  const Result<MapPair> maps = toMapPair(request);
  if (!maps) return fromError(maps.error());
  const mines::Answer answer = field(request, "fewest").isTrue()
                                   ? mines::fewestFlips(maps->a, maps->b, reportProgress)
                                   : mines::contestAnswer(maps->a, maps->b);
  return Object()
      .with("map", fromGrid(answer.map))
      .with("flips", answer.flips)
      .with("sum", answer.sum)
      .with("lowerBound", answer.lowerBound);
}

Result<MapAnswer> toAnswer(const val& source, bool strict) {
  if (isText(source)) {
    const Result<Bytes> bytes = toBytes(source);
    if (!bytes) return bytes.error();
    return readAnswer(bytes->view(), strict);
  }
  Result<BitGrid> map = toBoard(source);
  if (!map) return map.error();
  return MapAnswer{false, std::move(*map)};
}

val verdict(const char* outcome, std::string_view reason, const val& map = val::null()) {
  return Object()
      .with("outcome", fromText(outcome))
      .with("reason", fromText(reason))
      .with("map", map);
}

val checkMines(const val& request) {
  const Result<MapPair> maps = toMapPair(request);
  if (!maps) return fromError(maps.error());
  const auto answer = toAnswer(field(request, "answer"), field(request, "strict").isTrue());
  if (!answer) return verdict("malformed", answer.error().message);
  if (answer->claimsNoSolution) {
    return verdict("wrong", "The answer is -1, but every input has a solution.");
  }
  const BitGrid& map = answer->map;
  const std::string fault = mines::findFault(maps->a, maps->b, map);
  const bool fits = map.width() == maps->a.width() && map.height() == maps->a.height();
  return verdict(fault.empty() ? "accepted" : "wrong", fault, fits ? fromGrid(map) : val::null());
}

}  // namespace

EMSCRIPTEN_BINDINGS(mines) {
  emscripten::function("mineSums", &mineSums);
  emscripten::function("solveMines", &solveMines);
  emscripten::function("checkMines", &checkMines);
}

}  // namespace oddgrid::bindings
