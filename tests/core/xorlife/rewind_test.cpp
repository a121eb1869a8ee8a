#include "xorlife/rewind.hpp"

#include <gtest/gtest.h>

#include "xorlife/box.hpp"
#include "xorlife/simulation.hpp"

namespace oddgrid::xorlife {
namespace {

TEST(Rewind, FindsThePlantedSeedUnderEveryRule) {
  Random random(1);
  for (unsigned mask = 1; mask < 512; ++mask) {
    const int width = mask % 8 == 0 ? between(random, 50, 130) : between(random, 1, 8);
    BitGrid seed = randomSeed(random, width, between(random, 1, 8));
    seed.set(0, 0);
    const int k = between(random, 0, 12);
    const auto ancestor = rewind(Simulation(seed, {mask}, k).cells(), {mask}, k);
    ASSERT_TRUE(ancestor) << mask;
    ASSERT_EQ(ancestor->cells, cut(seed, liveBox(seed))) << mask;
    ASSERT_EQ(ancestor->x, k);
    ASSERT_EQ(ancestor->y, k);
  }
}

// A rule with two taps or more never makes a single cell, so one wrong cell leaves no ancestor.
TEST(Rewind, FindsNothingAfterOneCellIsChanged) {
  Random random(2);
  for (unsigned mask = 1; mask < 512; ++mask) {
    if (std::has_single_bit(mask)) continue;
    const int k = between(random, 1, 5);
    const BitGrid seed = randomSeed(random, 64 - 2 * k + between(random, -1, 1), 4);
    BitGrid grown = Simulation(seed, {mask}, k).cells();
    grown.flip(between(random, 0, grown.width() - 1), between(random, 0, grown.height() - 1));
    ASSERT_FALSE(rewind(grown, {mask}, k)) << mask;
  }
}

TEST(Rewind, TakesAnyKWhenTheRuleOnlyMoves) {
  const Big k = Big(1) << 500;
  const auto ancestor = rewind(gridOf(".../.oo"), {0b000'000'010}, k);
  ASSERT_TRUE(ancestor);
  EXPECT_EQ(ancestor->cells, gridOf("oo"));
  EXPECT_EQ(ancestor->x, 1);
  EXPECT_EQ(ancestor->y, 1 - k);
  EXPECT_FALSE(rewind(gridOf(".../.oo"), kXorLife, k));
}

TEST(Rewind, GivesTheEmptyPatternForTheEmptyPattern) {
  const auto ancestor = rewind(BitGrid(3, 3), kXorLife, 1000);
  ASSERT_TRUE(ancestor);
  EXPECT_EQ(ancestor->cells, BitGrid());
}

}  // namespace
}  // namespace oddgrid::xorlife
