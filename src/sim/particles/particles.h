#pragma once

#include "sim/particles/recipe.h"
#include "sim/world.h"

namespace pinwheel {

/// In all of a world. While it has so many, no more are born.
constexpr std::size_t max_particles = 1'000'000;

/// Made if the object, which must be an emitter, has none yet.
Swarm& swarm_of(World& world, Entity emitter);

/// Holds no state of the game, so a world can be restored under it.
class ParticleSystem {
public:
    /// Reads the particles of the world's project.
    void reload(World& world);
    /// After logic: one tick of every swarm whose scene runs.
    void advance(World& world);

private:
    const Recipe& recipe_for(Symbol asset) const;
    void follow_emitter(World& world, Swarm& swarm);
    /// Along the way from `from` to `place`'s origin, where the last is born.
    void give_birth(const World& world, Swarm& swarm, double wanted, const Affine& place, std::optional<Vec2> from);
    void advance(World& world, Swarm& swarm, int generation);
    void breed(World& world, const Swarm& swarm, Swarm& brood, const Recipe::Brood& rule);

    std::map<Symbol, Recipe> recipes_;
    Recipe plain_;
    std::size_t room_ = 0;
    std::vector<std::uint32_t> kept_;
};

/// After logic: lets each trail grow and fade.
void advance_trails(World& world);

} // namespace pinwheel
