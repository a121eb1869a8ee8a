#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace oddgrid {

// Expression templates are off: they add code to the embed and save little here.
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

// Prefer this to `a * b`: it is the one place where long products are made fast.
Big multiply(const Big& a, const Big& b);

// The number of bits in |value|; 0 for zero.
int bitLength(const Big& value);

}  // namespace oddgrid
