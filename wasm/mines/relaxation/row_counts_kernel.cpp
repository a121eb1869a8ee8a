#include <algorithm>

#include "mines/relaxation/row_counts.hpp"

namespace oddgrid::mines {

void raiseAll(int* __restrict to, const int* __restrict from, int gain, int count) {
  for (int i = 0; i < count; ++i) to[i] = std::max(to[i], from[i] + gain);
}

}  // namespace oddgrid::mines
