// Where a world's parts are. What it answers follows from the world and the list of walkers alone, never from when it
// was asked before. So it is in no checkpoint, and asking changes nothing about a game.
#pragma once

#include "scenery/bullet/box_tree.h"
#include "scenery/solids/moulds.h"
#include "scenery/solids/part.h"

namespace pinwheel::physics {

/// Whether a box is made of numbers, and lies where parts may.
bool is_in_reach(const Box3& box);

/// Parts that dynamic bodies carry are filed apart, and only once someone looks for them.
enum class Among : std::uint8_t { all, uncarried };

class Atlas {
public:
    /// Before anything else, whenever the world may have changed.
    void refresh(const World& world);

    /// Null unless it is an active part of the 3D world. Good until the next refresh.
    const Part* find(const World& world, Entity object) const;
    /// All such whose bounds the corridor meets, in order of creation. Good until the next call.
    std::span<const Part* const> gather(const World& world, const Corridor& corridor, Among among);

    /// Sorted.
    std::span<const Entity> walkers() const { return walkers_; }
    void add_walker(const World& world, Entity walker);
    void set_walkers(std::vector<Entity> walkers);

    void set_carried(std::span<const Entity> parts);
    bool is_carried(Entity part) const { return part.index < carried_.size() && carried_[part.index] == part; }

    /// At least the parts that are new or have moved since the last call, in no order. Good until the next.
    std::span<const Part* const> take_changed();
    /// Makes that all of them.
    void doubt_all();

private:
    /// A parent's place, and a number that changes with it.
    struct Above {
        std::uint64_t seen = 0;
        std::uint64_t version = 0;
        Affine3 place;
    };

    /// The parts that a tree has yet to hear of.
    struct Drawer {
        BoxTree tree;
        std::vector<std::uint32_t> stale;
        std::vector<bool> is_stale;

        void mark(std::uint32_t index);
    };

    void refresh_all(const World& world);
    void refresh_changed(const World& world, std::span<const Entity> changed);
    void refresh_ground(const World& world);
    const Above& above(const World& world, Entity parent);
    Part& slot_of(Entity object);
    void file(const World& world, Entity object, const Stance& stance, Entity parent, const Mould& mould);
    void set_bounds(Part& part);
    void dress(const World& world, Entity walker);
    void undress(std::span<const Entity> meshes);
    void search(bool is_for_carried, const Corridor& corridor);

    Moulds moulds_;
    std::uint64_t refreshes_ = 0;
    std::uint64_t versions_ = 0;
    bool needs_all_ = true;
    /// These three go by the index of a handle.
    std::vector<Part> parts_;
    std::vector<Above> parents_;
    std::vector<Entity> carried_;
    std::size_t count_ = 0;
    Entity ground_;

    std::vector<Entity> walkers_;
    /// The meshes whose `Part::walker` each walker is.
    std::map<Entity, std::vector<Entity>> dressed_;
    std::vector<Entity> carried_list_;
    std::array<Drawer, 2> drawers_;
    std::vector<std::uint32_t> changed_;

    std::vector<std::uint32_t> hits_;
    std::vector<const Part*> found_;
    std::vector<const Part*> taken_;
    std::vector<Entity> touched_walkers_;
};

} // namespace pinwheel::physics
