#include "mines/contest.hpp"

#include <initializer_list>
#include <string_view>

#include "mines/sum.hpp"

namespace oddgrid::mines {
namespace {

// Puts the numbers in place of each `#`, in order. A word's `$` is "s" unless the number was 1.
std::string sentence(std::string_view form, std::initializer_list<int> numbers) {
  std::string text;
  const int* next = numbers.begin();
  for (const char letter : form) {
    if (letter == '#') {
      text += std::to_string(*next++);
    } else if (letter != '$') {
      text += letter;
    } else if (next[-1] != 1) {
      text += 's';
    }
  }
  return text;
}

}  // namespace

Answer contestAnswer(const BitGrid& a, const BitGrid& b) {
  const int flips = flipsBetween(b, a);
  if (flips <= allowance(b)) return {a, flips, sum(a)};
  return {inverse(a), b.width() * b.height() - flips, sum(a)};
}

std::string findFault(const BitGrid& a, const BitGrid& b, const BitGrid& answer) {
  if (answer.width() != b.width() || answer.height() != b.height()) {
    return sentence("The answer has # row$ of # cell$, but the maps have # row$ of # cell$.",
                    {answer.height(), answer.width(), b.height(), b.width()});
  }
  const int wanted = sum(a);
  const int reached = sum(answer);
  if (reached != wanted) {
    return sentence("The answer's sum is #, but A's sum is #.", {reached, wanted});
  }
  const int flips = flipsBetween(b, answer);
  if (flips > allowance(b)) {
    return sentence("The answer flips # cell$ of B, but the allowance is #.",
                    {flips, allowance(b)});
  }
  return {};
}

}  // namespace oddgrid::mines
