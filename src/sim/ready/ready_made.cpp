#include "sim/ready/ready_made.h"

namespace pinwheel {

void run_ready_made(World& world) {
    // Platforms move before what stands on them, and bullets are made after the others have aged.
    run_motions(world);
    run_pointing(world);
    run_walkers(world);
    run_seekers(world);
    run_screen_edges(world);
    run_lives(world);
    run_shooters(world);
}

} // namespace pinwheel
