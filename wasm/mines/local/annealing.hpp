#pragma once

#include "mines/search.hpp"

namespace oddgrid::mines {

// Simulated annealing, with one flip fewer than the best map has. Moving a flip to beside another
// reshapes the islands, until the sum is on target. Then it goes on with one fewer again.
void anneal(int moves, Search& search);

}  // namespace oddgrid::mines
