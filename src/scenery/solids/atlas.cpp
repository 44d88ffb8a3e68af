#include "scenery/solids/atlas.h"

#include "base/hash.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"
#include "sim/spatial/surroundings.h"

namespace pinwheel::physics {

constexpr double farthest_part = 2e6;

bool is_in_reach(const Box3& box) {
    const auto is_near = [](Vec3 point) {
        return std::abs(point.x) <= farthest_part && std::abs(point.y) <= farthest_part &&
               std::abs(point.z) <= farthest_part;
    };
    return is_near(box.min) && is_near(box.max);
}

void Atlas::refresh(const World& world) {
    ChangeLog& log = world.solids.changes_in_3d;
    if (log.is_complete && log.objects.empty() && !needs_all_) {
        return;
    }
    ++refreshes_;
    if (std::exchange(needs_all_, false) || !log.is_complete) {
        refresh_all(world);
    } else {
        refresh_changed(world, log.objects);
    }
    refresh_ground(world);
    log.catch_up();
}

void Atlas::refresh_all(const World& world) {
    std::size_t seen = 0;
    world.entities.each<const Mesh, const Position, const Pose, const Tilt, const Links>(
        [&](Entity object, const Mesh& mesh, const Position& position, const Pose& pose, const Tilt& tilt,
            const Links& links) {
            file(world, object, Stance::of(position, pose, tilt), links.parent, moulds_.of(world, mesh));
            ++seen;
        });
    world.entities.each<const Terrain, const Links>([&](Entity object, const Terrain& terrain, const Links& links) {
        file(world, object, Stance::of(world, object), links.parent, moulds_.of(world, terrain));
        ++seen;
    });
    for (std::uint32_t index = 0; count_ > seen; ++index) {
        if (Part& part = parts_[index]; part.seen != refreshes_ && part.seen != 0) {
            part = {.is_reported = part.is_reported};
            drawers_[0].mark(index);
            drawers_[1].mark(index);
            --count_;
        }
    }
    moulds_.trim();
    for (auto entry = dressed_.begin(); entry != dressed_.end();) {
        undress(entry->second);
        entry->second.clear();
        entry = std::ranges::binary_search(walkers_, entry->first) ? std::next(entry) : dressed_.erase(entry);
    }
    for (const Entity walker : walkers_) {
        dress(world, walker);
    }
}

void Atlas::refresh_changed(const World& world, std::span<const Entity> changed) {
    touched_walkers_.clear();
    const auto note_walker = [&](Entity object) {
        if (std::ranges::binary_search(walkers_, object)) {
            touched_walkers_.push_back(object);
        }
    };
    for (const Entity root : changed) {
        if (!world.entities.alive(root)) {
            continue;
        }
        each_object(world, root, [&](Entity object) {
            const Entity parent = world.get<Links>(object).parent;
            if (const Mesh* mesh = world.entities.get<Mesh>(object)) {
                file(world, object, Stance::of(world, object), parent, moulds_.of(world, *mesh));
            } else if (const Terrain* terrain = world.entities.get<Terrain>(object)) {
                file(world, object, Stance::of(world, object), parent, moulds_.of(world, *terrain));
            }
            note_walker(object);
        });
        for (Entity object = world.get<Links>(root).parent; object; object = world.get<Links>(object).parent) {
            note_walker(object);
        }
    }
    // A mesh may go from one to another.
    for (const Entity walker : touched_walkers_) {
        undress(dressed_[walker]);
    }
    for (const Entity walker : touched_walkers_) {
        dress(world, walker);
    }
}

void Atlas::refresh_ground(const World& world) {
    const Entity environment = active_environment(world);
    ground_ = environment && world.get<Environment>(environment).ground ? environment : Entity();
    if (ground_) {
        // It is in no tree, and is not counted.
        Part& part = slot_of(ground_);
        if (part.seen != 0) {
            drawers_[0].mark(ground_.index);
            drawers_[1].mark(ground_.index);
            --count_;
        }
        const double level = world.get<Environment>(ground_).ground_y;
        part = {.object = ground_,
                .mould = {.shape = MeshShape::model},
                .is_sound = true,
                .is_reported = part.is_reported,
                .serial = world.get<Identity>(ground_).serial,
                .place = {.origin = upwards * level},
                .bounds = {{-farthest_part, -farthest_part, -farthest_part}, {farthest_part, level, farthest_part}}};
    }
}

const Atlas::Above& Atlas::above(const World& world, Entity parent) {
    parents_.resize(std::max<std::size_t>(parents_.size(), parent.index + 1));
    Above& known = parents_[parent.index];
    if (std::exchange(known.seen, refreshes_) != refreshes_) {
        if (const Affine3 place = world_place(world, parent); place != known.place || known.version == 0) {
            known = {refreshes_, ++versions_, place};
        }
    }
    return known;
}

Part& Atlas::slot_of(Entity object) {
    if (parts_.size() <= object.index) {
        parts_.resize(object.index + 1);
    }
    return parts_[object.index];
}

void Atlas::file(const World& world, Entity object, const Stance& stance, Entity parent, const Mould& mould) {
    Part& part = slot_of(object);
    const Above* outer = parent ? &above(world, parent) : nullptr;
    const std::uint64_t version = outer != nullptr ? outer->version : 0;
    count_ += std::exchange(part.seen, refreshes_) == 0 ? 1 : 0;
    if (part.object == object && part.above == version && part.stance == stance && part.mould == mould) {
        return;
    }
    if (std::exchange(part.object, object) != object) {
        part.serial = world.get<Identity>(object).serial;
        part.walker = {};
        part.upright.reset();
        drawers_[is_carried(object) ? 0 : 1].mark(object.index);
    }
    part.above = version;
    part.stance = stance;
    part.mould = mould;
    const Affine3 local = Affine3::of(stance.position, stance.rotation, stance.scale);
    part.place = outer != nullptr ? outer->place * local : local;
    set_bounds(part);
    if (!std::exchange(part.is_reported, true)) {
        changed_.push_back(object.index);
    }
}

void Atlas::set_bounds(Part& part) {
    const Affine3& place = part.place;
    part.bounds = place.bounds(part.mould.bounds());
    part.is_sound = is_in_reach(part.bounds) &&
                    std::abs(dot(place.x_axis, cross(place.y_axis, place.z_axis))) > 1e-18 &&
                    (!part.upright || is_in_reach(*part.upright));
    if (part.upright) {
        part.bounds = part.bounds.joined(*part.upright);
    }
    drawers_[is_carried(part.object) ? 1 : 0].mark(part.object.index);
}

void Atlas::undress(std::span<const Entity> meshes) {
    for (const Entity mesh : meshes) {
        if (Part& part = parts_[mesh.index]; part.object == mesh && std::exchange(part.walker, {}) && part.upright) {
            part.upright.reset();
            set_bounds(part);
        }
    }
}

void Atlas::dress(const World& world, Entity walker) {
    Build build = world.exists(walker) ? build_of(world, walker, walkers_) : Build();
    if (!build.is_solid) {
        dressed_[walker].clear();
        return;
    }
    for (const Entity mesh : build.meshes) {
        slot_of(mesh).walker = walker;
    }
    Part& first = slot_of(build.meshes.front());
    first.upright = build.upright;
    set_bounds(first);
    dressed_[walker] = std::move(build.meshes);
}

void Atlas::add_walker(const World& world, Entity walker) {
    if (const auto at = std::ranges::lower_bound(walkers_, walker); at == walkers_.end() || *at != walker) {
        walkers_.insert(at, walker);
        world.solids.changes_in_3d.note(walker);
    }
}

void Atlas::set_walkers(std::vector<Entity> walkers) {
    std::ranges::sort(walkers);
    walkers_ = std::move(walkers);
    needs_all_ = true;
}

void Atlas::set_carried(std::span<const Entity> parts) {
    if (std::ranges::equal(parts, carried_list_)) {
        return;
    }
    const auto set = [&](Entity part, Entity value) {
        carried_.resize(std::max<std::size_t>(carried_.size(), part.index + 1));
        carried_[part.index] = value;
        drawers_[0].mark(part.index);
        drawers_[1].mark(part.index);
    };
    for (const Entity part : carried_list_) {
        set(part, {});
    }
    carried_list_.assign(parts.begin(), parts.end());
    for (const Entity part : parts) {
        set(part, part);
    }
}

std::span<const Part* const> Atlas::take_changed() {
    taken_.clear();
    for (const std::uint32_t index : changed_) {
        parts_[index].is_reported = false;
        if (parts_[index].seen != 0) {
            taken_.push_back(&parts_[index]);
        }
    }
    changed_.clear();
    return taken_;
}

void Atlas::doubt_all() {
    // The same handle may now be of another object.
    for (Part& part : parts_) {
        part.object = {};
    }
    needs_all_ = true;
}

const Part* Atlas::find(const World& world, Entity object) const {
    const Part* part = object.index < parts_.size() ? &parts_[object.index] : nullptr;
    const Presence* presence = world.entities.get<Presence>(object);
    if (part == nullptr || presence == nullptr || part->object != object || !part->is_sound || !presence->active) {
        return nullptr;
    }
    return (part->mould.is_ground() ? object == ground_ : is_in_3d(world, object)) ? part : nullptr;
}

void Atlas::Drawer::mark(std::uint32_t index) {
    if (is_stale.size() <= index) {
        is_stale.resize(index + 1);
    }
    if (!is_stale[index]) {
        is_stale[index] = true;
        stale.push_back(index);
    }
}

void Atlas::search(bool is_for_carried, const Corridor& corridor) {
    Drawer& drawer = drawers_[is_for_carried ? 1 : 0];
    if (!drawer.stale.empty()) {
        // Put in row by row, a level would make a lopsided tree.
        std::ranges::sort(drawer.stale, {}, scramble);
        for (const std::uint32_t index : drawer.stale) {
            const Part& part = parts_[index];
            if (part.seen != 0 && part.is_sound && is_carried(part.object) == is_for_carried) {
                drawer.tree.set(index, part.bounds);
            } else {
                drawer.tree.erase(index);
            }
            drawer.is_stale[index] = false;
        }
        drawer.stale.clear();
    }
    drawer.tree.find(corridor, hits_);
}

std::span<const Part* const> Atlas::gather(const World& world, const Corridor& corridor, Among among) {
    hits_.clear();
    search(false, corridor);
    if (among == Among::all) {
        search(true, corridor);
    }
    if (ground_) {
        hits_.push_back(ground_.index);
    }
    found_.clear();
    for (const std::uint32_t index : hits_) {
        if (corridor.meets(parts_[index].bounds) && find(world, parts_[index].object) != nullptr) {
            found_.push_back(&parts_[index]);
        }
    }
    std::ranges::sort(found_, {}, &Part::serial);
    return found_;
}

} // namespace pinwheel::physics
