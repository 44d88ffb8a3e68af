// The particles of one emitter, and the ribbon of one trail. Both outlive their object until they have faded.
#pragma once

#include "base/affine3.h"
#include "base/hash.h"
#include "model/schema/types.h"
#include "sim/slot.h"
#include "sim/tick.h"

#include <array>
#include <vector>

namespace pinwheel {

enum class ParticlePlayback : std::uint8_t { once, loop, ping_pong, random, still };

struct Swarm {
    /// The points of a particle's tail.
    static constexpr std::size_t tail_points = 6;

    /// A particle is a row, and the oldest is first. The dead keep their rows, with no size, until they are many.
    struct Columns {
        using Column = std::vector<float>;

        Column x, y, velocity_x, velocity_y;
        /// Empty in a flat scene.
        Column z, velocity_z;
        /// From 0 at birth; at 1 it is dead. `aging` is what a tick adds.
        Column life, aging;
        Column birth_size;
        /// Its own number from 0 to 1, for what differs from one to the next.
        Column luck;
        /// In degrees.
        Column angle;
        /// Where it has been: x and y in turn, from the latest back. None unless it has a tail.
        std::vector<Column> past;

        // What follows from its life, in each tick.
        Column size;
        std::vector<Color> color;

        std::size_t rows() const { return x.size(); }
        /// But for the two that follow.
        template <typename Visit>
        void each(Visit visit) {
            for (Column* column : {&x, &y, &velocity_x, &velocity_y, &life, &aging, &birth_size, &luck, &angle}) {
                visit(*column);
            }
            std::ranges::for_each(past, visit);
        }
    };

    std::uint64_t serial = 0;
    Entity source{};
    Level level = 0;
    Symbol asset = Symbol::empty;
    /// As the object last was, in the world.
    Emitter emitter{};
    Affine place{};
    double z = 0;
    /// In place of those two, if it is in a 3D scene.
    std::optional<Affine3> place_3d{};

    Random random{};
    std::uint32_t age = 0;
    /// The ticks since it began to emit; 0 while it does not.
    std::uint32_t emitting_for = 0;
    bool has_emitted = false;
    /// The part of a particle that its rate has come to, and those that logic has asked for.
    double owed = 0;
    double asked_for = 0;

    Columns columns{};
    std::size_t dead = 0;
    /// What its particles give off: one for each spawn modifier.
    std::vector<Swarm> broods{};

    // What drawing needs of its modifiers.
    bool turns = false;
    ParticlePlayback playback = ParticlePlayback::still;
    float cycles = 0;

    std::size_t living() const { return columns.rows() - dead; }
    /// With its broods.
    std::size_t all_living() const {
        std::size_t count = living();
        for (const Swarm& brood : broods) {
            count += brood.all_living();
        }
        return count;
    }
};

struct Ribbon {
    struct Point {
        Vec2 at;
        std::uint32_t age;
        /// Whether it is joined to the one before it.
        bool is_joined;
        /// Counts in a 3D scene only.
        double z = 0;
    };

    std::uint64_t serial = 0;
    Entity source{};
    Level level = 0;
    Trail trail{};
    double z = 0;
    /// In the world, from the oldest on.
    std::vector<Point> points{};
};

} // namespace pinwheel
