#pragma once

#include <chrono>
#include <cstdio>

// Writes the milliseconds for which it lived to standard error.
class Stopwatch {
 public:
  ~Stopwatch() {
    const std::chrono::duration<double, std::milli> time = Clock::now() - start_;
    std::fprintf(stderr, "%f\n", time.count());
  }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};
