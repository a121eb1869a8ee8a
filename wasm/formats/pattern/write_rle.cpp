#include "formats/pattern/write_rle.hpp"

#include "base/limits.hpp"
#include "formats/rule/rule_text.hpp"

namespace oddgrid {
namespace {

constexpr std::size_t kLineLength = 70;
// Golly splits a line at 20,000 characters, and keeps a cell's place in 32 bits.
constexpr std::size_t kLongestGollyLine = 19'000;
constexpr int kGollyReach = INT32_MAX - kMaxSide;

std::string pairOf(const Big& x, const Big& y) { return x.str() + ',' + y.str() + '\n'; }

// `value` is not negative.
void appendDecimal(std::string& text, int value) {
  if (value >= 10) appendDecimal(text, value / 10);
  text += static_cast<char>('0' + value % 10);
}

// A count stays on one line with its letter.
void appendRun(std::string& text, std::size_t& lineStart, int count, char letter) {
  if (count == 0) return;
  std::size_t length = 1;
  for (int rest = count > 1 ? count : 0; rest > 0; rest /= 10) ++length;
  if (text.size() + length > lineStart + kLineLength) {
    text += '\n';
    lineStart = text.size();
  }
  if (count > 1) appendDecimal(text, count);
  text += letter;
}

}  // namespace

std::string writeRle(const BitGrid& cells, Rule rule, const Big& x, const Big& y, const Big* k) {
  // Golly stops at the `!`, so what it would misread stands below that.
  std::string text;
  std::string below;
  const bool isNear = abs(x) <= kGollyReach && abs(y) <= kGollyReach;
  (isNear ? text : below) += (isNear ? "#CXRLE Pos=" : "#ODDGRID Pos = ") + pairOf(x, y);
  if (k != nullptr) {
    const std::string line = "K = " + k->str() + '\n';
    const bool isShort = line.size() <= kLongestGollyLine;
    (isShort ? text : below) += (isShort ? "#C " : "#ODDGRID ") + line;
  }
  text += "x = ";
  appendDecimal(text, cells.width());
  text += ", y = ";
  appendDecimal(text, cells.height());
  text += ", rule = ";
  text += ruleGolly(rule);
  text += '\n';

  std::size_t lineStart = text.size();
  int writtenRow = 0;
  for (int row = 0; row < cells.height(); ++row) {
    for (int start = 0, end = 0; start < cells.width(); start = end) {
      const bool live = cells.get(start, row);
      while (end < cells.width() && cells.get(end, row) == live) ++end;
      if (!live && end == cells.width()) break;
      appendRun(text, lineStart, row - writtenRow, '$');
      writtenRow = row;
      appendRun(text, lineStart, end - start, live ? 'o' : 'b');
    }
  }
  appendRun(text, lineStart, 1, '!');
  return text + '\n' + below;
}

std::string writeRowsHeading(Rule rule, const Big& k, const Big& x, const Big& y) {
  std::string text = "rule = ";
  text += ruleMask(rule);
  text += "\nK = ";
  text += k.str();
  text += '\n';
  if (!x.is_zero() || !y.is_zero()) text += "Pos = " + pairOf(x, y);
  return text;
}

}  // namespace oddgrid
