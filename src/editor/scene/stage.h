#pragma once

#include "model/edit/history.h"
#include "sim/world.h"

#include <unordered_map>

namespace pinwheel {

/// The scene or container that is being edited: its outline, and a world built from it that never ticks.
class Stage {
public:
    /// With no holder, the stage is empty.
    Stage(const Project& project, const Asset* holder);

    /// Catches up with changes to the values of the holder's own objects, at a cost that follows their number. For
    /// any other change it returns false, and must be replaced by a new stage.
    [[nodiscard]] bool follow(std::span<const Change> changes);

    const Asset* holder() const { return holder_; }
    const Outline& outline() const { return outline_; }
    const World& world() const { return world_; }

    /// Takes constant time.
    const Placed* find(std::string_view id) const;
    /// `object` must be from this stage's outline.
    Entity entity_of(const Placed& object) const { return entities_[&object - outline_.objects.data()]; }

private:
    const Asset* holder_;
    /// The holder may be gone by the time that `follow` is called.
    std::string path_;
    Outline outline_;
    World world_;
    std::vector<Entity> entities_;
    std::unordered_map<std::string_view, const Placed*> by_id_;
};

} // namespace pinwheel
