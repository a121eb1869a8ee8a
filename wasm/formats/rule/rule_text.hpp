#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/rule.hpp"
#include "formats/text/source.hpp"

namespace oddgrid {

// Any spelling in docs/formats.md. Blank text names no rule, which means XorLife.
Result<Rule> readRule(std::string_view bytes);

// As in "010/111/010".
std::string ruleMask(Rule rule);

// In lower case; empty for a rule without a name.
std::string ruleName(Rule rule);

// B/S where the rule has such a spelling, else MAP.
std::string ruleGolly(Rule rule);

// As in "OddRule 272", the number of Ekhad, Sloane and Zeilberger.
std::string ruleOddRule(Rule rule);

// As in "1/y+1/x+1+x+y".
std::string rulePolynomial(Rule rule);

// As in "W150"; empty for a rule that reads another row than its own.
std::string ruleElementary(Rule rule);

namespace formats {

// For a rule that is one part of a longer text.
bool parseRule(Source& source, Lines lines, Rule& rule);

}  // namespace formats
}  // namespace oddgrid
