#pragma once

#include "formats/text/lines.hpp"

namespace oddgrid::formats {

// Peels what Markdown, forums, mail and program text put around a piece of text.
void peelWrappers(LineList& lines);

// Peels the rules and outer bars of a table in Markdown or in a box. The inner bars are column
// marks, which a second call would take for outer ones.
void peelTable(LineList& lines);

}  // namespace oddgrid::formats
