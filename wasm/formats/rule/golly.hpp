#pragma once

#include "formats/text/scan.hpp"

// Rules as Golly spells them: birth and survival, with Hensel's letters or without, and MAP.
namespace oddgrid::formats {

// False when `text` is no such spelling of a rule with two states. Otherwise `mask` is the rule's
// as in Rule::mask, or zero if it is not an odd rule. `text` has no blanks.
bool readGollyRule(std::string_view text, unsigned& mask);

}  // namespace oddgrid::formats
