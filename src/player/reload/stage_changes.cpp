// From changes of the model to the objects of a stage that have to be looked at again.
#include "player/reload/stage_work.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Finding a record's place among its siblings can mean a walk through the holder. Past this many, one walk is quicker.
constexpr std::size_t most_single_records = 64;

bool is_content(const World& world, Entity object) {
    return outline_id(world, object).find('/') != std::string_view::npos;
}

bool has_camera(const World& world) {
    bool any = false;
    world.entities.each<const Camera>([&](Entity, const Camera&) { any = true; });
    return any;
}

/// The object whose values a change to a holder's record is about; empty if it may be about more.
std::string object_changed_by(const Change& change) {
    if (change.keys.empty() || change.keys[0] == "parent" || change.keys[0] == "asset" || change.keys[0] == "type") {
        return {};
    }
    if (change.keys[0] != "edits") {
        return change.at.id;
    }
    return change.keys.size() > 1 ? change.at.id + '/' + change.keys[1] : "";
}

} // namespace

StageNews Stage::follow(std::span<const Change> changes, bool with_events) {
    Work work{.with_events = with_events};
    find_work(changes, work);
    const bool had_camera = has_camera(world_);
    if (work.redeclare) {
        const std::size_t count = world_.entities.size();
        redeclare_variables(world_);
        // What was below the instances of a deleted behaviour has gone with them.
        if (world_.entities.size() != count) {
            work.news.whole = true;
            ++hierarchy_revision_;
            each_object(world_, {}, [&](Entity object) { marks_[object.index] = {}; });
        }
    }
    const bool needs_whole =
        work.records.size() > most_single_records || (!sound_ && work.records.size() + work.instances.size() > 0);
    if (work.news.whole || needs_whole || !follow_records(work)) {
        remove_doomed(world_);
        follow_whole(work);
    } else if (work.removed_any) {
        remove_doomed(world_);
    }
    work.news.camera_came_or_went = has_camera(world_) != had_camera;
    return std::move(work.news);
}

void Stage::find_work(std::span<const Change> changes, Work& work) const {
    // Each with whether more than its values has changed.
    std::map<Symbol, bool> other_assets;
    bool asset_came_or_went = false;
    for (const Change& change : changes) {
        const bool is_whole_asset = !change.at.section && change.keys.empty();
        const bool is_object = change.at.section == Section::objects;
        if (!change.note.is_null() || (change.at.section && !is_object && change.at.section != Section::variables)) {
            continue;
        }
        if (change.at.asset != path_) {
            asset_came_or_went = asset_came_or_went || is_whole_asset;
            work.redeclare = work.redeclare || is_whole_asset || change.at.section == Section::variables;
            if (const std::optional<Symbol> asset = world_.symbols.find(change.at.asset)) {
                other_assets[*asset] |= is_whole_asset || is_object;
            }
        } else if (!is_object) {
            // Another space has other defaults.
            work.news.whole = work.news.whole || is_whole_asset || change.keys.front() == "space";
            work.values.emplace();
        } else if (std::string id = object_changed_by(change); !id.empty()) {
            work.values.insert(std::move(id));
        } else {
            work.records.insert(change.at.id);
        }
    }
    if (other_assets.empty() && !asset_came_or_went) {
        return;
    }
    world_.entities.each<const Identity>([&](Entity object, const Identity& identity) {
        const auto used = other_assets.find(identity.asset);
        if (used != other_assets.end() && !used->second) {
            work.values.emplace(outline_id(world_, object));
        } else if (used != other_assets.end() || (asset_came_or_went && marks_[object.index].placeholder)) {
            work.instances.emplace(record_id(outline_id(world_, object)));
        }
    });
}

bool Stage::follow_records(Work& work) {
    if (holder() == nullptr || work.records.size() + work.instances.size() + work.values.size() == 0) {
        return true;
    }
    ++revision_;
    world_.background = background_of(*holder());
    const Records& records = holder()->records(Section::objects);
    const std::vector<std::string> ids(work.records.begin(), work.records.end());
    // What goes, goes last, when all that stays has left it.
    for (const std::string& id : ids) {
        if (records.find(id) != nullptr && !follow_record(id, 0, work)) {
            return false;
        }
    }
    for (const std::string& id : ids) {
        if (records.find(id) == nullptr && !remove_record(entity_of(id), work)) {
            return false;
        }
    }
    work.news.records = ids;
    for (const std::string& id : work.instances) {
        if (const Entity object = entity_of(id)) {
            const Links links = world_.get<Links>(object);
            if (!follow_content(*records.find(id), links.parent, links.previous, work)) {
                return false;
            }
            work.news.records.push_back(id);
        }
    }
    for (const std::string& id : work.values) {
        if (const std::optional<Placed> placed = find(id)) {
            follow_values(*placed, entity_of(id), work);
        }
        work.news.records.emplace_back(record_id(id));
    }
    return world_.entities.size() < max_objects;
}

bool Stage::follow_record(const std::string& id, int depth, Work& work) {
    const Json* record = holder()->records(Section::objects).find(id);
    if (record == nullptr || depth > max_hierarchy_depth / 4) {
        return false;
    }
    const std::string parent_id((*record)["parent"].text());
    if (!parent_id.empty() && !follow_record(parent_id, depth + 1, work)) {
        return false;
    }
    if (work.records.erase(id) == 0) {
        return true;
    }
    const Entity parent = entity_of(parent_id);
    return follow_content(*record, parent, sibling_before(*record, parent, work), work);
}

bool Stage::follow_content(const Json& record, Entity parent, Entity after, Work& work) {
    const Outline outline = outline_of(*world_.project, *holder(), record);
    if (!outline.problems.empty()) {
        return false;
    }
    follow_outline(outline, parent, after, work);

    // Near the limit on depth, only the whole outline knows what is cut off.
    const std::string& id = outline.objects.front().id;
    bool is_shallow = true;
    const std::string prefix = id + '/';
    const std::function<void(Entity, int)> sweep = [&](Entity object, int level) {
        is_shallow = is_shallow && level < max_hierarchy_depth / 2;
        if (marks_[object.index].seen != revision_ && outline_id(world_, object).starts_with(prefix)) {
            remove_object(object, work);
        }
        each_child(world_, object, [&](Entity child) { sweep(child, level + 1); });
    };
    sweep(entity_of(id), 0);
    return is_shallow;
}

bool Stage::remove_record(Entity object, Work& work) {
    if (!object) {
        return true;
    }
    bool leaves_orphans = false;
    each_object(world_, object, [&](Entity below) {
        leaves_orphans =
            leaves_orphans || holder()->records(Section::objects).find(outline_id(world_, below)) != nullptr;
    });
    if (!leaves_orphans) {
        remove_object(object, work);
    }
    return !leaves_orphans;
}

Entity Stage::sibling_before(const Json& record, Entity parent, const Work& work) const {
    const Entity self = entity_of(id_of(record));
    const auto other_than_self = [&](Entity sibling) {
        return sibling && sibling == self ? world_.get<Links>(self).previous : sibling;
    };
    const Entity last = other_than_self(parent ? world_.get<Links>(parent).children.last : world_.roots.last);
    if (!last || is_content(world_, last)) {
        return last;
    }
    const auto settled_sibling = [&](const Json& other) {
        const bool is_settled =
            other["parent"].text() == record["parent"].text() && !work.records.contains(id_of(other));
        return is_settled ? entity_of(id_of(other)) : Entity();
    };
    // Both ways at once, since the nearest sibling is close by on at least one side in most files.
    const Records& records = holder()->records(Section::objects);
    auto earlier = records.position_of(id_of(record));
    for (auto later = std::next(earlier); later != records.end();) {
        if (const Entity next = settled_sibling(*later++)) {
            return other_than_self(world_.get<Links>(next).previous);
        }
        if (const Entity previous = earlier != records.begin() ? settled_sibling(*--earlier) : Entity()) {
            return previous;
        }
    }
    return last;
}

} // namespace pinwheel
