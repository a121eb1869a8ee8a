#include "formats/number/number.hpp"

#include "formats/describe.hpp"

namespace oddgrid::test {
namespace {

std::string k(std::string_view text) {
  const Result<Big> read = readK(text);
  return read ? read->str() : std::string(read.error().code);
}

TEST(Number, SpellingsOfABillion) {
  expectAll(k, "1000000000",
            {"1000000000",
             " +01000000000\r\n",
             "1,000,000,000",
             "1 000 000 000",
             "1_0000_00000",
             "1\u202F000\u202F000\u202F000",
             "1'000'000'000",
             "1’000’000’000",
             "1.000.000.000",
             "1e9",
             "1.00E+09",
             "0.001e12",
             "10000000000e-1",
             "1,000,000,000.00",
             "10^9",
             "10 ** 9",
             "0x3B9A'CA00",
             "1000000000LL",
             "1000000000ull",
             "1000000000n",
             "１０＾９",
             "K = 1e9",
             "\"1,000,000,000\""});
}

TEST(Number, AsPeopleWriteIt) {
  expectAll(k, "1000000000",
            {"10⁹", "10^{9}", "$10^9$", "$1 \\times 10^{9}$", "10 \\cdot 10^8", "1×10⁹", "1x10^9",
             "0.1·10^{10}", "10亿", "10 亿", "1 billion", "1000 Million", "1e9;", "1e9 steps"});
  expectEach(k, {{"1<<20", "1048576"},
                 {"3LL << 4", "48"},
                 {"(1<<20)-1", "1048575"},
                 {"1<<(3+1)", "16"},
                 {"2⁶⁴−1", "18446744073709551615"},
                 {"2^{10}-1", "1023"},
                 {"2.5×10³", "2500"},
                 {"2.5*10^3+1", "2501"},
                 {"1.5万", "15000"},
                 {"3千万", "30000000"},
                 {"1万亿", "1000000000000"},
                 {"2.5 million", "2500000"}});
  expectAll(k, "ambiguous", {"1<<20-1", "1+1<<3", "1<<2*3"});
  expectAll(k, "bad-k",
            {"1万5", "1亿2000万", "10个", "3x3", "10⁻¹", "10^{9)", "1<<", "2.5×10", "2.5*10^1^2",
             "2^1.5*10^1", "亿"});
  expectAll(k, "limit", {"1<<999999", "10⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹⁹"});
}

TEST(Number, Expressions) {
  expectEach(k, {{"2^64-1", "18446744073709551615"},
                 {"10^9 + 7", "1000000007"},
                 {"2^3^2", "512"},
                 {"3*2^4-(1+2)*5", "33"},
                 {"2.5e3", "2500"},
                 {"1.000e3", "1000"},
                 {"0b1011", "11"},
                 {"1,000", "1000"},
                 {"9007199254740993", "9007199254740993"},
                 {"1.2345678901234567891e19", "12345678901234567891"},
                 {"0", "0"},
                 {"0^0", "1"},
                 {"0^10^30", "0"},
                 {"1^10^30", "1"},
                 {"0e99999999999999999999", "0"}});
}

TEST(Number, Refusals) {
  expectAll(k, "ambiguous", {"1.000", "12.345", "1,5", "0,500", "1,00,000", "12 34", "1,500e3"});
  expectAll(k, "bad-k", {"",    " ",      "-1",        "−1",          "3-5",
                         "1.5", "0.500",  "1e-1",      "2^-1",        "2^",
                         "(1",  "1)",     "0x",        "0b2",         "1e",
                         "ten", "1\n000", "1,000 000", "1.000.000,5", "1e-99999999999999999999"});
  EXPECT_EQ(describe(readK("12a").error().message), "read.notDigit “a”");
}

TEST(Number, Limits) {
  expectAll(k, "limit",
            {"9^9^9", "10^100000", "1e100000", "1e99999999999999999999", "2^2^64", "3^333000",
             "10^60000*10^60000", repeat("1", 400'000), "0x" + repeat("f", 90'000),
             repeat("(", 9999), repeat("1+", 99) + "1"});
  EXPECT_EQ(describe(readK("9^9^9").error().message), "read.manyDigits “9^9^9” 100000");
  EXPECT_TRUE(*readK(repeat("9", 100'000)) == *readK("10^100000-1"));
  EXPECT_EQ(k(repeat("0", 400'000) + "7"), "7");
}

TEST(Number, CoordinatesAreSignedAndLonger) {
  EXPECT_EQ(*readCoordinate("-2^10+4"), -1020);
  EXPECT_TRUE(readCoordinate("-1e100050"));
  EXPECT_EQ(readCoordinate("-1e100100").error().code, "limit");
  EXPECT_EQ(readCoordinate("1.5").error().code, "bad-argument");
}

TEST(Number, AgreesWithBoostAtEveryLength) {
  std::mt19937 random(1);
  Big value = 0;
  for (int length = 1; length <= 500; ++length) {
    value = value * 10 + (random() % 3 == 0 ? 0 : random() % 10);
    EXPECT_EQ(*readK(value.str()), value);
    EXPECT_EQ(*readK("0x" + value.str(0, std::ios::hex)), value);
  }
}

}  // namespace
}  // namespace oddgrid::test
