#pragma once

#include "formats/text/source.hpp"

namespace oddgrid::formats {

// Peels line numbers, any wrappers that they hid, and a table's frame.
void peelLayout(LineList& lines);

// Takes apart a sample as a judge's page shows it, under labels such as `Sample Input 1`, `Output`
// or `输出`. It leaves the input in the source's lines, peeled. `output` is what stands under its
// label, without any note below; it stays null when there is no such label. Fails on a second
// sample.
bool splitSample(Source& source, std::string_view& output);

}  // namespace oddgrid::formats
