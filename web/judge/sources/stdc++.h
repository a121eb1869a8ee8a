// GCC's bits/stdc++.h for libc++, with the GNU extensions that contest code leans on.

// It heeds NDEBUG anew each time.
#include <cassert>

#ifndef ODDGRID_ALL_HEADERS
#define ODDGRID_ALL_HEADERS

#include <algorithm>
#include <any>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus >= 202002L
#include <format>
#include <ranges>
#include <regex>
#endif

// libc++ has its own __gcd, which refuses signed numbers.
#define __gcd oddgrid_gcd
#define __lg oddgrid_lg

#if __cplusplus >= 201103L
#define ODDGRID_CONSTEXPR constexpr
#else
#define ODDGRID_CONSTEXPR
#endif

namespace std {
template <class Number>
ODDGRID_CONSTEXPR Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}
template <class Number>
ODDGRID_CONSTEXPR Number __lg(Number number) {
  return 63 - __builtin_clzll(number);
}
}  // namespace std

#endif
