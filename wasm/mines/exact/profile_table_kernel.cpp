#include <cassert>

#include "base/lanes.hpp"
#include "mines/exact/profile_table.hpp"

namespace oddgrid::mines {
namespace {

constexpr int kLanes = TableShape::kLanes;
using Lanes8 = std::uint8_t __attribute__((vector_size(kLanes)));

}  // namespace

void addCell(TableShape shape, const std::uint8_t* from, std::uint8_t* to, unsigned neighbours,
             unsigned mineInB, int slide) {
  assert(shape.sums % kLanes == 0 && slide >= 0 && slide <= 4);
  for (unsigned profile = 0; profile < shape.profiles(); ++profile) {
    const unsigned mine = profile & 1;
    const auto source = [&](unsigned before) {
      return from + shape.at(before) + slide - linksTo(before, mine, neighbours);
    };
    // The two profiles that lead here differ in the cell that has just dropped out.
    const std::uint8_t* first = source(profile >> 1);
    const std::uint8_t* second = source((profile + shape.profiles()) >> 1);
    const Lanes8 cost = Lanes8{} + static_cast<std::uint8_t>(mine ^ mineInB);
    const Lanes8 cap = TableShape::kUnreached - cost;
    std::uint8_t* out = to + shape.at(profile);
    for (int i = 0; i < shape.sums; i += kLanes) {
      const Lanes8 one = loadUnaligned<Lanes8>(first + i);
      const Lanes8 other = loadUnaligned<Lanes8>(second + i);
      Lanes8 least = one < other ? one : other;
      least = (least < cap ? least : cap) + cost;
      storeUnaligned(out + i, least);
    }
  }
}

}  // namespace oddgrid::mines
