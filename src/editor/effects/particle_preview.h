#pragma once

#include "player/tick_clock.h"
#include "sim/particles/particles.h"

namespace pinwheel {

struct Easel;

/// Particles that run by themselves, begin again when they are done, and follow the pointer.
class ParticlePreview {
public:
    /// `asset` may be null, and `props` are the emitter's.
    void draw(Easel& easel, const Project& project, const Asset* asset, const Json& props);

private:
    void follow(const Project& project, const Asset* asset, const Json& props);
    void tick();

    std::optional<World> world_;
    ParticleSystem system_;
    Entity emitter_;
    TickClock clock_;
    /// What it was last made from.
    std::string path_;
    std::uint64_t revision_ = 0;
    Json props_;
    int idle_ticks_ = 0;
};

} // namespace pinwheel
