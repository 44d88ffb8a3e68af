#include "media/model/versor.h"

#include "base/trig.h"

namespace pinwheel {

Versor Versor::normalized() const {
    const double size = std::sqrt(dot(*this));
    return size > 0 ? *this * (1 / size) : Versor();
}

Affine3 Versor::place(Vec3 position, Vec3 scale) const {
    return {Vec3{1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} * scale.x,
            Vec3{2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)} * scale.y,
            Vec3{2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)} * scale.z, position};
}

Versor Versor::of(Vec3 degrees) {
    const Vec2 pitch = trig::direction(degrees.x / 2);
    const Vec2 yaw = trig::direction(degrees.y / 2);
    const Vec2 roll = trig::direction(degrees.z / 2);
    const Versor aim{yaw.x * pitch.y, yaw.y * pitch.x, -yaw.y * pitch.y, yaw.x * pitch.x};
    return {aim.x * roll.x + aim.y * roll.y, aim.y * roll.x - aim.x * roll.y, aim.z * roll.x + aim.w * roll.y,
            aim.w * roll.x - aim.z * roll.y};
}

Versor turned_towards(Versor from, Versor to, double share) {
    const double cosine = std::abs(from.dot(to));
    const Versor goal = from.dot(to) < 0 ? to * -1 : to;
    // So close together, the chord is as good as the arc.
    if (cosine > 0.9995) {
        return (from * (1 - share) + goal * share).normalized();
    }
    const double angle = trig::acos(cosine);
    return (from * trig::sin(angle * (1 - share)) + goal * trig::sin(angle * share)).normalized();
}

} // namespace pinwheel
