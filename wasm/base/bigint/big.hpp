#pragma once

// With exceptions off, Boost would drop each one and carry on with a wrong value.
#ifndef __cpp_exceptions
#include <boost/multiprecision/detail/no_exceptions_support.hpp>
#undef BOOST_MP_THROW_EXCEPTION
#define BOOST_MP_THROW_EXCEPTION(exception) __builtin_trap();
#endif

#include <boost/multiprecision/cpp_int.hpp>

namespace oddgrid {

// Expression templates are off, so that `auto` holds a value.
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

// Prefer this to `a * b`: it is the one place where long products are made fast.
Big multiply(const Big& a, const Big& b);

// The number of bits in |value|; 0 for zero.
int bitLength(const Big& value);

}  // namespace oddgrid
