#include "sim/collision/colliders.h"

#include "sim/hierarchy.h"
#include "sim/scenes.h"
#include "sim/spatial/meshes.h"
#include "sim/tiles/tile_maps.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

Shape shape_at(const World& world, const Affine& transform, const Collider& collider) {
    switch (collider.shape) {
    case ColliderShape::box: return box_shape(transform, {collider.width, collider.height});
    case ColliderShape::circle: return circle_shape(transform, collider.radius);
    case ColliderShape::polygon: break;
    }
    return polygon_shape(transform, world.polygons->find(world.symbols.text(collider.points)));
}

bool overlaps_tiles(const TileMapView& map, const Shape& shape) {
    bool any = false;
    map.each_shape(bounds(shape), [&](const TileShape& tile) { any = any || overlaps(shape, tile.shape); });
    return any;
}

template <typename Visit>
void each_collider_of(const World& world, Entity object, Visit visit) {
    const auto offer = [&](Entity part) {
        if (world.entities.has<Collider>(part) && world.get<Presence>(part).active) {
            visit(part);
        }
    };
    if (world.entities.has<Collider>(object)) {
        offer(object);
    } else if (world.entities.alive(object)) {
        each_child(world, object, offer);
    }
}

/// As a function, it would be called through a pointer for each comparison.
constexpr auto order_of = [](const Contact& contact) {
    return std::pair(contact.sides[0].serial, contact.sides[1].serial);
};

} // namespace

Shape shape_of(const World& world, Entity collider) {
    return shape_at(world, world_transform(world, collider), world.get<Collider>(collider));
}

Entity body_of(const World& world, Entity part) {
    const TypeId type = world.get<Presence>(part).type;
    return type == TypeId::collider ? owner_of(world, part) : type == TypeId::mesh ? whole_of(world, part) : part;
}

bool is_touching(const World& world, Entity a, Entity b) {
    if (world.is_3d) {
        const auto is = [](const Contact::Side& side, Entity object) {
            return side.body == object || side.collider == object;
        };
        return std::ranges::any_of(world.contacts, [&](const Contact& contact) {
            const auto& [first, second] = contact.sides;
            return (is(first, a) && is(second, b)) || (is(first, b) && is(second, a));
        });
    }
    if (world.entities.has<TileMap>(a)) {
        std::swap(a, b);
    }
    const TileMap* map = world.entities.get<TileMap>(b);
    bool touching = false;
    each_collider_of(world, a, [&](Entity first) {
        if (map != nullptr && map->collides && world.get<Presence>(b).active) {
            touching = touching || overlaps_tiles(TileMapView(world, b), shape_of(world, first));
        }
        each_collider_of(world, b, [&](Entity second) {
            touching = touching || (owner_of(world, first) != owner_of(world, second) &&
                                    overlaps(shape_of(world, first), shape_of(world, second)));
        });
    });
    return touching;
}

std::span<const ContactEvent> ContactFinder::update(World& world, std::uint64_t newest) {
    gather(world);
    events_.clear();
    const std::span<const BroadPhase::Pair> pairs = broad_phase_.find_pairs(bounds_);
    if (pairs.size() > BroadPhase::max_pairs) {
        world.errors.push_back({fmt::format("the game was stopped, because more than {} pairs of colliders overlap; "
                                            "are new objects piling up in one place?",
                                            BroadPhase::max_pairs),
                                std::string(world.symbols.text(world.scene))});
        world.state = GameState::stopped;
        return {};
    }
    found_.clear();
    ++updates_;
    find_overlaps(world, pairs);
    find_tile_overlaps(world);
    for (const auto& [a, b] : world.presses) {
        if (world.entities.alive(a) && world.entities.alive(b) && world.get<Presence>(a).active &&
            world.get<Presence>(b).active) {
            add(world, a, b);
        }
    }
    world.presses.clear();
    std::erase_if(found_, [&](const Contact& contact) { return contact.sides[1].serial > newest; });
    std::ranges::sort(found_, {}, order_of);
    found_.erase(std::ranges::unique(found_, {}, order_of).begin(), found_.end());

    const auto is_resting = [&](const Contact& contact) {
        const Presence* presence = world.entities.get<Presence>(contact.sides[0].collider);
        return presence != nullptr && rests(world, presence->level);
    };
    resting_.clear();
    if (!world.overlays.empty()) {
        std::ranges::copy_if(world.contacts, std::back_inserter(resting_), is_resting);
        std::erase_if(world.contacts, is_resting);
    }
    auto old = world.contacts.begin();
    const auto end_those_before = [&](const Contact* next) {
        for (; old != world.contacts.end() && (next == nullptr || order_of(*old) < order_of(*next)); ++old) {
            events_.push_back({ContactPhase::exit, *old});
        }
    };
    for (const Contact& contact : found_) {
        end_those_before(&contact);
        const bool goes_on = old != world.contacts.end() && order_of(*old) == order_of(contact);
        events_.push_back({goes_on ? ContactPhase::stay : ContactPhase::enter, contact});
        old += goes_on ? 1 : 0;
    }
    end_those_before(nullptr);
    std::swap(world.contacts, found_);
    if (!resting_.empty()) {
        world.contacts.insert(world.contacts.end(), resting_.begin(), resting_.end());
        std::ranges::sort(world.contacts, {}, order_of);
    }
    return events_;
}

void ContactFinder::gather(const World& world) {
    colliders_.clear();
    shapes_.clear();
    bounds_.clear();
    world.entities.each<const Collider, const Position, const Pose, const Links, const Presence>(
        [&](Entity object, const Collider& collider, const Position& position, const Pose& pose, const Links& links,
            const Presence& presence) {
            if (presence.active) {
                // The same arithmetic as `world_transform`, with what the query has at hand.
                const Affine local = local_transform(position, pose);
                shapes_.push_back(
                    shape_at(world, links.parent ? world_transform(world, links.parent) * local : local, collider));
                bounds_.push_back(bounds(shapes_.back()));
                colliders_.push_back(object);
            }
        });
}

void ContactFinder::add(const World& world, Entity a, Entity b) {
    const auto side_of = [&](Entity part) {
        sides_.resize(std::max<std::size_t>(sides_.size(), part.index + 1));
        KnownSide& known = sides_[part.index];
        if (std::exchange(known.update, updates_) != updates_) {
            known.side = {world.get<Identity>(part).serial, part, body_of(world, part)};
        }
        return known.side;
    };
    Contact contact{{side_of(a), side_of(b)}};
    if (contact.sides[0].serial > contact.sides[1].serial) {
        std::swap(contact.sides[0], contact.sides[1]);
    }
    if (contact.sides[0].body != contact.sides[1].body) {
        found_.push_back(contact);
    }
}

void ContactFinder::find_overlaps(const World& world, std::span<const BroadPhase::Pair> pairs) {
    const auto level_of = [&](std::uint32_t index) { return world.get<Presence>(colliders_[index]).level; };
    for (auto [a, b] : pairs) {
        // The older first, since the test may round differently the other way.
        if (world.get<Identity>(colliders_[a]).serial > world.get<Identity>(colliders_[b]).serial) {
            std::swap(a, b);
        }
        if ((world.overlays.empty() || level_of(a) == level_of(b)) && overlaps(shapes_[a], shapes_[b]) &&
            layers_of(world.get<Collider>(colliders_[a])).meets(layers_of(world.get<Collider>(colliders_[b])))) {
            add(world, colliders_[a], colliders_[b]);
        }
    }
}

void ContactFinder::find_tile_overlaps(const World& world) {
    world.entities.each<const TileMap, const Presence>(
        [&](Entity object, const TileMap& map, const Presence& presence) {
            if (!map.collides || !presence.active) {
                return;
            }
            const TileMapView view(world, object);
            for (std::size_t index = 0; index < colliders_.size(); ++index) {
                const Entity collider = colliders_[index];
                if (world.get<Presence>(collider).level == presence.level &&
                    layers_of(map).meets(layers_of(world.get<Collider>(collider))) &&
                    overlaps_tiles(view, shapes_[index])) {
                    add(world, collider, object);
                }
            }
        });
}

} // namespace pinwheel
