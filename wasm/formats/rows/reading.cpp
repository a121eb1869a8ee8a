#include "formats/rows/reading.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace oddgrid::formats {
namespace {

// A sentence that names the role, and says how to make it plain.
const char* adviceFor(Role role) {
  switch (role) {
    case Role::kRow:
      return "read.ifRow";
    case Role::kSize:
      return "read.ifSize";
    case Role::kRowCount:
      return "read.ifRowCount";
    case Role::kSizedK:
    case Role::kKAbove:
    case Role::kKBelow:
      return "read.ifK";
    default:
      return "read.ifLabels";
  }
}

bool failAmbiguous(const Reading& reading, Role other) {
  return reading.source->failAs(
      kAmbiguous, trim(reading.claimed),
      {"read.twoReadings", {}, {{"first", adviceFor(other)}, {"second", adviceFor(reading.role)}}});
}

struct Attempt {
  Reading reading;
  bool isRead = false;
  Fault fault;

  // A form that took every line got further than one that stopped in any of them.
  bool gotFurtherThan(const Attempt& other) const {
    if (fault.code == nullptr || other.fault.code == nullptr) return fault.code != nullptr;
    if (fault.about.data() == other.fault.about.data()) return false;
    if (reading.lines.empty() != other.reading.lines.empty()) return reading.lines.empty();
    return fault.about.data() > other.fault.about.data();
  }
};

Attempt attempt(const Form& form, Reading reading) {
  reading.source->fault = {};
  const bool isRead = std::ranges::all_of(form, [&](Step step) { return !step || step(reading); });
  const Fault fault = reading.source->fault;
  return {std::move(reading), isRead, fault};
}

}  // namespace

bool Reading::claim(Role as, std::string_view line, std::string_view neighbour, Lines others) {
  const Standing verdict = standingOf(as, {puzzle, line, neighbour, others});
  if (verdict == Standing::kLoses) return false;
  if (verdict != Standing::kEqual) standing = verdict;
  role = as;
  claimed = line;
  return true;
}

void Reading::setLines(LineList list) {
  ownLines = std::make_shared<const LineList>(std::move(list));
  lines = *ownLines;
}

bool readByAny(std::span<const Form> forms, Reading& reading) {
  std::vector<Attempt> attempts;
  for (const Form& form : forms) attempts.push_back(attempt(form, reading));
  if (std::ranges::any_of(attempts,
                          [](auto& a) { return a.reading.standing == Standing::kWins; })) {
    // Only the first line can win, and these took it for a row.
    std::erase_if(attempts, [](auto& each) {
      return each.reading.role == Role::kRow || each.reading.role == Role::kKBelow;
    });
  }

  Reading* answer = nullptr;
  const Reading* doubtful = nullptr;
  const Attempt* furthest = attempts.data();
  for (Attempt& each : attempts) {
    if (!each.isRead) {
      if (each.gotFurtherThan(*furthest)) furthest = &each;
    } else if (each.reading.standing == Standing::kDoubtful) {
      doubtful = &each.reading;
    } else if (answer == nullptr) {
      answer = &each.reading;
    } else if (each.reading.cells != answer->cells || each.reading.k != answer->k) {
      return failAmbiguous(each.reading, answer->role);
    }
  }
  if (doubtful != nullptr && (answer == nullptr || answer->role == Role::kRow)) {
    const bool mayBeCount = answer == nullptr && doubtful->role == Role::kKAbove;
    return failAmbiguous(*doubtful, mayBeCount ? Role::kRowCount : Role::kRow);
  }
  reading.source->fault = furthest->fault;
  if (answer != nullptr) reading = std::move(*answer);
  return answer != nullptr;
}

}  // namespace oddgrid::formats
