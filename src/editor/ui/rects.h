#pragma once

#include "base/vector.h"

#include <algorithm>

namespace pinwheel {

/// The smallest rectangle that holds both.
constexpr Rect joined(const Rect& a, const Rect& b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

/// With `a` and `b` as opposite corners.
constexpr Rect spanned(Vec2 a, Vec2 b) {
    return joined({a, a}, {b, b});
}

constexpr Rect grown(const Rect& rect, double margin) {
    return {rect.min - Vec2{margin, margin}, rect.max + Vec2{margin, margin}};
}

constexpr Rect shifted(const Rect& rect, Vec2 offset) {
    return {rect.min + offset, rect.max + offset};
}

} // namespace pinwheel
