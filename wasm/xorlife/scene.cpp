#include "xorlife/scene.hpp"

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "xorlife/box.hpp"
#include "xorlife/picture/coordinate.hpp"
#include "xorlife/picture/live_finder.hpp"
#include "xorlife/picture/patch_cache.hpp"
#include "xorlife/picture/populations.hpp"

namespace oddgrid::xorlife {
namespace {

using Measure = PatchCache::Measure;

bool fits(const View& view, int limit = kMaxWindowCells) {
  return view.width >= 0 && view.height >= 0 && view.zoom >= 0 &&
         std::int64_t{std::max(view.width, 1)} * std::max(view.height, 1) <= limit;
}

Error refusal(const View& view, int limit = kMaxWindowCells) {
  if (view.width < 0 || view.height < 0 || view.zoom < 0) {
    return {"bad-argument", "view.negative"};
  }
  return {"limit", {"view.tooLarge", {{"limit", limit}}}};
}

std::uint32_t brightnessOf(const Big& population) {
  const int dropped = std::max(0, bitLength(population) - 30);
  return brightness(static_cast<int>(population >> dropped)) + dropped * kStepsPerDoubling;
}

}  // namespace

struct Scene::State {
  State(const BitGrid& seed, Rule rule, const Big& k)
      : tree(seed, rule, k),
        populations(tree, rule),
        seedBox(liveBox(seed)),
        growthBox(growth(rule)) {}

  // Above the top level, the same four blocks hold the same cells.
  int zoomOf(const View& view) const { return std::min(view.zoom, tree.topLevel()); }

  Quadtree tree;
  Populations populations;
  Box seedBox;
  Box growthBox;
  std::unique_ptr<LiveFinder> finder;
  // What the last frame was made of, and its bytes.
  std::unique_ptr<PatchCache> patches;
  Buffer<std::uint8_t> shades;
  int shadeCount = 0;
};

Scene::Scene(const BitGrid& seed, Rule rule, const Big& k)
    : state_(std::make_unique<State>(seed, rule, k)) {}

Scene::~Scene() = default;

Result<BlockCounts> Scene::countBlocks(const View& view, Progress progress) {
  if (!fits(view)) return refusal(view);
  const int zoom = state_->zoomOf(view);
  // Large blocks are known by their recipe, and small ones by their population itself.
  const bool byRecipe = zoom >= state_->tree.tileLevel();
  std::vector<Big> populations;
  if (byRecipe) populations = state_->populations.at(zoom, progress);
  auto recipes = zeroed<std::uint32_t>(kRecipes);
  for (int recipe = 0; recipe < kRecipes; ++recipe) recipes[recipe] = recipe;
  PatchCache patches(state_->tree, zoom, Measure::kPopulation, std::move(recipes));

  BlockCounts counts;
  counts.blocks.resize(static_cast<std::size_t>(view.width) * view.height);
  const auto placeOf = zeroed<std::uint32_t>(byRecipe ? kRecipes : (1 << 2 * zoom) + 1);
  PatchCache::Cursor cursor(patches, view);
  for (int i = 0; i < cursor.size(); ++i) {
    const auto [values, left, top, range] = cursor.fetch(i, progress);
    for (int y = 0; y < values.height; ++y) {
      for (int x = 0; x < values.width; ++x) {
        const std::uint32_t key = values.first[y * values.stride + x];
        if (placeOf[key] == 0) {
          counts.values.push_back(byRecipe ? std::move(populations[key]) : Big(key));
          placeOf[key] = counts.values.size();
        }
        counts.blocks[(top + y) * view.width + left + x] = placeOf[key] - 1;
      }
    }
  }
  return counts;
}

Big Scene::countBlock(Point block, int zoom) {
  assert(zoom >= 0);
  const Quadtree& tree = state_->tree;
  zoom = std::min(zoom, tree.topLevel());
  const int belowTile = std::max(0, tree.tileLevel() - zoom);
  const int x = splitOff(block.x, belowTile);
  const int y = splitOff(block.y, belowTile);
  const unsigned recipe = tree.recipes({block.x, block.y, 1, 1, zoom + belowTile})[0];
  if (belowTile == 0) return state_->populations.of(recipe, zoom);
  std::uint32_t population = 0;
  tree.lowBlock(recipe, x << zoom, y << zoom, 1 << zoom).addBlocks(zoom, &population, 1);
  return population;
}

Result<std::span<const std::uint8_t>> Scene::frame(const View& view, Progress progress) {
  if (!fits(view, kMaxFrameBlocks)) return refusal(view, kMaxFrameBlocks);
  State& state = *state_;
  const int zoom = state.zoomOf(view);
  if (!state.patches || state.patches->zoom() != zoom) {
    auto brightnesses = zeroed<std::uint32_t>(kRecipes);
    if (zoom >= state.tree.tileLevel()) {
      const std::vector<Big> populations = state.populations.at(zoom, progress);
      for (int recipe = 0; recipe < kRecipes; ++recipe)
        brightnesses[recipe] = brightnessOf(populations[recipe]);
    }
    state.patches = std::make_unique<PatchCache>(state.tree, zoom, Measure::kBrightness,
                                                 std::move(brightnesses));
  }
  if (state.shadeCount != view.width * view.height) {
    state.shadeCount = view.width * view.height;
    state.shades = zeroed<std::uint8_t>(state.shadeCount);
  }

  PatchCache::Cursor cursor(*state.patches, view);
  Range range;
  for (int i = 0; i < cursor.size(); ++i) {
    const PatchCache::Clip clip = cursor.fetch(i, progress);
    if (clip.range != nullptr) {
      range.include(*clip.range);
    } else {
      range.include(clip.values);
    }
  }
  for (int i = 0; i < cursor.size(); ++i) {
    const PatchCache::Clip clip = cursor.fetch(i, nullptr);
    shade(clip.values, range, &state.shades[clip.y * view.width + clip.x], view.width);
  }
  return std::span<const std::uint8_t>(state.shades.get(), state.shadeCount);
}

Result<PlacedGrid> Scene::window(const View& view) {
  if (!fits(view)) return refusal(view);
  PlacedGrid placed{BitGrid(view.width, view.height), view.x, view.y};
  PatchCache patches(state_->tree, 0, Measure::kPopulation, nullptr);
  PatchCache::Cursor cursor(patches, view);
  for (int i = 0; i < cursor.size(); ++i) {
    const auto [values, left, top, range] = cursor.fetch(i, nullptr);
    for (int y = 0; y < values.height; ++y) {
      for (int x = 0; x < values.width; ++x) {
        if (values.first[y * values.stride + x] != 0) placed.cells.set(left + x, top + y);
      }
    }
  }
  return placed;
}

Result<PlacedGrid> Scene::whole() {
  const Box& seed = state_->seedBox;
  const Box& grows = state_->growthBox;
  if (seed.width == 0) return PlacedGrid{};
  const Big& k = state_->tree.k();
  // Any more steps are as surely past the limit, unless the rule never grows.
  const int steps = k > kMaxWindowCells ? kMaxWindowCells : static_cast<int>(k);
  const View view{seed.x + multiply(k, grows.x), seed.y + multiply(k, grows.y),
                  seed.width + steps * grows.width, seed.height + steps * grows.height};
  if (fits(view)) return window(view);
  return Error{"limit", {"view.largeGeneration", {{"limit", kMaxWindowCells}}}};
}

std::optional<Point> Scene::findLive(const Point& near) {
  State& state = *state_;
  if (!state.finder) {
    state.finder = std::make_unique<LiveFinder>(
        state.tree, state.populations.at(state.tree.tileLevel(), nullptr));
  }
  return state.finder->find(near);
}

}  // namespace oddgrid::xorlife
