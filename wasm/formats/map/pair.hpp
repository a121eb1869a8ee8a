#pragma once

#include "formats/map/map.hpp"

namespace oddgrid::formats {

// Reads the source's lines as two maps. `output` gets what follows them; null allows nothing there.
bool parsePair(Source& source, MapPair& maps, std::string_view* output);

}  // namespace oddgrid::formats
