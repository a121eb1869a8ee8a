#include "xorlife/count.hpp"

#include <memory>

#include "xorlife/carry/carry.hpp"
#include "xorlife/tiles/spread.hpp"

namespace oddgrid::xorlife {
namespace {

// It depends only on the bits of k below the tile level.
Histogram histogramAt(const BitGrid& seed, Rule rule, const Big& k) {
  const Spread spread(seed, rule, k);
  return histogram(spread, rule, bit_test(k, spread.level() - 1));
}

Big countFrom(const Carry& carry, const Histogram& bins, int level, const Big& k,
              Progress progress) {
  return carry.count(carry.start(bins, level, k, bitLength(k) + 1), k, progress);
}

}  // namespace

Big countAlive(const BitGrid& seed, Rule rule, const Big& k, Progress progress) {
  const Carry carry(rule, Carry::Shifts::kMerged);
  return countFrom(carry, histogramAt(seed, rule, k), tileLevel(seed), k, progress);
}

std::vector<Big> countEach(const BitGrid& seed, Rule rule, const std::vector<Big>& ks,
                           Progress progress) {
  const Carry carry(rule, Carry::Shifts::kMerged);
  const int level = tileLevel(seed);
  const auto byLowBits = zeroed<std::unique_ptr<Histogram>>(1 << level);
  const int total = static_cast<int>(ks.size());
  std::vector<Big> counts(total);
  for (int i = 0; i < total; ++i) {
    if (progress != nullptr) progress(i, total);
    std::unique_ptr<Histogram>& bins = byLowBits[integer_modulus(ks[i], 1 << level)];
    if (!bins) bins = std::make_unique<Histogram>(histogramAt(seed, rule, ks[i]));
    counts[i] = countFrom(carry, *bins, level, ks[i], nullptr);
  }
  return counts;
}

}  // namespace oddgrid::xorlife
