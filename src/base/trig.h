// Elementary functions that give the same bits on every machine. Each platform's own library rounds in its own way,
// so whatever can affect a world uses these instead. They need only IEEE arithmetic and `sqrt`, `floor` and `fmod`.
//
// Results are within one unit in the last place, `atan2` within two. Infinities, signed zeros and arguments outside
// the domain give what C's functions give, and every NaN that comes back has the same bits.
#pragma once

#include "base/vector.h"

#include <numbers>

namespace pinwheel::trig {

inline constexpr double pi = std::numbers::pi;
inline constexpr double radians_a_degree = pi / 180;

/// Beyond 1e12 radians these answer for an angle that is off by less than the gap to the next double.
double sin(double radians);
double cos(double radians);
double tan(double radians);

double asin(double sine);
double acos(double cosine);
double atan2(double y, double x);

/// The cosine and sine of an angle in degrees. Exact at multiples of 90, and never -0.
Vec2 direction(double degrees);

double exp(double x);
double log(double x);
/// For a whole exponent up to 1024, exact whenever a double can hold the result.
double pow(double base, double exponent);

} // namespace pinwheel::trig
