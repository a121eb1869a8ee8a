#pragma once

#include "formats/text/scan.hpp"

// The notations for larger ranges, at range 1: LifeViewer's R1,C2,S1,3,B1,3,NN and Larger than
// Life's R1,C0,M0,S2..3,B3..3,NM.
namespace oddgrid::formats {

// False when `text` is no such spelling of a rule with two states. Otherwise `mask` is the rule's
// as in Rule::mask, or zero if it is not an odd rule. `text` has no blanks.
bool readRangeRule(std::string_view text, unsigned& mask);

}  // namespace oddgrid::formats
