#include "xorlife/carry/elimination.hpp"

#include <cassert>

namespace oddgrid::xorlife {
namespace {

// By Fermat's little theorem.
std::uint64_t inverse(std::uint64_t value, std::uint64_t prime) {
  std::uint64_t result = 1;
  for (std::uint64_t exponent = prime - 2; exponent != 0; exponent >>= 1) {
    if ((exponent & 1) != 0) result = result * value % prime;
    value = value * value % prime;
  }
  return result;
}

int pivotOf(const std::uint32_t* row) {
  int pivot = 0;
  while (row[pivot] == 0) ++pivot;
  return pivot;
}

}  // namespace

Elimination::Elimination(int columns, int mostRows, std::uint32_t prime)
    : columns_(columns),
      width_(columns + mostRows),
      prime_(prime),
      rows_(zeroed<std::uint32_t>(static_cast<std::size_t>(width_) * mostRows)) {}

bool Elimination::add(const Big* entries) {
  assert(columns_ + count_ < width_);
  std::uint32_t* row = rows_.get() + static_cast<std::ptrdiff_t>(width_) * count_;
  for (int i = 0; i < columns_; ++i) row[i] = integer_modulus(entries[i], prime_);
  row[columns_ + count_++] = 1;
  for (const std::uint32_t* earlier = rows_.get(); earlier != row; earlier += width_) {
    const std::uint64_t factor = prime_ - row[pivotOf(earlier)];
    for (int i = 0; i < width_; ++i) {
      if (earlier[i] != 0) row[i] = (row[i] + factor * earlier[i]) % prime_;
    }
  }
  const int pivot = pivotOf(row);
  if (pivot >= columns_) return true;
  const std::uint64_t scale = inverse(row[pivot], prime_);
  for (int i = pivot; i < width_; ++i) row[i] = row[i] * scale % prime_;
  return false;
}

std::int64_t Elimination::coefficient(int row) const {
  const std::uint64_t residue = rows_[width_ * (count_ - 1) + columns_ + row];
  return static_cast<std::int64_t>(residue > prime_ / 2 ? prime_ - residue : -residue);
}

}  // namespace oddgrid::xorlife
