#include "xorlife/scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "xorlife/box.hpp"
#include "xorlife/count.hpp"
#include "xorlife/simulation.hpp"

namespace oddgrid::xorlife {
namespace {

std::vector<Big> blocksOf(Scene& scene, const View& view) {
  const auto counts = scene.countBlocks(view);
  std::vector<Big> blocks;
  for (const std::uint32_t index : counts->blocks) blocks.push_back(counts->values[index]);
  return blocks;
}

Big sumOf(Scene& scene, const View& view) {
  Big sum;
  for (const Big& block : blocksOf(scene, view)) sum += block;
  return sum;
}

// Empty blocks are 0 and no others, the fullest is 255, and fuller is never darker.
void expectShadesFollowBlocks(Scene& scene, const View& view) {
  const std::vector<Big> blocks = blocksOf(scene, view);
  const auto shades = *scene.frame(view);
  ASSERT_EQ(shades.size(), blocks.size());
  std::vector<std::pair<Big, int>> pairs;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    ASSERT_EQ(shades[i] == 0, blocks[i] == 0);
    if (shades[i] != 0) pairs.emplace_back(blocks[i], -shades[i]);
  }
  if (pairs.empty()) return;
  std::sort(pairs.begin(), pairs.end());
  EXPECT_EQ(-pairs.back().second, 255);
  for (std::size_t i = 1; i < pairs.size(); ++i) ASSERT_LE(pairs[i].second, pairs[i - 1].second);
}

TEST(Scene, MatchesSimulationAtEveryZoom) {
  Random random(1);
  for (const int width : {1, 3, 20, 63, 64, 65, 128, 129, 300}) {
    const BitGrid seed = randomSeed(random, width, between(random, 1, 12));
    const Rule rule = randomRule(random);
    const int k = between(random, 60, 140);
    const Simulation simulation(seed, rule, k);
    Scene scene(seed, rule, k);
    for (const int zoom : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 40, 7}) {
      const int x = (-std::int64_t{k} >> zoom) - between(random, 0, 3);
      const int y = (-std::int64_t{between(random, 0, k)} >> zoom) - between(random, 0, 3);
      const View view{x, y, static_cast<int>(std::int64_t{width + 2 * k} >> zoom) + 6,
                      between(random, 5, 70), zoom};
      const std::vector<Big> blocks = blocksOf(scene, view);
      for (int i = 0; i < view.width * view.height; ++i) {
        ASSERT_EQ(blocks[i],
                  simulation.blockPopulation(x + i % view.width, y + i / view.width, zoom))
            << "width " << width << ", zoom " << zoom << ", block " << i;
      }
      for (int round = 0; round < 20; ++round) {
        const int i = between(random, 0, view.width * view.height - 1);
        ASSERT_EQ(scene.countBlock({x + i % view.width, y + i / view.width}, zoom), blocks[i]);
      }
      expectShadesFollowBlocks(scene, view);
    }
  }
}

TEST(Scene, ShowsTheWholeGenerationUnderEveryRule) {
  Random random(2);
  for (unsigned mask = 1; mask < 512; ++mask) {
    const BitGrid seed = randomSeed(random, between(random, 1, 6), between(random, 1, 6));
    const int k = between(random, 0, 20);
    const BitGrid grown = Simulation(seed, {mask}, k).cells();
    const Box live = liveBox(grown);
    const auto whole = Scene(seed, {mask}, k).whole();
    ASSERT_EQ(whole->cells, cut(grown, live)) << mask;
    if (live.width == 0) continue;
    ASSERT_EQ(whole->x, live.x - k);
    ASSERT_EQ(whole->y, live.y - k);
  }
}

TEST(Scene, BlocksAreTheSumOfTheirQuartersAtHugeK) {
  Random random(3);
  const int bits = 700;
  for (const Big& k : {randomBits(random, bits), (Big(1) << bits) - 1, randomBits(random, bits)}) {
    const BitGrid seed = randomSeed(random, between(random, 1, 100), between(random, 1, 100));
    const Rule rule = randomRule(random);
    Scene scene(seed, rule, k);
    const Big count = countAlive(seed, rule, k);
    EXPECT_EQ(sumOf(scene, {-40, -40, 80, 80, bits - 5}), count);
    EXPECT_EQ(sumOf(scene, {-1, -1, 2, 2, INT32_MAX}), count);

    const Point live =
        *scene.findLive({-randomBits(random, bits - 1), randomBits(random, bits - 1)});
    for (const int zoom : {1, 5, 6, 7, 8, 31, 32, 33, 100, 512, 513, 640, bits, bits + 2, 64}) {
      const Big x = live.x >> zoom;
      const Big y = live.y >> zoom;
      const Big block = sumOf(scene, {x, y, 1, 1, zoom});
      EXPECT_GT(block, 0) << zoom;
      EXPECT_EQ(scene.countBlock({x, y}, zoom), block) << zoom;
      EXPECT_EQ(block, sumOf(scene, {2 * x, 2 * y, 2, 2, zoom - 1})) << zoom;
      expectShadesFollowBlocks(scene, {x - 20, y - 20, 45, 37, zoom});
    }
  }
}

TEST(Scene, CarriesLongRunsAnywhereInK) {
  Random random(5);
  for (int round = 0; round < 30; ++round) {
    const Big k = randomRuns(random, 8, 110);
    const BitGrid seed = randomSeed(random, 4, 4);
    const Rule rule = randomRule(random);
    Scene scene(seed, rule, k);
    const Big count = countAlive(seed, rule, k);
    // The last bits of k are a run of ones, which these zooms cut short.
    for (const int below : {0, 2}) {
      EXPECT_EQ(sumOf(scene, {-9, -9, 18, 18, bitLength(k) - below}), count) << rule.mask;
    }
  }
}

TEST(Scene, IsEmptyFarAway) {
  Scene scene(gridOf("oo/o."), kXorLife, 3);
  for (const int bits : {6, 31, 32, 64, 5000}) {
    const Big far = Big(1) << bits;
    for (const Big& x : {far, -far, far - 20})
      EXPECT_EQ(sumOf(scene, {x, -5, 40, 10, 0}), 0) << bits;
  }
}

TEST(Scene, FollowsAMovingPatternAnyDistance) {
  const Big k = (Big(1) << 300) + 12345;
  const auto whole = Scene(gridOf("oo/o."), {0b000'000'100}, k).whole();
  EXPECT_EQ(whole->cells, gridOf("oo/o."));
  EXPECT_EQ(whole->x, -k);
  EXPECT_EQ(whole->y, k);
}

TEST(Scene, ShadesByTheLogarithm) {
  // Blocks of 4×4 cells with 16, 4, 1 and 0 live: four doublings from the faintest to the fullest.
  Scene scene(gridOf("ooooooooo......./oooo............/oooo............/oooo............"),
              kXorLife, 0);
  const auto shades = *scene.frame({0, 0, 4, 1, 2});
  EXPECT_EQ(std::vector<int>(shades.begin(), shades.end()), (std::vector<int>{255, 128, 1, 0}));
}

TEST(Scene, RefusesViewsPastTheLimits) {
  Scene scene(gridOf("o"), kXorLife, 2048);
  EXPECT_EQ(scene.whole().error().code, "limit");
  EXPECT_EQ(scene.frame({0, 0, 8193, 8192}).error().code, "limit");
  EXPECT_EQ(scene.countBlocks({0, 0, 4097, 4096}).error().code, "limit");
  EXPECT_EQ(scene.window({0, 0, INT32_MAX, 0}).error().code, "limit");
  EXPECT_EQ(scene.countBlocks({0, 0, INT32_MAX, INT32_MAX}).error().code, "limit");
  EXPECT_EQ(scene.countBlocks({0, 0, 1, 1, -1}).error().code, "bad-argument");
  EXPECT_EQ(scene.window({0, 0, -1, -1}).error().code, "bad-argument");
  const auto nothing = scene.frame({0, 0, 0, 5});
  ASSERT_TRUE(nothing);
  EXPECT_TRUE(nothing->empty());
}

TEST(FindLive, FindsACellAlmostAsNearAsTheNearest) {
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    BitGrid seed = randomSeed(random, between(random, 1, 90), between(random, 1, 9), 5);
    seed.set(0, 0);
    const Rule rule = randomRule(random);
    const int k = between(random, 0, 100);
    const Simulation simulation(seed, rule, k);
    const BitGrid& cells = simulation.cells();
    Scene scene(seed, rule, k);
    for (int query = 0; query < 12; ++query) {
      const int x = between(random, -k - 50, k + 140);
      const int y = between(random, -k - 50, k + 50);
      double nearest = INFINITY;
      for (int i = 0; i < cells.width() * cells.height(); ++i) {
        const int column = i % cells.width();
        const int row = i / cells.width();
        if (cells.get(column, row))
          nearest = std::min(nearest, std::hypot(column - k - x, row - k - y));
      }
      const Point found = *scene.findLive({x, y});
      const int foundX = static_cast<int>(found.x);
      const int foundY = static_cast<int>(found.y);
      ASSERT_TRUE(simulation.isLive(foundX, foundY));
      EXPECT_LE(std::hypot(foundX - x, foundY - y), 1.25 * nearest);
    }
  }
}

TEST(FindLive, CrossesHugeGaps) {
  // At a power of two, one cell becomes five, that far apart.
  const Big k = Big(1) << 400;
  Scene scene(gridOf("o"), kXorLife, k);
  for (const Point& near : {Point{-k * 2 / 3, k / 5}, Point{-k << 300, 7}, Point{-k, 0}}) {
    const Point found = *scene.findLive(near);
    EXPECT_EQ(sumOf(scene, {found.x, found.y, 1, 1}), 1);
    if (near.x > -2 * k) {
      EXPECT_EQ(found.x, -k);
    }
  }
  EXPECT_FALSE(Scene(gridOf(".."), kXorLife, k).findLive({0, 0}));
}

}  // namespace
}  // namespace oddgrid::xorlife
