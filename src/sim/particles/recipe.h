// A stack of modifiers, compiled. All that follows from age alone becomes tables, and neighbouring forces become one.
#pragma once

#include "model/project.h"
#include "sim/particles/swarm.h"

#include <functional>

namespace pinwheel {

/// A particle modifier that a C++ program has added.
struct AddedModifier {
    /// For the swarm's rows from `first` up to `end`. `values` are those of the step's properties.
    std::function<void(Swarm::Columns& columns, std::size_t first, std::size_t end, std::span<const double> values)>
        apply;
};

struct Recipe {
    /// A life in so many steps. The tables have one more row, for the dead.
    static constexpr std::size_t steps = 256;
    template <typename T>
    using Table = std::array<T, steps + 1>;

    /// One thing that a tick does to the velocity or the place.
    struct Move {
        enum class Type : std::uint8_t { linear, turbulence, attraction, orbit, collision, added };

        Type type;
        /// A linear one makes the velocity `v × factor + vector`. Attraction and orbit have their point in `vector`.
        Vec2 vector{};
        Vec2 factor{1, 1};
        /// The strength, the speed of an orbit, or the bounce.
        double amount = 0;
        /// Of turbulence.
        double size = 1;
        double speed = 0;
        bool kills = false;
        const AddedModifier* added = nullptr;
        std::vector<double> values{};
    };

    struct Brood {
        Symbol asset;
        std::size_t count;
        /// 0 for once, at death.
        std::uint32_t every;
    };

    /// With no asset, it has no modifiers.
    Recipe();
    Recipe(const Asset& asset, SymbolTable& symbols);

    /// The asset's own properties, for when it is a brood.
    Emitter emitter{};
    std::vector<Move> moves;
    Table<Color> colors;
    Table<float> sizes;
    Table<float> speeds;
    Table<float> spins;
    bool varies_speed = false;
    /// Degrees a tick, and by how much of that they differ.
    float spin = 0;
    float spin_spread = 0;
    bool faces_motion = false;
    ParticlePlayback playback = ParticlePlayback::still;
    float cycles = 0;
    /// The ticks between two points of a tail; 0 for none.
    std::uint32_t tail_step = 0;
    std::vector<Brood> broods;
};

} // namespace pinwheel
