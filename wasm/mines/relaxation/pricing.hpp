#pragma once

#include "mines/relaxation/relaxation.hpp"
#include "mines/search.hpp"

namespace oddgrid::mines {

// The search for the Lagrange multiplier, by a secant method. When flips are dear, the cheapest map
// has few of them and falls short of the target; when they are cheap, it overshoots. The price
// between the two gives the relaxation's best bound, and a cross of the maps on either side of that
// price is a near-best answer.
class Pricing {
 public:
  explicit Pricing(Search& search);

  // Whether there is a gap, and the budget to work on it.
  bool canImprove() const;

  // Homes in on the price, raises the bound and offers a map. Work grows in step with `effort`.
  void improve(int effort);

  // As last solved, at the best price known.
  const Relaxation& relaxation() const { return relaxation_; }

 private:
  // The cheapest map known on one side of the target, and the price at which it was found.
  struct Side {
    Candidate candidate;
    int price;
  };

  int passesLeft() const;
  int estimatePrice(int effort) const;
  // Solves the relaxation, and keeps its map on the side of the target where it falls.
  Side& probe(int price, int passes);
  // Improves the last map by strips, where the relaxation has left it far from its bound.
  void polish(int price, int passes);
  // Crosses the two sides into a map on target.
  void cross(int price, int nudge);

  Search& search_;
  Relaxation relaxation_;
  Side under_;
  // Its price is 0 until a probe has reached the target.
  Side over_;
  Candidate scratch_;
};

}  // namespace oddgrid::mines
