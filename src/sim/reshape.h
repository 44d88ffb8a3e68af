// Changes that reach a world from outside its game, between two ticks: an edit, or a changed file.
#pragma once

#include "sim/world.h"

namespace pinwheel {

/// The object's `name`, `pos`, `rot`, `scale`, `tags` and `props`, in the shape of a record that states them all.
/// Variables that hold objects are left out, since no record can state one.
Json values_of(const World& world, Entity object);
/// Takes any part of that. What the object does not have is passed over.
void write_values(World& world, Entity object, const Json& values);
/// The part of `after` that differs from `before`; null if none does.
Json changed_values(const Json& before, const Json& after);
/// Equal for two objects, of one world or two, whose `values_of` are, and far cheaper.
std::uint64_t values_hash(const World& world, Entity object);

/// Puts the object right after its sibling `after`, or first if that is none. Its own position stays as it is.
void move_object(World& world, Entity object, Entity parent, Entity after);

/// Gives each behaviour the variables that its asset now declares. One that keeps its name and kind keeps its values.
/// The instances of an asset that is gone are removed.
void redeclare_variables(World& world);

/// Finds a world's objects by their ids in the scene's outline. Those that logic has spawned have none.
class ObjectIndex {
public:
    void rebuild(const World& world);
    void add(const World& world, Entity object);
    /// None if it is gone.
    Entity find(const World& world, std::string_view id) const;

private:
    /// By the id's symbol.
    std::vector<Entity> objects_;
};

inline std::string_view outline_id(const World& world, Entity object) {
    return object ? world.symbols.text(world.get<Identity>(object).id) : std::string_view();
}

} // namespace pinwheel
