#include "mines/relaxation/row_counts.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <vector>

namespace oddgrid::mines {
namespace {

// Still far below any true gain, when all of a board's gains are added to it.
constexpr int kImpossible = -(1 << 30);
// The kernel raises about this many values in the time of a step.
constexpr int kValuesPerStep = 16;

// A row of cells in brief: 4 × its flips, plus 1 if the first cell is one and 2 if the last is.
using Outline = int;

// Twice the most that one row of quads can gain, by what its two rows of cells must agree on.
class RowGains {
 public:
  RowGains(const Candidate& start, const Relaxation& relaxation, int row)
      : pitch_(start.pitch()), gains_(placeOf(4, 0), kImpossible) {
    gains_[0] = 0;
    for (int column = 0; column < pitch_; ++column) {
      const int quad = row * pitch_ + column;
      const int onBoard = int{start.onBoard(quad + 1)} + 2 * int{start.onBoard(quad + pitch_ + 1)};
      std::vector<int> next(gains_.size(), kImpossible);
      for (int choice = 0; choice < 64; ++choice) {
        const int first = choice >> 4;
        const int left = (choice >> 2) & 3;
        const int right = choice & 3;
        if ((right & ~onBoard) != 0) continue;
        // The last quad's right cells are margin, so its left ones end the rows.
        const int place = placeOf(column == 0 ? right : first, column == pitch_ - 1 ? left : right);
        const int flips = (left & 1) + 2 * (right & 1) + 2 * (left & 2) + 4 * (right & 2);
        raiseAll(&next[place + (right & 1) * pitch_ + (right >> 1)], &gains_[placeOf(first, left)],
                 relaxation.doubleGain(quad, flips), (column + 1) * pitch_);
      }
      gains_.swap(next);
    }
  }

  int of(Outline top, Outline bottom) const {
    const int first = (top & 1) + 2 * (bottom & 1);
    const int last = ((top >> 1) & 1) + (bottom & 2);
    return gains_[placeOf(first, last) + top / 4 * pitch_ + bottom / 4];
  }

 private:
  // A table of the top's flips × pitch + the bottom's, with a row to spare. There is one for each
  // way to flip the first and the last column, in which bit 0 is the top cell.
  int placeOf(int first, int last) const { return (4 * first + last) * pitch_ * (pitch_ + 2); }

  int pitch_;
  std::vector<int> gains_;
};

}  // namespace

int rowCountBound(const Candidate& start, const Relaxation& relaxation, int enough,
                  Budget& budget) {
  assert(start.isStart() && enough >= 1);
  const int outlines = 4 * std::min(start.pitch(), enough);
  const std::int64_t perRow = std::int64_t{32} * start.pitch() * start.pitch() * start.pitch() +
                              std::int64_t{outlines} * outlines * enough;
  const std::int64_t steps = perRow / kValuesPerStep * (start.height() + 1);
  if (steps > budget.left() / 2) return 0;
  budget.spend(static_cast<int>(steps));

  // Twice the most that the quads so far can gain, at the last row's outline × enough + all flips.
  std::vector<int> gains(static_cast<std::size_t>(outlines) * enough, kImpossible);
  gains[0] = 0;
  for (int row = 0; row <= start.height(); ++row) {
    const RowGains rowGains(start, relaxation, row);
    std::vector<int> next(gains.size(), kImpossible);
    for (Outline top = 0; top < outlines; ++top) {
      for (Outline bottom = 0; bottom < outlines; ++bottom) {
        const int gain = rowGains.of(top, bottom);
        if (gain < kImpossible / 2) continue;
        const int flips = bottom / 4;
        const int source = top * enough;
        raiseAll(&next[bottom * enough + flips], &gains[source], gain, enough - flips);
      }
    }
    gains.swap(next);
  }
  // The last row is margin.
  int flips = 0;
  while (flips < enough && gains[flips] < 2 * start.shortfall()) ++flips;
  return flips;
}

}  // namespace oddgrid::mines
