#include "mines/fewest.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "mines/local/strips.hpp"
#include "mines/oracle.hpp"

namespace oddgrid::mines {
namespace {

Answer checkedFewest(const BitGrid& a, const BitGrid& b, Progress progress = nullptr) {
  Answer answer = fewestFlips(a, b, progress);
  expectSolves(a, b, answer.map, answer.flips);
  EXPECT_EQ(answer.sum, literalSum(a));
  EXPECT_LE(answer.lowerBound, answer.flips);
  EXPECT_LE(answer.flips, contestAnswer(a, b).flips);
  return answer;
}

void expectProvedMinimum(const Solved& puzzle) {
  const Answer answer = checkedFewest(puzzle.a, puzzle.b);
  EXPECT_EQ(answer.flips, puzzle.fewest);
  EXPECT_EQ(answer.lowerBound, puzzle.fewest);
}

TEST(Fewest, NeedsOneFlipOnTheStatementsExample) {
  expectProvedMinimum({mapOf("X..X/X.X."), mapOf("X.X./.X.."), 1});
}

TEST(Fewest, MatchesBruteForce) { forEachTinyPuzzle(expectProvedMinimum); }

TEST(Fewest, MatchesTheNarrowSolver) { forEachMediumPuzzle(expectProvedMinimum); }

TEST(Fewest, ProvesEveryBoardAtTheEdgeOfThePromise) {
  std::mt19937 random(9);
  for (int side = 1; side <= 10; ++side) {
    for (int i = 0; i < 6; ++i) {
      const int width = i % 2 == 0 ? side : 250 / side;
      const int height = i % 2 == 0 ? 250 / side : side;
      const BitGrid a = variedMap(width, height, random);
      const BitGrid b = variedMap(width, height, random);
      const Answer answer = checkedFewest(a, b);
      EXPECT_EQ(answer.lowerBound, answer.flips) << textOf(a) << ' ' << textOf(b);
    }
  }
}

TEST(Fewest, ProvesPairsOfEqualDensity) {
  std::mt19937 random(10);
  for (const int width : {16, 30}) {
    for (int percent = 10; percent <= 50; percent += 10) {
      int proved = 0;
      for (int i = 0; i < 40; ++i) {
        const BitGrid a = randomMap(width, 16, percent, random);
        const Answer answer = checkedFewest(a, randomMap(width, 16, percent, random));
        proved += answer.lowerBound == answer.flips ? 1 : 0;
      }
      EXPECT_GE(proved, 38) << width << " wide at " << percent << '%';
    }
  }
}

TEST(Fewest, ProvesRisesAndFallsOnWideAndLongBoards) {
  std::mt19937 random(11);
  for (const auto& [width, height] : {std::pair{61, 61}, {62, 65}, {4096, 1}, {2, 1000}}) {
    const BitGrid sparse = randomMap(width, height, 25, random);
    const BitGrid dense = randomMap(width, height, 50, random);
    for (const Answer& answer : {checkedFewest(sparse, dense), checkedFewest(dense, sparse)}) {
      EXPECT_EQ(answer.lowerBound, answer.flips) << width << "×" << height;
    }
  }
}

TEST(Fewest, ProvesATargetThatIsNearlyBlank) {
  std::mt19937 random(12);
  BitGrid lone(40, 40);
  lone.set(20, 20);
  BitGrid b = randomMap(40, 40, 30, random);
  if (b.get(20, 20)) b.flip(20, 20);
  // A sum of 8 is one inner mine, or a few mines on the border.
  const Answer answer = checkedFewest(lone, b);
  EXPECT_LT(answer.flips, b.population());
  EXPECT_EQ(answer.lowerBound, answer.flips);
}

TEST(Fewest, ProvesTheBestIslandOnAChessboard) {
  std::mt19937 random(14);
  BitGrid chessboard(30, 30);
  for (int cell = 0; cell < 30 * 30; ++cell) {
    if ((cell % 30 + cell / 30) % 2 != 0) chessboard.set(cell % 30, cell / 30);
  }
  for (const int percent : {50, 45, 40, 30}) {
    const Answer answer = checkedFewest(randomMap(30, 30, percent, random), chessboard);
    EXPECT_EQ(answer.lowerBound, answer.flips) << percent;
  }
}

TEST(Strips, FindTheCheapestMapOfABoardThatIsOneStrip) {
  std::mt19937 random(15);
  for (std::uint32_t salt = 0; salt < 24; ++salt) {
    const BitGrid b = randomMap(4, 4, 40, random);
    const int price = 1000 * (1 + static_cast<int>(random() % 40));
    Candidate candidate(b, salt % 4 < 2 ? 0 : 42);
    // A Gray code visits every map, a flip at a time.
    Candidate walker = candidate;
    std::int64_t least = walker.cost(price);
    for (unsigned step = 1; step < 1 << 16; ++step) {
      const int bit = std::countr_zero(step);
      walker.flip(walker.cellAt(bit % 4, bit / 4));
      least = std::min(least, walker.cost(price));
    }
    refillStrips(candidate, price, salt);
    // The noise that breaks ties is at most 16 a cell.
    EXPECT_LE(candidate.cost(price), least + std::int64_t{16} * 16);
  }
}

TEST(Fewest, PacksANearlyBlankMapToWithinOnePercent) {
  std::mt19937 random(16);
  const BitGrid a = randomMap(300, 300, 50, random);
  const Answer answer = checkedFewest(a, randomMap(300, 300, 2, random));
  EXPECT_LE(100 * (answer.flips - answer.lowerBound), answer.flips);
}

TEST(Fewest, ReportsProgressWithoutChangingTheAnswer) {
  static std::vector<std::int64_t> reports;
  reports.clear();
  std::mt19937 random(13);
  const BitGrid a = randomMap(250, 250, 20, random);
  const BitGrid b = randomMap(250, 250, 50, random);
  const Answer answer = checkedFewest(a, b, [](std::int64_t done, std::int64_t total) {
    EXPECT_LE(done, total);
    reports.push_back(done);
  });
  EXPECT_FALSE(reports.empty());
  EXPECT_TRUE(std::is_sorted(reports.begin(), reports.end()));
  EXPECT_EQ(answer.map, fewestFlips(a, b).map);
}

}  // namespace
}  // namespace oddgrid::mines
