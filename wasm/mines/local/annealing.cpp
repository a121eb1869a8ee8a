#include "mines/local/annealing.hpp"

#include <cassert>
#include <cstdlib>
#include <vector>

#include "mines/local/random.hpp"

namespace oddgrid::mines {
namespace {

constexpr int kMovesPerCooling = 1 << 16;
// At its hottest, a move is taken at odds of this many in 256 for each unit that it loses.
constexpr int kHottest = 50;
// One move in this many goes anywhere, and may begin another island.
constexpr int kMovesPerLeap = 16;
constexpr int kStepsPerMove = 2;

}  // namespace

void anneal(int moves, Search& search) {
  Random random(++search.salt);
  Candidate map = search.best;
  std::vector<int> flipped(map.flips());
  for (int cell = map.begin(), found = 0; cell < map.end(); ++cell) {
    if (map.isFlipped(cell)) flipped[found++] = cell;
  }
  const auto somewhere = [&] {
    if (random.below(kMovesPerLeap) == 0) return random.below(map.end());
    const int near = random.below(9);
    return flipped[random.below(map.flips())] + (near / 3 - 1) * map.pitch() + near % 3 - 1;
  };

  for (int move = 0; move < moves && !search.proved(); ++move) {
    assert(map.flips() >= search.lowerBound && search.lowerBound >= 1);
    if (map.shortfall() == 0) {
      search.best = map;
      map.flip(flipped[map.flips() - 1]);
      continue;
    }
    const int to = somewhere();
    if (!map.onBoard(to) || map.isFlipped(to)) continue;
    int& cell = flipped[random.below(map.flips())];
    const int before = std::abs(map.shortfall());
    map.flip(cell);
    int loss = std::abs(map.shortfall() - map.gainOf(to)) - before;
    const int heat = kHottest - kHottest * (move % kMovesPerCooling) / kMovesPerCooling;
    while (loss > 0 && random.below(256) < heat) --loss;
    if (loss <= 0) cell = to;
    map.flip(cell);
  }
  search.budget.spend(kStepsPerMove * moves);
}

}  // namespace oddgrid::mines
