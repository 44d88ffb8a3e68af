#include "sim/names.h"

#include "sim/hierarchy.h"

namespace pinwheel {
namespace {

std::string_view take_tag(std::string_view& tags) {
    const std::size_t end = std::min(tags.find('\0', 1), tags.size() - 1);
    return std::exchange(tags, tags.substr(end + 1)).substr(1, end - 1);
}

} // namespace

void NameIndex::note_change(Symbol name) {
    if (!entries_.empty()) {
        const auto index = static_cast<std::size_t>(name);
        entries_.resize(std::max(entries_.size(), index + 1));
        entries_[index].stale = true;
    }
}

Entity NameIndex::search(const World& world, Symbol name) {
    if (entries_.empty()) {
        rebuild(world);
    }
    const auto wanted = static_cast<std::size_t>(name);
    if (wanted >= entries_.size()) {
        return {};
    }
    if (entries_[wanted].stale) {
        Entity object = world.roots.first;
        while (object && (world.get<Identity>(object).name != name || !world.exists(object))) {
            object = next_in_hierarchy(world, object);
        }
        entries_[wanted] = {object};
    }
    return entries_[wanted].first;
}

void NameIndex::rebuild(const World& world) {
    each_object(world, {}, [&](Entity object) {
        const auto index = static_cast<std::size_t>(world.get<Identity>(object).name);
        entries_.resize(std::max(entries_.size(), index + 1));
        if (!entries_[index].first && world.exists(object)) {
            entries_[index].first = object;
        }
    });
}

std::string tag_text(std::span<const Json> tags) {
    std::string text;
    for (const Json& tag : tags) {
        text.append(1, '\0').append(tag.text()).append(1, '\0');
    }
    return text;
}

std::vector<std::string_view> tags_of(const World& world, Entity object) {
    std::vector<std::string_view> tags;
    for (std::string_view rest = world.symbols.text(world.get<Identity>(object).tags); !rest.empty();) {
        tags.push_back(take_tag(rest));
    }
    return tags;
}

bool has_tag(const World& world, Entity object, std::string_view tag) {
    for (std::string_view rest = world.symbols.text(world.get<Identity>(object).tags); !rest.empty();) {
        if (take_tag(rest) == tag && !tag.empty()) {
            return true;
        }
    }
    return false;
}

std::vector<Entity> objects_called(const World& world, std::string_view name_or_tag) {
    std::vector<Entity> found;
    each_object(world, {}, [&](Entity object) {
        const bool named = world.symbols.text(world.get<Identity>(object).name) == name_or_tag;
        if (world.exists(object) && (named || has_tag(world, object, name_or_tag))) {
            found.push_back(object);
        }
    });
    return found;
}

} // namespace pinwheel
