// Unpacks LZMA with its default settings (lc 3, lp 0, pb 2), after Igor Pavlov's specification.
// Browsers unpack only deflate, which leaves the wasm a fifth larger. A general library would weigh
// half of that saving, and a script takes several times as long. It trusts its input, which is our
// own build.

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

constexpr int kHeaderBytes = 13;
constexpr int kOddsBits = 11;

// The chance of a zero bit, which starts even.
struct Odds {
  std::uint16_t ofZero = 1 << (kOddsBits - 1);
};

// Reads bits, each at the odds that its context has learnt so far.
class RangeDecoder {
 public:
  explicit RangeDecoder(const std::uint8_t* bytes) : next_(bytes) {
    while (next_ < bytes + 5) code_ = code_ << 8 | *next_++;
  }

  int bit(Odds& odds) {
    const std::uint32_t bound = (range_ >> kOddsBits) * odds.ofZero;
    const int bit = split(bound, range_ - bound);
    odds.ofZero += bit ? -(odds.ofZero >> 5) : ((1 << kOddsBits) - odds.ofZero) >> 5;
    return bit;
  }

  // A number whose bits are at even odds, the highest first.
  int plain(int bits) {
    int value = 0;
    while (bits-- > 0) value = 2 * value + split(range_ >> 1, range_ >> 1);
    return value;
  }

  // A number in which the bits so far are the context of the next.
  int tree(Odds* root, int bits, bool lowestFirst = false) {
    int node = 1;
    int reversed = 0;
    for (int place = 0; place < bits; ++place) {
      node = 2 * node + bit(root[node]);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  }

 private:
  // Takes the part of the range below `bound`, or the `above` that follows it.
  int split(std::uint32_t bound, std::uint32_t above) {
    const bool bit = code_ >= bound;
    if (bit) code_ -= bound;
    range_ = bit ? above : bound;
    if (range_ < 1U << 24) {
      range_ <<= 8;
      code_ = code_ << 8 | *next_++;
    }
    return bit;
  }

  const std::uint8_t* next_;
  std::uint32_t range_ = ~0U;
  std::uint32_t code_ = 0;
};

struct Literals {
  Odds odds[3][256];

  // After a copy, the byte that it would have gone on with is a context while it agrees.
  std::uint8_t read(RangeDecoder& input, bool agrees, int expected) {
    int node = 1;
    for (int place = 7; place >= 0; --place) {
      const int guess = (expected >> place) & 1;
      const int bit = input.bit(odds[agrees ? 1 + guess : 0][node]);
      agrees = agrees && bit == guess;
      node = 2 * node + bit;
    }
    return node - 256;
  }
};

struct Lengths {
  Odds isLonger[2], shortest[4][8], middle[4][8], longest[256];

  int read(RangeDecoder& input, int phase) {
    if (!input.bit(isLonger[0])) return 2 + input.tree(shortest[phase], 3);
    if (!input.bit(isLonger[1])) return 10 + input.tree(middle[phase], 3);
    return 18 + input.tree(longest, 8);
  }
};

struct Distances {
  Odds slots[4][64], near[128], lowBits[16];

  // A slot gives the two highest bits, and how many follow.
  int read(RangeDecoder& input, int length) {
    const int slot = input.tree(slots[std::min(length - 2, 3)], 6);
    if (slot < 4) return 1 + slot;
    const int bits = (slot >> 1) - 1;
    const int least = (2 + (slot & 1)) << bits;
    if (slot < 14) return 1 + least + input.tree(near + least - slot, bits, true);
    const int high = input.plain(bits - 4);
    return 1 + least + 16 * high + input.tree(lowBits, 4, true);
  }
};

}  // namespace

extern "C" void unpack(const std::uint8_t* packed, std::uint8_t* bytes, int size) {
  RangeDecoder input(packed + kHeaderBytes);
  Literals literals[8];
  Lengths lengths, repeatLengths;
  Distances distances;
  Odds isCopy[12][4], isLong[12][4], choices[12][4];
  // The last four distances, the latest first.
  std::array recent{1, 1, 1, 1};
  // Sums up the last few steps. From 7 on, the very last was a copy.
  int history = 0;

  for (int at = 0; at < size;) {
    const int phase = at & 3;
    const bool afterCopy = history >= 7;
    if (!input.bit(isCopy[history][phase])) {
      Literals& context = literals[at > 0 ? bytes[at - 1] >> 5 : 0];
      bytes[at] = context.read(input, afterCopy, afterCopy ? bytes[at - recent[0]] : 0);
      ++at;
      history = history < 4 ? 0 : history - (history < 10 ? 3 : 6);
      continue;
    }
    // Each choice that is answered with 1 moves on to an older distance.
    int answers = 0;
    while (answers < 4 && input.bit(choices[history][answers])) ++answers;
    int length = 1;
    if (answers == 0) {
      length = lengths.read(input, phase);
      recent = {distances.read(input, length), recent[0], recent[1], recent[2]};
      history = afterCopy ? 10 : 7;
    } else if (answers == 1 && !input.bit(isLong[history][phase])) {
      history = afterCopy ? 11 : 9;
    } else {
      while (--answers > 0) std::swap(recent[answers], recent[answers - 1]);
      length = repeatLengths.read(input, phase);
      history = afterCopy ? 11 : 8;
    }
    for (; length > 0; --length, ++at) bytes[at] = bytes[at - recent[0]];
  }
}
