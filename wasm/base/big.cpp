#include "base/big.hpp"

namespace oddgrid {

Big multiply(const Big& a, const Big& b) { return a * b; }

int bitLength(const Big& value) {
  return value.is_zero() ? 0 : static_cast<int>(msb(abs(value))) + 1;
}

}  // namespace oddgrid
