#pragma once

#include "editor/session.h"

namespace pinwheel {

/// An object with its schema and the values that the user sees. It is good until the project next changes.
struct ShownObject {
    Entity entity;
    std::string id;
    /// As the model has it.
    Placed placed;
    /// During play, its `values_of` in the running game.
    Json running{};
    /// What `placed` points into, for an object that the game spawned.
    std::shared_ptr<const Asset> stand_in{};

    bool is_spawned() const { return stand_in != nullptr; }
    /// Whether it can be given children, another parent and tags.
    bool has_record() const { return !is_spawned() && !placed.is_content(); }
    const Json& value(const Property& property) const;
    const Json& value(std::string_view name) const { return value(*placed.find(name)); }
};

/// A holder's objects as panels show them: running, if it is the scene that is playing, and else on their stage. It is
/// good for one frame, or in an `Edit` until the next is made.
class ShownWorld {
public:
    ShownWorld(Session& session, const std::string& holder);
    /// For the holder that is being edited.
    explicit ShownWorld(Session& session) : ShownWorld(session, session.holder_path()) {}

    const World& world() const { return *world_; }
    const Stage& stage() const { return *stage_; }
    /// Null unless the world is a running one.
    const LiveScene* live() const { return live_; }

    /// What a selection calls the object: its id in the outline, or one that is made up if the game spawned it.
    std::string id_of(Entity object) const;
    /// None, or nothing, if the object is gone.
    Entity find(std::string_view id) const;
    std::optional<ShownObject> object(Entity entity) const;

    /// Never empty.
    std::string_view name_of(Entity object) const;
    /// Whether it comes from the template of a placed container.
    bool is_content(Entity object) const;
    /// Whether the model makes it, or something below it, differ from what it follows.
    bool shows_deviation(Entity object) const;

    Selection selection_of(std::vector<std::string> ids) const;
    /// Those of the first `most` ids that exist.
    std::vector<Entity> objects_in(const Selection& selection, std::size_t most = max_objects) const;
    /// In hierarchy order, and without those that lie below another of them.
    std::vector<Entity> topmost(const std::vector<std::string>& ids) const;

    /// Stores the value in the model, and during play gives it to the running object too. One that the property does
    /// not accept is passed over.
    void set_value(Transaction& transaction, const ShownObject& object, const Property& property,
                   const Json& value) const;
    /// The second half of that alone.
    void set_running_value(Transaction& transaction, const ShownObject& object, const Property& property,
                           const Json& value) const;

private:
    const Stage* stage_;
    const LiveScene* live_;
    const World* world_;
};

} // namespace pinwheel
