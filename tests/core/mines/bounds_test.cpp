#include <gtest/gtest.h>

#include "mines/exact/narrow.hpp"
#include "mines/exact/sweep.hpp"
#include "mines/local/annealing.hpp"
#include "mines/oracle.hpp"
#include "mines/relaxation/counting_bound.hpp"
#include "mines/relaxation/relaxation.hpp"
#include "mines/relaxation/row_counts.hpp"

// Each source of proof is tested alone, since in the whole a good answer can hide a bad bound.
// Each must also be tight often enough: a bound of zero would be sound too.

namespace oddgrid::mines {
namespace {

void forEachPuzzle(const std::function<void(const Solved&)>& check) {
  forEachTinyPuzzle(check);
  forEachMediumPuzzle(check);
}

int randomPrice(std::mt19937& random) {
  const int most = random() % 4 == 0 ? 50 : 8 * kGainPrice / kPriceStep;
  return kPriceStep * (1 + static_cast<int>(random() % most));
}

void solve(Relaxation& relaxation, const Candidate& start, int price, int passes) {
  Candidate cheap = start;
  Budget budget(0, nullptr);
  relaxation.solve(price, passes, cheap, budget);
}

struct Tally {
  int all = 0;
  int hits = 0;

  void add(bool hit) {
    ++all;
    hits += hit ? 1 : 0;
  }
  int percent() const { return 100 * hits / all; }
};

TEST(CountingBound, NeverExceedsTheMinimum) {
  Tally tight;
  forEachPuzzle([&](const Solved& puzzle) {
    const int bound = countingBound(puzzle.start());
    EXPECT_LE(bound, puzzle.fewest);
    tight.add(bound == puzzle.fewest);
  });
  EXPECT_GT(tight.percent(), 50);
}

TEST(CountingBound, SpendsAFlipOnTheBorderForAnOddChange) {
  const BitGrid blank(9, 9);
  EXPECT_EQ(countingBound({blank, 16}), 2);
  EXPECT_EQ(countingBound({blank, 15}), 3);
}

TEST(Relaxation, NeverExceedsTheMinimumAtAnyPriceOrBandSize) {
  std::mt19937 random(4);
  Tally tight;
  forEachPuzzle([&](const Solved& puzzle) {
    const Candidate start = puzzle.start();
    const int bandQuads = random() % 2 == 0 ? start.end() : 1 + static_cast<int>(random() % 40);
    Relaxation relaxation(start, bandQuads);
    int best = 0;
    for (const int passes : {0, 1, 2, 4, 8}) {
      solve(relaxation, start, randomPrice(random), passes);
      EXPECT_LE(relaxation.bound(), puzzle.fewest);
      best = std::max(best, relaxation.bound());
    }
    tight.add(best == puzzle.fewest);
  });
  EXPECT_GT(tight.percent(), 40);
}

TEST(Sweep, FindsTheMinimumAndNothingBelowIt) {
  std::mt19937 random(5);
  forEachTinyPuzzle([&](const Solved& puzzle) {
    const Candidate start = puzzle.start();
    Relaxation relaxation(start);
    solve(relaxation, start, randomPrice(random), static_cast<int>(random() % 4));
    Budget budget(0, nullptr);
    Candidate best = puzzle.contest();
    EXPECT_TRUE(sweep(relaxation, puzzle.fewest - 1, 1024, best, budget));
    EXPECT_EQ(best.flips(), puzzle.contest().flips());
    EXPECT_TRUE(
        sweep(relaxation, puzzle.fewest + static_cast<int>(random() % 2), 1024, best, budget));
    expectSolves(puzzle.a, puzzle.b, best.toMap(), puzzle.fewest);
  });
}

TEST(Sweep, ClaimsAProofOnlyWhenItHadRoom) {
  std::mt19937 random(6);
  Tally complete;
  forEachPuzzle([&](const Solved& puzzle) {
    const Candidate start = puzzle.start();
    Relaxation relaxation(start);
    solve(relaxation, start, randomPrice(random), 4);
    Budget budget(0, nullptr);
    Candidate best = puzzle.contest();
    const bool hadRoom = sweep(relaxation, puzzle.fewest, 1 << (random() % 8), best, budget);
    expectSolves(puzzle.a, puzzle.b, best.toMap(), hadRoom ? puzzle.fewest : best.flips());
    complete.add(hadRoom);
  });
  EXPECT_GT(complete.percent(), 20);
  EXPECT_LT(complete.percent(), 80);
}

TEST(RowCounts, NeverExceedTheMinimum) {
  Tally tight;
  forEachPuzzle([&](const Solved& puzzle) {
    const Candidate start = puzzle.start();
    Budget budget(1 << 20, nullptr);
    const int bound = rowCountBound(start, Relaxation(start), puzzle.fewest + 2, budget);
    EXPECT_LE(bound, puzzle.fewest);
    tight.add(bound == puzzle.fewest);
  });
  EXPECT_GT(tight.percent(), 50);
}

TEST(Annealing, KeepsTheMapOnTargetAndOftenFindsTheMinimum) {
  Tally found;
  forEachMediumPuzzle([&](const Solved& puzzle) {
    if (puzzle.fewest == 0) return;
    Search search{puzzle.start(), puzzle.contest(), Budget(0, nullptr), puzzle.fewest};
    anneal(5000, search);
    expectSolves(puzzle.a, puzzle.b, search.best.toMap(), search.best.flips());
    if (puzzle.contest().flips() > puzzle.fewest) found.add(search.proved());
  });
  EXPECT_GT(found.percent(), 50);
}

TEST(Narrow, MatchesBruteForce) {
  forEachTinyPuzzle([](const Solved& puzzle) {
    Candidate best = puzzle.contest();
    EXPECT_TRUE(solveNarrow(puzzle.start(), best));
    expectSolves(puzzle.a, puzzle.b, best.toMap(), puzzle.fewest);
  });
}

// A near-best start narrows the window of sums, which a poor one leaves wide open.
TEST(Narrow, FindsAPlantedMapFromOneFlipWorse) {
  std::mt19937 random(7);
  for (int found = 0; found < 150;) {
    const BitGrid b = variedMap(5, 12, random);
    const auto flipped = [&](int flips) {
      BitGrid map = b;
      while (literalFlips(b, map) < flips) {
        const auto cell = static_cast<int>(random() % 60);
        map.flip(cell % 5, cell / 5);
      }
      return map;
    };
    const int planted = 1 + found % 3;
    const Solved puzzle{flipped(planted + 1), b, 0};
    if (literalSum(flipped(planted)) != literalSum(puzzle.a)) continue;
    ++found;
    Candidate best = puzzle.contest();
    ASSERT_TRUE(solveNarrow(puzzle.start(), best));
    ASSERT_LE(best.flips(), planted) << textOf(puzzle.a) << ' ' << textOf(b);
    expectSolves(puzzle.a, b, best.toMap(), best.flips());
  }
}

TEST(Narrow, AffordsTheLargestPromisedBoard) {
  std::mt19937 random(8);
  // Half of all pairs are linked and half of all cells differ: the widest window of sums.
  const Solved puzzle{randomMap(25, 10, 50, random), BitGrid(25, 10), 0};
  Candidate best = puzzle.contest();
  EXPECT_TRUE(solveNarrow(puzzle.start(), best));
  expectSolves(puzzle.a, puzzle.b, best.toMap(), best.flips());
  EXPECT_LT(best.flips(), puzzle.contest().flips());
}

}  // namespace
}  // namespace oddgrid::mines
