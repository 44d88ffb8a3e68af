#pragma once

#include "render/picture_library.h"
#include "sim/particles/swarm.h"

namespace pinwheel {

/// Without its broods. `space` takes the particles' places into the list's world, `pictures` is what they can look
/// like, and `blend` is how far the last tick has come.
void add_particles(DrawList& list, const Affine& space, const Swarm& swarm, std::span<const Picture> pictures,
                   double blend);
/// Which of `count` pictures a particle shows.
std::size_t picture_for(const Swarm& swarm, std::size_t row, std::size_t count);

void add_ribbon(DrawList& list, const Affine& space, const Ribbon& ribbon, double blend);

} // namespace pinwheel
