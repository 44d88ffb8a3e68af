#include "sim/sprite_runs.h"

#include "ecs/cursor.h"
#include "sim/world.h"

namespace pinwheel {
namespace {

constexpr std::size_t shortest_run = 64;

bool has_only_bare_children(ecs::Cursor<Links, Presence>& cursor, Entity first_child) {
    for (Entity child = first_child; child;) {
        const auto [links, presence] = cursor.at(child);
        if (!is_never_drawn(presence->type) || links->children.first) {
            return false;
        }
        child = links->next;
    }
    return true;
}

} // namespace

void SpriteRuns::refresh(const World& world) {
    if (std::exchange(version_, world.layout_version()) != version_) {
        numbers_.clear();
        stretches_.clear();
        rows_.clear();
        find_among(world, world.roots.first);
    }
}

void SpriteRuns::find_among(const World& world, Entity first_sibling) {
    ecs::Cursor<Links, Sprite> cursor(world.entities);
    ecs::Cursor<Links, Presence> below(world.entities);
    for (Entity object = first_sibling; object;) {
        const Entity first = object;
        const ecs::Table& table = world.entities.place_of(first).first;
        Stretch stretch{rows_.size(), 0, {}};
        while (object) {
            const auto [own_table, row] = world.entities.place_of(object);
            const auto [links, sprite] = cursor.at(object);
            if (&own_table != &table || sprite == nullptr || !has_only_bare_children(below, links->children.first)) {
                break;
            }
            rows_.push_back(row);
            stretch.last = std::exchange(object, links->next);
        }
        stretch.count = rows_.size() - stretch.first;
        if (stretch.count >= shortest_run) {
            stretches_.push_back(stretch);
            numbers_.resize(std::max<std::size_t>(numbers_.size(), first.index + 1));
            numbers_[first.index] = static_cast<std::uint32_t>(stretches_.size());
        } else {
            rows_.resize(stretch.first);
        }
        if (stretch.count == 0) {
            const Links& links = world.get<Links>(object);
            find_among(world, links.children.first);
            object = links.next;
        }
    }
}

} // namespace pinwheel
