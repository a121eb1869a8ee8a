#include "formats/number/number.hpp"

#include <array>
#include <string>

#include "formats/number/digits.hpp"

namespace oddgrid {
namespace formats {
namespace {

// With kMaxBits, this bounds the work and the depth of any expression.
constexpr int kMaxOperands = 32;

constexpr auto kTimes = known(u"*|×|·|\\times|\\cdot");

// Words that add zeros to the number before them, as in `2 million` or `1.5万亿`.
struct Unit {
  std::array<char, 9> word;
  std::uint8_t zeros;
};

constexpr Unit kUnits[] = {{{known(u'百')}, 2}, {{known(u'千')}, 3}, {{known(u'万')}, 4},
                           {{known(u'亿')}, 8}, {{"thousand"}, 3},   {{"million"}, 6},
                           {{"billion"}, 9},    {{"trillion"}, 12}};

// Recursive descent. Braces do as brackets, for LaTeX, and raised digits as `^`.
//   sum = [sign] product {sign product} | product << power
//   product = power {* power}
//   power = (number | "(" sum ")") [^ power]
class NumberReader {
 public:
  NumberReader(Source& source, std::string_view text, bool isK)
      : source_(source), all_(trim(text, " \t\n$;")), rest_(all_), isK_(isK) {}

  bool read(Big& value) {
    if (isK_) takeLabel(rest_, "k");
    if (rest_.empty()) return fail(rest_, isK_ ? "read.emptyK" : "read.emptyNumber");
    if (!sum(value)) return false;
    if (isK_) takeSign("steps");
    if (!rest_.empty()) return failUnexpected();
    if (isK_ && value.sign() < 0) return fail(all_, "read.negativeK");
    if (bitLength(value) <= maxDigits() * 332 / 100) return true;
    Big room = 10;
    raise(room, maxDigits());
    if (value.sign() < 0) {
      room += value;
    } else {
      room -= value;
    }
    return room.sign() > 0 || failTooLong();
  }

 private:
  int maxDigits() const { return isK_ ? kMaxDigits : kMaxCoordinateDigits; }

  bool fail(std::string_view about, const char* message) {
    return source_.failAs(isK_ ? kBadK : kBadArgument, about, message);
  }

  bool failUnexpected() {
    if (rest_.empty()) return fail(all_, "read.unfinished");
    return fail({rest_.data(), 1}, "read.notDigit");
  }

  bool failTooLong() {
    return source_.failAs(kLimit, all_, {"read.manyDigits", {{"limit", maxDigits()}}});
  }

  bool takeSign(const char* signs) {
    takeWhile(rest_, " ");
    return takeAny(rest_, signs);
  }

  bool sum(Big& value) {
    value = 0;
    for (bool first = true;; first = false) {
      const bool minus = takeSign("-");
      if (!minus && !takeSign("+") && !first) return true;
      Big term;
      if (!product(term)) return false;
      if (minus) term = -term;
      value += term;
      if (!takeSign("<<")) continue;
      Big scale = 2;
      if (!raiseToNext(scale) || !scaleBy(value, scale)) return false;
      // C takes 1<<20-1 for 1<<19, which is seldom what was meant.
      if (first && !takeSign("+|-|*")) return true;
      return source_.failAs(kAmbiguous, all_, "read.shiftOrSum");
    }
  }

  bool product(Big& value) {
    if (!power(value)) return false;
    while (takeTimes()) {
      Big factor;
      if (!power(factor) || !scaleBy(value, factor)) return false;
    }
    return true;
  }

  // A letter x multiplies only in scientific notation: `3x3` is no number.
  bool takeTimes() {
    return takeSign(kTimes.data()) || (startsWith(rest_, "x10|x 10") && take(rest_, "x"));
  }

  bool scaleBy(Big& value, const Big& factor) {
    if (bitLength(value) + bitLength(factor) > kMaxBits) return failTooLong();
    value = multiply(value, factor);
    return true;
  }

  bool power(Big& value) {
    if (++operands_ > kMaxOperands) {
      return source_.failAs(kLimit, all_, {"read.manyTerms", {{"limit", kMaxOperands}}});
    }
    if (takeSign("(|{")) {
      const char* const closer = rest_.data()[-1] == '(' ? ")" : "}";
      if (!sum(value)) return false;
      if (!takeSign(closer)) return failUnexpected();
    } else if (!number(value)) {
      return false;
    }
    if (const std::int64_t raised = takeRaisedCount(rest_); raised >= 0) {
      return (raised <= kMaxBits && raise(value, static_cast<int>(raised))) || failTooLong();
    }
    return !takeSign("^|**") || raiseToNext(value);
  }

  bool raiseToNext(Big& value) {
    Big exponent;
    if (!power(exponent)) return false;
    if (exponent.sign() < 0) return fail(all_, "read.fraction");
    // Only 0, 1 and -1 survive a long exponent, and they depend on its parity alone.
    constexpr int kLong = 1 << 20;
    int times = static_cast<int>(integer_modulus(exponent, kLong));
    if (bitLength(exponent) > 20) times += kLong;
    return raise(value, times) || failTooLong();
  }

  // Takes digits and the marks that group them. `mark` is the mark used, or zero, and `inThrees`
  // says whether the groups are those of thousands.
  void takeGroups(const char* digitSet, const char* marks, char& mark, bool& inThrees) {
    const std::string_view first = takeWhile(rest_, digitSet);
    addDigits(first);
    mark = 0;
    inThrees = first.size() <= 3 && peek(first) != '0';
    while (!first.empty() && isOneOf(peek(rest_), marks) && isOneOf(peek(rest_, 1), digitSet)) {
      if (mark != 0 && mark != rest_[0]) break;
      mark = rest_[0];
      rest_.remove_prefix(1);
      const std::string_view group = takeWhile(rest_, digitSet);
      inThrees = inThrees && group.size() == 3;
      addDigits(group);
    }
  }

  // Leading zeros are dropped, and so is all that follows once the number is too long anyway.
  void addDigits(std::string_view digits) {
    for (const char digit : digits) {
      if ((digit != '0' || !digits_.empty()) && digits_.size() <= kMaxBits) digits_ += digit;
    }
  }

  bool number(Big& value) {
    digits_.clear();
    const unsigned radix = take(rest_, "0x") ? 16 : take(rest_, "0b") ? 2 : 10;
    const char* const digitSet = radix == 16  ? "0123456789abcdefABCDEF"
                                 : radix == 2 ? "01"
                                              : kDigits;
    if (!isOneOf(peek(rest_), digitSet)) return failUnexpected();
    std::int64_t zeros = 0;
    if (radix != 10) {
      char mark = 0;
      bool inThrees = false;
      takeGroups(digitSet, "_'", mark, inThrees);
    } else if (!decimal(zeros)) {
      return false;
    }
    if (!take(rest_, "n")) {
      take(rest_, "u");
      if (take(rest_, "l")) take(rest_, "l");
    }

    const int room = radix == 10 ? kMaxCoordinateDigits + 1 : kMaxBits / (radix == 16 ? 4 : 1);
    if (static_cast<std::int64_t>(digits_.size()) + zeros > room) return failTooLong();
    Big scale = 10;
    raise(scale, static_cast<int>(zeros));
    value = multiply(fromDigits(digits_, radix), scale);
    return true;
  }

  // The exponent in `2.5×10^9`, whose first factor is no whole number. Zero if none follows.
  std::int64_t takePowerOfTen() {
    const std::string_view start = rest_;
    if (takeTimes() && takeSign("10")) {
      std::int64_t exponent = takeRaisedCount(rest_);
      if (exponent < 0 && takeSign("^|**")) {
        const bool inBraces = take(rest_, "{");
        exponent = takeCount(rest_);
        if (inBraces && !take(rest_, "}")) exponent = -1;
      }
      if (exponent >= 0 && !takeSign("^|**")) return exponent;
    }
    rest_ = start;
    return 0;
  }

  // Several may follow each other in rising order, as in 千万.
  int takeUnits() {
    int zeros = 0;
    for (const Unit& unit : kUnits) {
      std::string_view rest = rest_;
      take(rest, " ");
      if (!take(rest, unit.word.data())) continue;
      rest_ = rest;
      zeros += unit.zeros;
    }
    return zeros;
  }

  // The number is `digits_` followed by `zeros` zeros.
  bool decimal(std::int64_t& zeros) {
    const std::string_view start = rest_;
    char mark = 0;
    bool inThrees = false;
    takeGroups(kDigits, "_', .", mark, inThrees);
    std::string_view fraction = between(start.data(), rest_.data());
    takeUntil(fraction, ",.");
    take(fraction, ",") || take(fraction, ".");
    // One dot or comma could as well be a decimal point.
    const bool lone = isOneOf(mark, ",.") && !hasAnyOf(fraction, ",.");
    const bool hasPoint = lone && mark == '.';
    if (hasPoint) {
      zeros = -static_cast<std::int64_t>(fraction.size());
    } else if (mark != '.' && isDigit(peek(rest_, 1)) && take(rest_, ".")) {
      fraction = takeWhile(rest_, kDigits);
      addDigits(fraction);
      zeros = -static_cast<std::int64_t>(fraction.size());
    }
    const char* const unscaled = rest_.data();
    if (take(rest_, "e")) {
      const bool minus = !take(rest_, "+") && take(rest_, "-");
      const std::int64_t exponent = takeCount(rest_);
      if (exponent < 0) return failUnexpected();
      zeros += minus ? -exponent : exponent;
    } else if (zeros < 0 && operands_ == 1) {
      zeros += takePowerOfTen();
    }
    zeros += takeUnits();
    const bool scaled = rest_.data() != unscaled;

    const std::string_view spelling = between(start.data(), rest_.data());
    const bool ambiguous =
        hasPoint ? inThrees && !scaled : (isOneOf(mark, ", .") && !inThrees) || (lone && scaled);
    if (ambiguous) {
      return source_.failAs(kAmbiguous, spelling, "read.twoNumbers");
    }
    if (digits_.size() > kMaxBits) return failTooLong();
    for (; zeros < 0 && !digits_.empty(); ++zeros, digits_.pop_back()) {
      if (digits_.back() != '0') return fail(spelling, "read.fraction");
    }
    if (digits_.empty()) zeros = 0;
    return true;
  }

  Source& source_;
  std::string_view all_;
  std::string_view rest_;
  bool isK_;
  int operands_ = 0;
  std::string digits_;
};

Result<Big> readNumber(std::string_view bytes, bool isK) {
  Source source(bytes, isK ? kBadK : kBadArgument, Source::Kind::kValue);
  Big value;
  if (!source.open() || !NumberReader(source, spanOf(source.lines), isK).read(value))
    return source.error();
  return value;
}

}  // namespace

bool parseK(Source& source, std::string_view text, Big& k) {
  return NumberReader(source, text, true).read(k);
}

bool parseCoordinate(Source& source, std::string_view text, Big& coordinate) {
  return NumberReader(source, text, false).read(coordinate);
}

}  // namespace formats

Result<Big> readK(std::string_view bytes) { return formats::readNumber(bytes, true); }

Result<Big> readCoordinate(std::string_view bytes) { return formats::readNumber(bytes, false); }

}  // namespace oddgrid
