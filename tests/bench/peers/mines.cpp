// Mine-Sweeper II as contestants solve it: read, compare, and print A or its inverse.

#include <iostream>
#include <string>
#include <vector>

#include "stopwatch.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  const Stopwatch stopwatch;
  int height = 0;
  int width = 0;
  std::cin >> height >> width;
  std::vector<std::string> a(height);
  for (std::string& row : a) std::cin >> row;
  int differences = 0;
  std::string other;
  for (const std::string& row : a) {
    std::cin >> other;
    for (int x = 0; x < width; ++x) differences += row[x] != other[x] ? 1 : 0;
  }
  for (std::string& row : a) {
    if (differences > height * width / 2) {
      for (char& cell : row) cell ^= 'X' ^ '.';
    }
    std::cout << row << '\n';
  }
  std::cout.flush();
}
