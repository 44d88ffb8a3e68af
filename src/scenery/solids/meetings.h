// Which parts are in contact.
#pragma once

#include "scenery/solids/atlas.h"

namespace pinwheel::physics {

/// What is remembered of the parts' moves from one tick to the next.
struct Tracks {
    struct Track {
        Entity part;
        Vec3 origin;
        std::uint64_t place_hash = 0;
        bool has_moved = false;
    };

    /// By the index of a part's handle.
    std::vector<Track> all;
    /// Those that have ever moved, in no order.
    std::vector<Entity> moved;
    /// The newest object that velocities were applied to.
    std::uint64_t newest = 0;
};

/// Whether that is more than memory and time allow for. If so, it stops the game with an error.
bool stops_for_crowding(World& world, std::size_t pairs);

/// Holds nothing between calls but memory to work in.
class Meetings {
public:
    /// As `Physics3d::find_contacts`, but for the solids that dynamic bodies press on, which `world.presses` must have
    /// already. The atlas must be fresh.
    void find(World& world, Atlas& atlas, Tracks& tracks);

private:
    void follow(const World& world, Atlas& atlas, Tracks& tracks);
    void list_triggers(const World& world);
    void list_solids(const World& world, const Atlas& atlas, Tracks& tracks);
    void probe(World& world, Atlas& atlas, Entity object, Solidity wanted) const;
    void sweep(World& world, Atlas& atlas, const Part& part, Vec3 stride) const;
    void keep_leaning(World& world, const Atlas& atlas);

    std::vector<Entity> triggers_;
    std::vector<Entity> solids_;
    /// The parts that went far enough in this tick to have passed through something.
    std::vector<std::pair<const Part*, Vec3>> strides_;
    /// A hash table of pairs.
    std::vector<std::uint64_t> pairs_;
};

} // namespace pinwheel::physics
