#include "base/bigint/big.hpp"

#include <bit>

#include "base/bigint/products.hpp"
#include "base/bigint/transform.hpp"

namespace oddgrid {

Big multiply(const Big& a, const Big& b) {
  if (!Transform::pays(a, b, false)) return multiplySchoolbook(a, b);
  const Big* factors[] = {&a, &b};
  const Term term{0, 0, &a == &b ? 0 : 1};
  Big product;
  addProducts(factors, 2, {&term, 1}, &product);
  return product;
}

int bitLength(const Big& value) {
  const auto top = value.backend().size() - 1;
  const auto limb = value.backend().limbs()[top];
  return static_cast<int>(top * 8 * sizeof limb + std::bit_width(limb));
}

}  // namespace oddgrid
