#pragma once

#include "editor/session.h"

namespace pinwheel {

/// The world that panels show: the running one during play, and else the stage's. It is good for one frame.
class ShownWorld {
public:
    explicit ShownWorld(Session& session);

    const World& world() const { return *world_; }

    /// What a selection calls the object: its id in the outline, or one that is made up if the game spawned it.
    std::string id_of(Entity object) const;
    /// None if the object is gone.
    Entity find(std::string_view id) const;
    /// Never empty.
    std::string_view name_of(Entity object) const;
    /// Whether it comes from the template of a placed container.
    bool is_content(Entity object) const;

    Selection selection_of(std::vector<std::string> ids) const;
    /// Those of the selection's objects that exist.
    std::vector<Entity> objects_in(const Selection& selection) const;

private:
    std::string_view outline_id(Entity object) const { return world_->symbols.text(world_->get<Identity>(object).id); }

    const Stage* stage_;
    const World* world_;
};

} // namespace pinwheel
