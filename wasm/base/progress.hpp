#pragma once

#include <cstdint>

namespace oddgrid {

// Long work calls this now and then with done <= total. It may be null.
using Progress = void (*)(std::int64_t done, std::int64_t total);

}  // namespace oddgrid
