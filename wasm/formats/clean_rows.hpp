#pragma once

#include "base/bit_grid.hpp"
#include "formats/scan.hpp"

namespace oddgrid::formats {

// The fast path: rows of `live` and `.`, all of one width and parted alike, by LF, by CRLF or,
// if `slashes`, by `/`. It reads the bytes once and in place. Anything else gives false, and is
// left to the general readers.
bool readCleanRows(View bytes, char live, bool slashes, BitGrid& grid);

}  // namespace oddgrid::formats
