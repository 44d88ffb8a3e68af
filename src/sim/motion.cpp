#include "sim/motion.h"

#include "base/second_core.h"

namespace pinwheel {
namespace {

constexpr std::size_t objects_in_piece = 4096;

/// As `Registry::each`, on both cores.
template <typename... Terms, typename Visit>
void each_shared(World& world, Visit visit) {
    world.entities.each_table<Terms...>([&](std::span<const Entity> objects, auto... columns) {
        share_rows(objects.size(), objects_in_piece, [=](std::size_t first, std::size_t end) {
            for (std::size_t row = first; row < end; ++row) {
                visit(columns[row]...);
            }
        });
    });
}

} // namespace

void apply_velocity(World& world) {
    if (!world.may_have_velocity) {
        return;
    }
    each_shared<Position, const Velocity, const Presence>(
        world, [](Position& position, const Velocity& velocity, const Presence& presence) {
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
    each_shared<Previous, const Position, const Pose, const Presence>(
        world, [](Previous& previous, const Position& position, const Pose& pose, const Presence& presence) {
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
