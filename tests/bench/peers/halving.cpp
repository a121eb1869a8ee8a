// XorLife as contestants solve it: a memoised halving recursion on rows of characters.
// Reads K and then the rows. Only the recursion is timed.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "stopwatch.hpp"

namespace {

using Field = std::vector<std::string>;

Field trim(const Field& field) {
  std::size_t top = field.size();
  std::size_t bottom = 0;
  std::size_t left = std::string::npos;
  std::size_t right = 0;
  for (std::size_t y = 0; y < field.size(); ++y) {
    const std::size_t first = field[y].find('o');
    if (first == std::string::npos) continue;
    top = std::min(top, y);
    bottom = y + 1;
    left = std::min(left, first);
    right = std::max(right, field[y].rfind('o') + 1);
  }
  Field trimmed;
  for (std::size_t y = top; y < bottom; ++y) trimmed.push_back(field[y].substr(left, right - left));
  return trimmed;
}

Field step(const Field& field) {
  Field next(field.size() + 2, std::string(field[0].size() + 2, '.'));
  const auto flip = [&](std::size_t x, std::size_t y) { next[y][x] ^= 'o' ^ '.'; };
  for (std::size_t y = 1; y <= field.size(); ++y) {
    for (std::size_t x = 1; x <= field[0].size(); ++x) {
      if (field[y - 1][x - 1] != 'o') continue;
      flip(x, y);
      flip(x - 1, y);
      flip(x + 1, y);
      flip(x, y - 1);
      flip(x, y + 1);
    }
  }
  return next;
}

std::map<std::pair<int, Field>, std::int64_t> memo;

std::int64_t countAlive(const Field& untrimmed, int k) {
  Field field = trim(untrimmed);
  if (field.empty()) return 0;
  const auto [entry, isNew] = memo.try_emplace({k, field}, 0);
  std::int64_t& total = entry->second;
  if (!isNew) return total;
  if (k == 0) {
    for (const std::string& row : field) total += std::count(row.begin(), row.end(), 'o');
    return total;
  }
  if (k % 2 == 1) field = step(field);
  for (std::size_t which = 0; which < 4; ++which) {
    Field part;
    for (std::size_t y = which / 2; y < field.size(); y += 2) {
      std::string& row = part.emplace_back();
      for (std::size_t x = which % 2; x < field[y].size(); x += 2) row += field[y][x];
    }
    total += countAlive(part, k / 2);
  }
  return total;
}

}  // namespace

int main() {
  int k = 0;
  std::cin >> k;
  Field field;
  for (std::string row; std::cin >> row;) field.push_back(row);
  const Stopwatch stopwatch;
  std::cout << countAlive(field, k) << '\n';
}
