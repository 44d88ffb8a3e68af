// Carries edits into a game that is running. Whatever an edit does not touch goes on as it was.
#pragma once

#include "player/game.h"
#include "player/reload/stage.h"

namespace pinwheel {

/// A holder with one object, `stand_in_id`, that is based on `asset` or, if that is empty, on the bare `type`.
Asset stand_in_for(std::string_view asset, std::string_view type);
constexpr std::string_view stand_in_id = "spawned";

class LiveScene {
public:
    /// The game must outlive this.
    explicit LiveScene(Game& game) : game_(&game) {}

    const World& world() const { return game_->world(); }
    /// The path of the scene that the game is in.
    std::string_view path() const { return world().symbols.text(world().scene); }

    /// Between ticks, and right after a stage of that scene has followed the same `changes` with events. Returns what
    /// `ScriptRunner::swap` does.
    bool follow(std::span<const Change> changes, const Stage& stage, const StageNews& news);
    /// After the game has been restored.
    void forget_objects();

    /// An object's id in the outline, or one that starts with a slash if the game spawned it.
    std::string id_of(Entity object) const;
    /// None if the object is gone.
    Entity find(std::string_view id) const;

    // What a game has changed or made is in no file, so edits reach it through notes. Undoing one puts back what the
    // game had.

    /// `values` is a part of what `values_of` gives.
    void note_values(Transaction& transaction, Entity object, const Json& values) const;
    /// For an object that the game spawned, other than a container's content.
    void note_removal(Transaction& transaction, Entity object) const;

    /// Makes a spawned object, and its content, the one that a new record with this id stands for.
    void adopt(Entity object, const std::string& id);

private:
    ObjectIndex& index() const;
    void follow(const Stage& stage, const StageNews::Event& event);
    void obey(const Json& note);
    void bring_back(const Json& objects);

    Game* game_;
    /// A restart replaces every object, and a cell some.
    mutable ObjectIndex index_;
    mutable std::optional<std::pair<std::int64_t, std::uint64_t>> indexed_at_;
    /// The spawned objects that an id has been given out for, by serial.
    mutable std::map<std::uint64_t, Entity> spawned_;
};

} // namespace pinwheel
