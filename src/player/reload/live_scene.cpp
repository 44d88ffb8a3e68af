#include "player/reload/live_scene.h"

#include "sim/hierarchy.h"
#include "sim/lifecycle.h"

#include <set>

namespace pinwheel {
namespace {

using NewsType = StageNews::Event::Type;

Entity last_child(const World& world, Entity parent) {
    return parent ? world.get<Links>(parent).children.last : world.roots.last;
}

std::uint64_t serial_in(double number) {
    return number >= 0 && number < 0x1p53 ? static_cast<std::uint64_t>(number) : 0;
}

/// The members of `whole` that `part` names.
Json part_of(const Json& whole, const Json& part) {
    Json chosen = Json::object();
    for (const auto& [key, value] : part.members()) {
        chosen.set(key, key == "props" ? part_of(whole[key], value) : whole[key]);
    }
    return chosen;
}

/// Gives the instances that an error switched off another chance.
void forgive(Game& game, std::string_view graph) {
    World& world = game.world();
    for (const Entity self : game.behaviors().instances_running(graph)) {
        const Instance& instance = world.get<Instance>(self);
        world.behaviors[instance.group].set_flag(instance.row, BehaviorGroup::failed, false);
    }
}

} // namespace

Asset stand_in_for(std::string_view asset, std::string_view type) {
    Asset holder{{}, &type_info(TypeId::scene)};
    holder.records(Section::objects)
        .insert(Json::object({{"id", stand_in_id}, {asset.empty() ? "type" : "asset", asset.empty() ? type : asset}}));
    return holder;
}

void LiveScene::forget_objects() {
    indexed_at_.reset();
    spawned_.clear();
}

std::string LiveScene::id_of(Entity object) const {
    if (!object || !world().get<Presence>(object).spawned) {
        return std::string(outline_id(world(), object));
    }
    constexpr std::size_t worth_sweeping = 4096;
    if (spawned_.size() > worth_sweeping + 2 * world().entities.size()) {
        std::erase_if(spawned_, [&](const auto& entry) { return !world().exists(entry.second); });
    }
    const std::uint64_t serial = world().get<Identity>(object).serial;
    spawned_[serial] = object;
    return '/' + std::to_string(serial);
}

Entity LiveScene::find(std::string_view id) const {
    if (id.starts_with('/')) {
        const std::uint64_t serial = serial_in(parse_number(id.substr(1)).value_or(0));
        if (const auto known = spawned_.find(serial); known != spawned_.end()) {
            return world().exists(known->second) ? known->second : Entity();
        }
        // An id from a tape was never given out.
        Entity found;
        world().entities.each<const Identity>(
            [&](Entity object, const Identity& identity) { found = identity.serial == serial ? object : found; });
        return world().exists(found) ? spawned_[serial] = found : Entity();
    }
    return index().find(world(), id);
}

ObjectIndex& LiveScene::index() const {
    if (const std::pair now(world().scene_start, world().remakes); std::exchange(indexed_at_, now) != now) {
        index_.rebuild(world());
    }
    return index_;
}

bool LiveScene::follow(std::span<const Change> changes, const Stage& stage, const StageNews& news) {
    World& running = game_->world();
    bool needs_reload = false;
    std::set<std::string> changed_logic;
    for (const Change& change : changes) {
        if (change.note.is_null() && change.at.asset != stage.path() && !std::exchange(needs_reload, true)) {
            redeclare_variables(running);
        }
        if (change.at.section == Section::nodes || change.at.section == Section::variables || !change.at.section) {
            changed_logic.insert(change.at.asset);
        }
    }
    for (const StageNews::Event& event : news.events) {
        follow(stage, event);
        needs_reload = needs_reload || event.type == NewsType::moved;
    }
    // Notes come last, since what they say is newer than what the model does.
    for (const Change& change : changes) {
        obey(change.note);
    }
    remove_doomed(running);
    running.background = stage.world().background;
    running.is_3d = stage.world().is_3d;
    running.solids.forget();
    running.blueprints.clear();
    if (needs_reload) {
        game_->reload();
        game_->scripts().refresh_owners();
    }
    for (const std::string_view graph : changed_logic) {
        forgive(*game_, graph);
    }
    return game_->scripts().swap(changed_logic);
}

void LiveScene::follow(const Stage& stage, const StageNews::Event& event) {
    World& running = game_->world();
    Entity object = find(event.id);
    if (event.type == NewsType::removed) {
        destroy(running, object);
        return;
    }
    if (event.type == NewsType::changed) {
        if (object) {
            write_values(running, object, event.values);
        }
        return;
    }
    const Entity parent = find(event.parent);
    const std::optional<Placed> placed = stage.find(event.id);
    if (!placed || (!parent && !event.parent.empty()) || (object && parent && is_within(running, parent, object))) {
        return;
    }
    const auto base_of = [](const World& world, Entity of) {
        return std::pair(world.get<Presence>(of).type, world.symbols.text(world.get<Identity>(of).asset));
    };
    if (event.type == NewsType::added &&
        (!object || base_of(running, object) != base_of(stage.world(), stage.entity_of(event.id)))) {
        const Entity replaced = std::exchange(object, create_object(running, *placed, parent));
        while (const Entity child = replaced ? last_child(running, replaced) : Entity()) {
            move_object(running, child, object, {});
        }
        destroy(running, replaced);
        index().add(running, object);
    }
    // The sibling that it should follow may have been destroyed.
    Entity after = find(event.after);
    if (!event.after.empty() && (!after || running.get<Links>(after).parent != parent)) {
        after = last_child(running, parent);
    }
    if (object && after != object) {
        move_object(running, object, parent, after);
    }
}

void LiveScene::note_values(Transaction& transaction, Entity object, const Json& values) const {
    transaction.note(Json::object({{"id", id_of(object)}, {"values", values}}),
                     Json::object({{"id", id_of(object)}, {"values", part_of(values_of(world(), object), values)}}));
}

void LiveScene::note_removal(Transaction& transaction, Entity object) const {
    Json objects = Json::array();
    each_object(world(), object, [&](Entity part) {
        const Identity& identity = world().get<Identity>(part);
        objects.push(Json::object({{"id", outline_id(world(), part)},
                                   {"serial", identity.serial},
                                   {"parent", id_of(world().get<Links>(part).parent)},
                                   {"asset", world().symbols.text(identity.asset)},
                                   {"type", type_info(world().get<Presence>(part).type).name},
                                   {"values", values_of(world(), part)}}));
    });
    transaction.note(Json::object({{"remove", id_of(object)}}), Json::object({{"bring_back", std::move(objects)}}));
}

void LiveScene::obey(const Json& note) {
    if (const Entity object = find(note["id"].text())) {
        write_values(game_->world(), object, note["values"]);
    }
    destroy(game_->world(), find(note["remove"].text()));
    bring_back(note["bring_back"]);
}

void LiveScene::bring_back(const Json& objects) {
    World& running = game_->world();
    for (const Json& object : objects.items()) {
        const Entity parent = find(object["parent"].text());
        if (!parent && !object["parent"].text().empty()) {
            continue;
        }
        const Asset holder = stand_in_for(object["asset"].text(), object["type"].text());
        Placed placed = *find_placed(*running.project, holder, stand_in_id);
        placed.id = object["id"].text();

        const std::uint64_t serial = serial_in(object["serial"].number());
        const Entity made = spawned_[serial] = create_object(running, placed, parent, serial);
        running.get<Identity>(made).serial = serial;
        write_values(running, made, object["values"]);
    }
}

void LiveScene::adopt(Entity object, const std::string& id) {
    World& running = game_->world();
    const std::size_t old_size = outline_id(running, object).size();
    const std::function<void(Entity)> rename = [&](Entity part) {
        const std::string renamed = id + std::string(outline_id(running, part).substr(old_size));
        running.get<Identity>(part).id = running.symbols.intern(renamed);
        running.get<Presence>(part).spawned = false;
        index().add(running, part);
        each_child(running, part, [&](Entity child) {
            if (record_id(outline_id(running, child)) != outline_id(running, child)) {
                rename(child);
            }
        });
    };
    rename(object);
}

} // namespace pinwheel
