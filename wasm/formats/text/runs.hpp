#pragma once

#include "formats/text/scan.hpp"

// These measure a run at the start of a text, sixteen characters at a time.
namespace oddgrid::formats {

// Of characters that are in `set`, or that are not.
std::size_t runLength(std::string_view text, const char* set, bool inSet);

// Of bytes that are their own character and need no folding: printable ASCII and line feeds.
std::size_t plainLength(std::string_view bytes);

}  // namespace oddgrid::formats
