// Finding objects by name and by tag. Objects that are switched off are found; destroyed ones are not.
#pragma once

#include "sim/slot.h"

#include <vector>

namespace pinwheel {

struct World;

/// Remembers the first object of each name, and walks the world again only when asked for one that has changed.
class NameIndex {
public:
    /// The first in hierarchy order, or none.
    Entity find(const World& world, Symbol name) {
        const auto index = static_cast<std::size_t>(name);
        return index < entries_.size() && !entries_[index].stale ? entries_[index].first : search(world, name);
    }

    /// An object with this name has come or gone.
    void note_change(Symbol name);
    void forget() { entries_.clear(); }

private:
    struct Entry {
        Entity first;
        bool stale = false;
    };

    Entity search(const World& world, Symbol name);
    void rebuild(const World& world);

    /// By symbol. When not empty, no object has a name beyond its end.
    std::vector<Entry> entries_;
};

/// The text that `Identity::tags` holds for these tags.
std::string tag_text(std::span<const Json> tags);
std::vector<std::string_view> tags_of(const World& world, Entity object);
bool has_tag(const World& world, Entity object, std::string_view tag);

/// Every object with this name or tag, in hierarchy order.
std::vector<Entity> objects_called(const World& world, std::string_view name_or_tag);

} // namespace pinwheel
