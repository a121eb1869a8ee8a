#include "mines/contest.hpp"

#include <cassert>

#include "mines/sum.hpp"

namespace oddgrid::mines {

Answer contestAnswer(const BitGrid& a, const BitGrid& b) {
  const int flips = flipsBetween(b, a);
  if (flips <= allowance(b)) return {a, flips, sum(a)};
  return {inverse(a), b.width() * b.height() - flips, sum(a)};
}

std::optional<Message> findFault(const BitGrid& a, const BitGrid& b, const BitGrid& answer) {
  assert(a.width() == b.width() && a.height() == b.height());
  if (answer.width() != b.width()) {
    return Message("check.size", {{"rows", answer.height()},
                                  {"columns", answer.width()},
                                  {"height", b.height()},
                                  {"width", b.width()}});
  }
  if (answer.height() != b.height()) {
    return Message("check.rows", {{"count", answer.height()}, {"height", b.height()}});
  }
  const int wanted = sum(a);
  const int reached = sum(answer);
  const int flips = flipsBetween(b, answer);
  const int allowed = allowance(b);
  if (reached != wanted && flips > allowed) {
    return Message(
        "check.sumAndFlips",
        {{"sum", reached}, {"wanted", wanted}, {"count", flips}, {"allowance", allowed}});
  }
  if (reached != wanted) return Message("check.sum", {{"sum", reached}, {"wanted", wanted}});
  if (flips > allowed) return Message("check.flips", {{"count", flips}, {"allowance", allowed}});
  return std::nullopt;
}

}  // namespace oddgrid::mines
