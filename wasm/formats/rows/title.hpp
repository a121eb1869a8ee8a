#pragma once

#include "formats/text/scan.hpp"

namespace oddgrid::formats {

// Whether a line reads as words. When in doubt it does not: a mistyped row must never be dropped.
bool isTitle(std::string_view line);

// A line such as `A =`, which MATLAB prints above a matrix and a program may have above a list.
bool isAssignment(std::string_view line);

}  // namespace oddgrid::formats
