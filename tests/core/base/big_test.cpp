#include "base/bigint/big.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "base/bigint/hex.hpp"
#include "base/bigint/products.hpp"

namespace oddgrid {
namespace {

Big randomBig(std::mt19937_64& random, int bits) {
  std::vector<std::uint64_t> words(bits / 64 + 1);
  for (std::uint64_t& word : words) word = random();
  Big value;
  import_bits(value, words.begin(), words.end());
  value >>= 64 - bits % 64;
  return random() % 2 == 0 ? value : -value;
}

TEST(Big, MultipliesAsBoostDoesAtEveryLength) {
  std::mt19937_64 random(1);
  const int lengths[] = {0, 1, 32, 63, 64, 65, 129, 1500, 5100, 5200, 6143, 6144, 12288, 70000};
  for (const int left : lengths) {
    const Big a = randomBig(random, left);
    EXPECT_EQ(multiply(a, a), a * a) << left;
    for (const int right : lengths) {
      const Big b = randomBig(random, right);
      EXPECT_EQ(multiply(a, b), a * b) << left << " × " << right;
    }
  }
}

TEST(Big, MultipliesTheLargestDigitsWithoutOverflow) {
  const int bits = 700'000;
  const Big ones = (Big(1) << bits) - 1;
  const Big square = (Big(1) << 2 * bits) - (Big(2) << bits) + 1;
  EXPECT_TRUE(multiply(ones, ones) == square);
  EXPECT_TRUE(multiply(ones, -ones) == -square);
}

TEST(Big, AddsProductsOfMixedLengthsAndSigns) {
  std::mt19937_64 random(2);
  std::vector<Big> values;
  for (const int bits : {0, 40, 2000, 3000, 9000, 9000}) values.push_back(randomBig(random, bits));
  values.push_back(-values.back());
  const int count = static_cast<int>(values.size());
  std::vector<const Big*> factors(count);
  for (int i = 0; i < count; ++i) factors[i] = &values[i];

  std::vector<Term> terms = {{0, 4, 5}, {0, 4, 6}};
  for (int i = 0; i < 60; ++i) {
    terms.push_back(
        {1 + i / 3, static_cast<int>(random() % count), static_cast<int>(random() % count)});
  }
  std::vector<Big> sums(21, 7);
  std::vector<Big> expected = sums;
  for (const Term& term : terms) expected[term.sum] += values[term.left] * values[term.right];
  addProducts(factors.data(), count, terms, sums.data());
  EXPECT_EQ(sums, expected);
}

TEST(Big, MeasuresBits) {
  EXPECT_EQ(bitLength(0), 0);
  for (const int bits : {1, 32, 63, 64, 65, 128, 1000}) {
    const Big power = Big(1) << bits;
    EXPECT_EQ(bitLength(power - 1), bits);
    EXPECT_EQ(bitLength(-power), bits + 1);
  }
}

TEST(Big, SpellsAndReadsDigitsAsBoostDoes) {
  std::mt19937_64 random(3);
  std::vector<Big> values = {0, 9, -1, 999'999'999, 1'000'000'000, Big(1) << 64};
  for (int bits = 1; bits < 300; bits += 7) values.push_back(randomBig(random, bits));
  for (const Big& value : values) {
    EXPECT_EQ(Big("0x" + toHex(value)), abs(value));
    EXPECT_EQ(fromHex((value < 0 ? "-" : "") + toHex(value)), value);
  }
  EXPECT_EQ(fromHex("abc"), 0xabc);
}

}  // namespace
}  // namespace oddgrid
