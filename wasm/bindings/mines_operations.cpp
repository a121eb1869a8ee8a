#include "bindings/requests.hpp"
#include "formats/map/answer.hpp"
#include "mines/contest.hpp"
#include "mines/fewest.hpp"
#include "mines/sum.hpp"

namespace oddgrid::bindings {
namespace {

struct MinesAnswer {
  js::Cells map;
  int flips = 0;
  int sum = 0;
  int lowerBound = 0;
};

struct Verdict {
  using Name = Typed<"'accepted' | 'wrong' | 'malformed'">;

  Name outcome;
  std::optional<js::Error> reason;
  std::optional<js::Cells> map;
};

Outcome<int> mineSum(const js::Cells& cells) {
  const Result<BitGrid> map = toBoard(cells);
  if (!map) return map.error();
  return mines::sum(*map);
}

Outcome<MinesAnswer> solveMines(const js::MinesQuestion& question, bool fewest) {
  const Result<MapPair> maps = toMapPair(question);
  if (!maps) return maps.error();
  const mines::Answer answer = fewest ? mines::fewestFlips(maps->a, maps->b, reportProgress)
                                      : mines::contestAnswer(maps->a, maps->b);
  return MinesAnswer{fromGrid(answer.map), answer.flips, answer.sum, answer.lowerBound};
}

// `meant` is the map that can be made out, if any.
Verdict rejected(const char* outcome, const Error& reason, const BitGrid& meant = {}) {
  Verdict verdict{Verdict::Name(val(outcome)), fromError(reason), {}};
  if (meant.width() > 0) verdict.map = fromGrid(meant);
  return verdict;
}

Verdict judgeMap(const MapPair& maps, const BitGrid& answer) {
  const std::optional<Message> fault = mines::findFault(maps.a, maps.b, answer);
  if (!fault) return {Verdict::Name(val("accepted")), {}, fromGrid(answer)};
  if (!haveOneSize(maps.a, answer)) return rejected("malformed", {"", *fault});
  return rejected("wrong", {"", *fault}, answer);
}

Verdict judgeText(const MapPair& maps, const js::Text& answer, bool strict) {
  const Result<Bytes> bytes = toBytes(answer);
  if (!bytes) return rejected("malformed", bytes.error());
  const Result<BitGrid> map = readAnswer(bytes->text(), strict);
  if (!map) return rejected("malformed", map.error(), guessAnswer(bytes->text(), maps.a));
  if (map->width() == 0) return rejected("wrong", {"", "check.noSolution"});
  return judgeMap(maps, *map);
}

Outcome<Verdict> checkMines(const js::MinesQuestion& question, const js::Grid& answer,
                            bool strict) {
  const Result<MapPair> maps = toMapPair(question);
  if (!maps) return maps.error();
  if (isText(answer)) return judgeText(*maps, js::Text(answer), strict);
  const Result<BitGrid> map = toBoard(answer.as<js::Cells>());
  return map ? judgeMap(*maps, *map) : rejected("malformed", map.error());
}

}  // namespace

EMSCRIPTEN_BINDINGS(mines) {
  ValueObject<MinesAnswer>("MinesAnswer")
      .field("map", &MinesAnswer::map)
      .field("flips", &MinesAnswer::flips)
      .field("sum", &MinesAnswer::sum)
      .field("lowerBound", &MinesAnswer::lowerBound);
  ValueObject<Verdict>("Verdict")
      .field("outcome", &Verdict::outcome)
      .field("reason", &Verdict::reason)
      .field("map", &Verdict::map);
  bind("mineSum", &mineSum);
  bind("solveMines", &solveMines);
  bind("checkMines", &checkMines);
}

}  // namespace oddgrid::bindings
