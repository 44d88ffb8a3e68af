#include "sim/motion.h"

namespace pinwheel {

void apply_velocity(World& world) {
    if (!world.may_have_velocity) {
        return;
    }
    world.entities.each<Position, const Velocity, const Presence>(
        [](Entity, Position& position, const Velocity& velocity, const Presence& presence) {
            // Most objects have no velocity, and their positions then need not even be fetched.
            const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number); };
            if ((bits(velocity.x) | bits(velocity.y) | bits(velocity.z)) != 0 && presence.active &&
                !presence.is_simulated) {
                position.x += velocity.x * tick_seconds;
                position.y += velocity.y * tick_seconds;
                position.z += velocity.z * tick_seconds;
            }
        });
    world.solids.forget();
}

void remember_places(World& world) {
    world.entities.each<Previous, const Position, const Pose, const Presence>(
        [](Entity, Previous& previous, const Position& position, const Pose& pose, const Presence& presence) {
            previous = {{position.x, position.y}, pose.rotation, presence.shown};
        });
    if (world.is_3d) {
        world.entities.each<Tilt, const Position>([](Entity, Tilt& tilt, const Position& position) {
            tilt.previous_z = position.z;
            tilt.previous_rotation_x = tilt.rotation_x;
            tilt.previous_rotation_y = tilt.rotation_y;
        });
    }
}

} // namespace pinwheel
