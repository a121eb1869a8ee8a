#include <map>
#include <optional>

#include "bindings/requests.hpp"
#include "xorlife/rewind.hpp"
#include "xorlife/scene.hpp"

namespace oddgrid::bindings {
namespace {

using xorlife::PlacedGrid;
using xorlife::Scene;

struct View {
  js::BigInt x;
  js::BigInt y;
  double width = 0;
  double height = 0;
  double zoom = 0;
};

struct PlacedCells {
  js::Cells cells;
  js::BigInt x;
  js::BigInt y;
};

struct BlockTable {
  using Indices = Typed<"Uint32Array">;

  js::BigInts values;
  Indices blocks;
};

xorlife::Point toPoint(const js::Point& point) { return {toBig(point.x), toBig(point.y)}; }

xorlife::View toView(const View& view) {
  return {toBig(view.x), toBig(view.y), toInt(view.width), toInt(view.height), toInt(view.zoom)};
}

PlacedCells fromPlaced(const PlacedGrid& placed) {
  return {fromGrid(placed.cells), fromBig(placed.x), fromBig(placed.y)};
}

Outcome<BlockTable> countBlocks(const js::Question& question, const View& view) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  Scene scene(asked->seed, asked->rule, asked->k);
  const auto counts = scene.countBlocks(toView(view), reportProgress);
  if (!counts) return counts.error();
  return BlockTable{fromBigs(counts->values),
                    BlockTable::Indices(copyOut(counts->blocks.data(), counts->blocks.size()))};
}

Outcome<PlacedCells> window(const js::Question& question, const std::optional<View>& view) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  Scene scene(asked->seed, asked->rule, asked->k);
  const Result<PlacedGrid> placed = view ? scene.window(toView(*view)) : scene.whole();
  if (!placed) return placed.error();
  return fromPlaced(*placed);
}

// With no ancestor, there is neither a reply nor an error.
Outcome<PlacedCells> rewind(const js::Question& question) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return asked.error();
  const std::optional<PlacedGrid> ancestor = xorlife::rewind(asked->seed, asked->rule, asked->k);
  if (!ancestor) return {};
  return fromPlaced(*ancestor);
}

// The scenes being drawn, by id. web/engine/scenes.ts opens and closes them.
std::map<int, Scene> scenes;

std::optional<js::Error> openScene(int id, const js::Question& question) {
  const Result<Question> asked = toQuestion(question);
  if (!asked) return fromError(asked.error());
  scenes.try_emplace(id, asked->seed, asked->rule, asked->k);
  return std::nullopt;
}

void closeScene(int id) { scenes.erase(id); }

Outcome<js::Bytes> frame(int id, const View& view) {
  const auto shades = scenes.at(id).frame(toView(view), reportProgress);
  if (!shades) return shades.error();
  return js::Bytes(copyOut(shades->data(), shades->size()));
}

js::BigInt countBlock(int id, const js::Point& block, double zoom) {
  return fromBig(scenes.at(id).countBlock(toPoint(block), toInt(zoom)));
}

std::optional<js::Point> findLive(int id, const js::Point& near) {
  const std::optional<xorlife::Point> cell = scenes.at(id).findLive(toPoint(near));
  if (!cell) return std::nullopt;
  return fromPoint(cell->x, cell->y);
}

}  // namespace

EMSCRIPTEN_BINDINGS(pictures) {
  ValueObject<View>("View")
      .field("x", &View::x)
      .field("y", &View::y)
      .field("width", &View::width)
      .field("height", &View::height)
      .field("zoom", &View::zoom);
  ValueObject<PlacedCells>("PlacedCells")
      .field("cells", &PlacedCells::cells)
      .field("x", &PlacedCells::x)
      .field("y", &PlacedCells::y);
  ValueObject<BlockTable>("BlockTable")
      .field("values", &BlockTable::values)
      .field("blocks", &BlockTable::blocks);
  bind("countBlocks", &countBlocks);
  bind("window", &window);
  bind("rewind", &rewind);
  bind("openScene", &openScene);
  bind("closeScene", &closeScene);
  bind("frame", &frame);
  bind("countBlock", &countBlock);
  bind("findLive", &findLive);
}

}  // namespace oddgrid::bindings
