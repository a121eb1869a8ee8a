#include "formats/rule/polynomial.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "formats/rule/rule_text.hpp"
#include "formats/text/characters.hpp"

namespace oddgrid {
namespace formats {
namespace {

// Bit 7 * (j + 3) + (i + 3) is the coefficient of x^i y^j. That leaves room for the steps of
// (1+x+x^2)/x. The inverse of a single term is the bit as far on the other side of the middle.
using Terms = std::uint64_t;
constexpr int kSide = 7;
constexpr int kMiddle = kSide * kSide / 2;
constexpr Terms kOne = Terms{1} << kMiddle;

// Whether some 3×3 square holds all the terms.
bool spansThree(Terms terms) {
  unsigned columns = 0;
  unsigned rows = 0;
  for (; terms != 0; terms &= terms - 1) {
    columns |= 1U << std::countr_zero(terms) % kSide;
    rows |= 1U << std::countr_zero(terms) / kSide;
  }
  return columns >> std::countr_zero(columns) < 8 && rows >> std::countr_zero(rows) < 8;
}

// Recursive descent. Factors with no sign between them bind first, so 1/xy is 1/(x*y).
//   sum = product {sign product}     product = factors {(* | /) factors}
//   factors = power {power}          power = (1 | x | y | "(" sum ")") [^ integer]
class PolynomialReader {
 public:
  explicit PolynomialReader(std::string_view text) : rest_(text) {}

  bool read(unsigned& mask) {
    const Terms all = sum();
    Terms terms = all;
    mask = 0;
    for (int cell = 0; cell < 9; ++cell) {
      const Terms term = Terms{1} << (kMiddle - (cell / 3 - 1) * kSide - (cell % 3 - 1));
      if ((terms & term) != 0) mask |= 1U << cell;
      terms &= ~term;
    }
    if (terms != 0) mask = spansThree(all) ? kOffCentre : kTooWide;
    if (overflows_) mask = kTooWide;
    return isValid_ && rest_.empty();
  }

 private:
  Terms times(Terms a, Terms b) {
    Terms result = 0;
    for (int p = 0; p < kSide * kSide; ++p) {
      for (int q = 0; q < kSide * kSide && (a >> p & 1) != 0; ++q) {
        if ((b >> q & 1) == 0) continue;
        const unsigned column = p % kSide + q % kSide - kSide / 2;
        const unsigned bit = p + q - kMiddle;
        if (column < kSide && bit < kSide * kSide) {
          result ^= Terms{1} << bit;
        } else {
          overflows_ = true;
        }
      }
    }
    return result;
  }

  Terms inverse(Terms term) {
    if (std::has_single_bit(term)) return Terms{1} << (2 * kMiddle - std::countr_zero(term));
    isValid_ = isValid_ && overflows_;
    return 0;
  }

  Terms sum() {
    Terms terms = product();
    while (takeAny(rest_, "+|-")) terms ^= product();
    return terms;
  }

  Terms product() {
    for (Terms terms = factors();;) {
      const bool divides = take(rest_, "/");
      if (!divides && !takeAny(rest_, known(u"*|·|×").data())) return terms;
      const Terms other = factors();
      terms = times(terms, divides ? inverse(other) : other);
    }
  }

  Terms factors() {
    Terms terms = power();
    while (startsWith(rest_, "x|y|(")) terms = times(terms, power());
    return terms;
  }

  Terms power() {
    Terms base = kOne;
    if (take(rest_, "(")) {
      base = sum();
      isValid_ = take(rest_, ")") && isValid_;
    } else if (take(rest_, "x")) {
      base <<= 1;
    } else if (take(rest_, "y")) {
      base <<= kSide;
    } else if (!take(rest_, "1")) {
      isValid_ = false;
    }
    const bool hasSign = takeAny(rest_, "^|**");
    const bool inBrackets = hasSign && takeAny(rest_, "(|{");
    const bool isNegative = take(rest_, hasSign ? "-" : known(u"⁻").data());
    std::int64_t exponent = hasSign ? takeCount(rest_) : takeRaisedCount(rest_);
    if (!hasSign && !isNegative && exponent < 0) return base;
    isValid_ = isValid_ && exponent >= 0 && (!inBrackets || takeAny(rest_, ")|}"));
    if (isNegative) base = inverse(base);
    Terms terms = kOne;
    // Whatever is not 0 or 1 overflows within this many factors.
    for (exponent = std::min<std::int64_t>(exponent, kSide); exponent > 0; --exponent) {
      terms = times(terms, base);
    }
    return terms;
  }

  std::string_view rest_;
  bool isValid_ = true;
  bool overflows_ = false;
};

}  // namespace

bool readPolynomial(std::string_view text, unsigned& mask) {
  if (const std::size_t where = text.find("where"); where != std::string_view::npos) {
    text.remove_prefix(where + 5);
  }
  text = trim(text, "$");
  if (takeLabel(text, "f(x,y)|f(x)|f|p(x,y)|p(x)|p")) take(text, "=");
  // `XX/X.` is a picture of the wrong size.
  return hasAnyOf(text, "xyXY") && text.find("XX") == std::string_view::npos &&
         PolynomialReader(text).read(mask);
}

}  // namespace formats

std::string rulePolynomial(Rule rule) {
  constexpr const char* kTerms[] = {"x*y", "y", "y/x", "x", "1", "1/x", "x/y", "1/y", "1/(x*y)"};
  std::string text;
  for (int cell = 9; cell-- > 0;) {
    if ((rule.mask >> cell & 1) == 0) continue;
    if (!text.empty()) text += '+';
    text += kTerms[cell];
  }
  // A bare number could be any of the field's numberings.
  if (text.size() == 1 && text[0] == '1') text = "x^0";
  return text;
}

}  // namespace oddgrid
