// One object at a time. Which objects a change reaches is worked out in stage_changes.cpp.
#include "model/edit/overrides.h"
#include "player/reload/stage_work.h"
#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"

#include <atomic>

namespace pinwheel {
namespace {

using Happening = StageNews::Event;

bool has_base(const World& world, Entity object, const Placed& placed) {
    return world.get<Presence>(object).type == placed.type->id &&
           world.symbols.text(world.get<Identity>(object).asset) == (placed.asset != nullptr ? placed.asset->path : "");
}

} // namespace

Stage::Stage(const Project& project, std::string path) : path_(std::move(path)), world_(project) {
    static std::atomic<std::uint64_t> stages_made = 0;
    revision_ = hierarchy_revision_ = ++stages_made << 40;
    Work work;
    follow_whole(work);
}

const Asset* Stage::holder() const {
    const Asset* asset = world_.project->find(path_);
    return asset != nullptr && asset->type->holds(Section::objects) ? asset : nullptr;
}

std::optional<Placed> Stage::find(std::string_view id) const {
    return entity_of(id) ? find_placed(*world_.project, *holder(), id) : std::nullopt;
}

void Stage::follow_whole(Work& work) {
    ++revision_;
    work.news.whole = true;
    const Asset* asset = holder();
    const Outline outline = asset != nullptr ? outline_of(*world_.project, *asset) : Outline();
    sound_ = outline.problems.empty();
    world_.background = asset != nullptr ? background_of(*asset) : Color();
    world_.is_3d = asset != nullptr && asset->is_3d();
    follow_outline(outline, {}, {}, work);
    each_object(world_, {}, [&](Entity object) {
        if (marks_[object.index].seen != revision_) {
            remove_object(object, work);
        }
    });
    remove_doomed(world_);
}

void Stage::follow_outline(const Outline& outline, Entity parent, Entity after, Work& work) {
    // For each depth on the way to the current object, the last one that was there.
    std::vector<Entity> latest = {after};
    for (const Placed& placed : outline.objects) {
        const auto depth = static_cast<std::size_t>(placed.depth);
        latest.resize(depth + 1);
        latest[depth] = follow_object(placed, depth == 0 ? parent : latest[depth - 1], latest[depth], work);
    }
}

Entity Stage::follow_object(const Placed& placed, Entity parent, Entity after, Work& work) {
    const auto tell = [&](Happening::Type type) {
        ++hierarchy_revision_;
        // What has been removed is still linked here, but whoever hears this knows it no more.
        Entity sibling = after;
        while (sibling && !world_.exists(sibling)) {
            sibling = world_.get<Links>(sibling).previous;
        }
        work.tell({type, placed.id, std::string(outline_id(world_, parent)), std::string(outline_id(world_, sibling))});
    };
    Entity object = entity_of(placed.id);
    if (!object || !has_base(world_, object, placed)) {
        const Entity replaced = std::exchange(object, create_object(world_, placed, parent));
        if (world_.get<Links>(object).previous != after) {
            move_object(world_, object, parent, after);
        }
        marks_.resize(std::max<std::size_t>(marks_.size(), object.index + 1));
        marks_[object.index] = {};
        while (const Entity child = replaced ? world_.get<Links>(replaced).children.last : Entity()) {
            count_deviations(replaced, -marks_[child.index].deviations);
            count_deviations(object, marks_[child.index].deviations);
            move_object(world_, child, object, {});
        }
        if (replaced) {
            count_deviations(replaced, -marks_[replaced.index].deviations);
            destroy(world_, replaced);
            work.removed_any = true;
        }
        index_.add(world_, object);
        tell(Happening::Type::added);
        mark(placed, object);
        return object;
    }
    if (const Links links = world_.get<Links>(object); links.parent != parent || links.previous != after) {
        count_deviations(links.parent, -marks_[object.index].deviations);
        count_deviations(parent, marks_[object.index].deviations);
        move_object(world_, object, parent, after);
        tell(Happening::Type::moved);
    }
    follow_values(placed, object, work);
    return object;
}

void Stage::follow_values(const Placed& placed, Entity object, Work& work) {
    const Json before = work.with_events ? values_of(world_, object) : Json();
    assign_values(world_, object, placed);
    mark(placed, object);
    if (Json values = work.with_events ? changed_values(before, values_of(world_, object)) : Json();
        !values.is_null()) {
        work.tell({.type = Happening::Type::changed, .id = placed.id, .values = std::move(values)});
    }
}

void Stage::mark(const Placed& placed, Entity object) {
    Mark& own = marks_[object.index];
    own.seen = revision_;
    own.placeholder = placed.placeholder;
    if (const bool now = deviates(placed); std::exchange(own.deviates, now) != now) {
        count_deviations(object, now ? 1 : -1);
    }
    if (const Vec2 offset = to_vector(placed.value("editor_offset")).xy(); offset != Vec2()) {
        offsets_[placed.id] = offset;
    } else {
        offsets_.erase(placed.id);
    }
}

void Stage::count_deviations(Entity object, int more) {
    for (; object && more != 0; object = world_.get<Links>(object).parent) {
        marks_[object.index].deviations += more;
    }
}

void Stage::remove_object(Entity object, Work& work) {
    if (world_.exists(object)) {
        ++hierarchy_revision_;
        work.tell({Happening::Type::removed, std::string(outline_id(world_, object))});
        work.removed_any = true;
        count_deviations(object, -marks_[object.index].deviations);
        destroy(world_, object);
    }
}

Stage::Spread::Spread(Stage& stage) : world_(&stage.world_) {
    for (const auto& [id, offset] : stage.offsets_) {
        if (const Entity object = stage.entity_of(id)) {
            Position& position = world_->get<Position>(object);
            true_positions_.emplace_back(object, position);
            position.x += offset.x;
            position.y += offset.y;
        }
    }
}

Stage::Spread::~Spread() {
    for (const auto& [object, position] : true_positions_) {
        world_->get<Position>(object) = position;
    }
}

} // namespace pinwheel
