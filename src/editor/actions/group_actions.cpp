#include "editor/actions/group_actions.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/holder_edit.h"
#include "model/edit/clip.h"
#include "model/edit/containers.h"
#include "sim/hierarchy.h"
#include "sim/spatial/places.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

constexpr double step_aside = 16;
constexpr Vec3 step_aside_in_3d{1, 0, 0};

/// The ids of `tops` and all below them, but not of the content that an instance among them brings with it. What the
/// game has spawned is left out.
std::vector<std::string> ids_from(const ShownWorld& shown, std::span<const Entity> tops) {
    const Stage& stage = shown.stage();
    std::vector<std::string> ids;
    for (const Entity top : tops) {
        const std::string top_id = shown.id_of(top);
        if (const Entity root = stage.entity_of(top_id)) {
            each_object(stage.world(), root, [&](Entity object) {
                const std::string_view id = outline_id(stage.world(), object);
                if (std::ranges::count(id, '/') == std::ranges::count(top_id, '/')) {
                    ids.emplace_back(id);
                }
            });
        }
    }
    return ids;
}

/// Moves those of `records` that have no parent.
void shift(Json::Array& records, Vec3 offset) {
    for (Json& record : records) {
        if (const Vec3 from = to_vector(record["pos"]); record["parent"].text().empty()) {
            record.set("pos", to_json(from + offset));
        }
    }
}

/// Inserts them, and adds the ids of those that have no parent to `tops`.
void insert_and_note_tops(Transaction& transaction, const Asset& holder, const Json::Array& records,
                          std::string_view parent, std::vector<std::string>& tops) {
    const std::vector<std::string> ids = insert_objects(transaction, holder, records, parent);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (records[i]["parent"].text().empty()) {
            tops.push_back(ids[i]);
        }
    }
}

/// What brings pasted objects into view, and off an original that they would cover.
Vec2 paste_offset(const ShownWorld& shown, const Json& first, const Rect& view) {
    const Vec2 place = to_vector(first["pos"]).xy();
    if (!view.contains(place)) {
        return {std::round(view.center().x - place.x), std::round(view.center().y - place.y)};
    }
    std::set<std::pair<double, double>> taken;
    each_object(shown.world(), {}, [&](Entity object) {
        const Vec2 away = world_position(shown.world(), object).xy() - place;
        if (away.x == away.y && shown.world().get<Presence>(object).type != TypeId::camera) {
            taken.emplace(away.x, away.y);
        }
    });
    double steps = 0;
    while (taken.contains({steps, steps})) {
        steps += step_aside;
    }
    return {steps, steps};
}

} // namespace

void create_container_from_selection(Session& session) {
    const auto create = [&session, selected = session.selection().ids](
                            Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        const std::vector<std::string> ids = ids_from(shown, shown.topmost(selected));
        const std::string name(ids.empty() ? "" : shown.name_of(shown.find(ids.front())));
        const std::string path = unused_path_for(transaction.project(), name, TypeId::container, "container.json");
        const Result<std::string> instance = create_container(transaction, holder, ids, path);
        if (!instance) {
            return instance.problem();
        }
        session.select(shown.selection_of({*instance}));
        session.console().notify(fmt::format("Made {}. Drag it from Assets to place more of it.", path));
        return {};
    };
    session.edit("Create container", in_open_holder(session, create));
}

void unpack_selected_containers(Session& session) {
    const auto unpack = [&session, selected = session.selection().ids](
                            Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        std::map<std::string, Renaming, std::less<>> unpacked;
        for (const std::string& id : selected) {
            const std::optional<Placed> object = find_placed(transaction.project(), holder, record_id(id));
            if (object && object->asset != nullptr && object->asset->is(TypeId::container)) {
                Result<Renaming> renaming = unpack_container(transaction, holder, object->id);
                if (!renaming) {
                    return renaming.problem();
                }
                unpacked[object->id] = std::move(*renaming);
            }
        }
        std::vector<std::string> ids = selected;
        for (std::string& id : ids) {
            if (const auto found = unpacked.find(record_id(id)); found != unpacked.end()) {
                id = renamed(id, found->second);
            }
        }
        session.select(shown.selection_of(std::move(ids)));
        return {};
    };
    session.edit("Unpack", in_open_holder(session, unpack));
}

void duplicate_selected_objects(Session& session) {
    const auto duplicate = [&session, selected = session.selection().ids](
                               Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        const Project& project = transaction.project();
        std::vector<std::string> copies;
        for (const Entity top : shown.topmost(selected)) {
            const std::vector<std::string> ids = ids_from(shown, {&top, 1});
            if (ids.empty()) {
                continue;
            }
            // A copy of content cannot join its container, so it stands beside it.
            const std::string parent = find_placed(project, holder, record_id(ids.front()))->parent_id();
            Json::Array records = lift_objects(project, holder, ids, placement_in_world(project, holder, parent));
            const TypeId type = shown.world().get<Presence>(top).type;
            if (type != TypeId::behavior && type != TypeId::collider && type_info(type).shelf == Shelf::general) {
                shift(records, is_in_3d(shown.world(), top) ? step_aside_in_3d : Vec3{step_aside, step_aside, 0});
            }
            insert_and_note_tops(transaction, holder, records, parent, copies);
        }
        if (copies.empty()) {
            return Problem{"What the game has made cannot be duplicated."};
        }
        session.select(shown.selection_of(std::move(copies)));
        return {};
    };
    session.edit("Duplicate", in_open_holder(session, duplicate));
}

std::string copy_selected_objects(Session& session) {
    const ShownWorld shown(session);
    const std::vector<std::string> ids = ids_from(shown, shown.topmost(session.selection().ids));
    return ids.empty() ? ""
                       : write_clip(session.project(), session.folder(),
                                    lift_objects(session.project(), *shown.stage().holder(), ids, {}));
}

bool paste_objects(Session& session, std::string_view text, const Rect& view) {
    std::optional<Clip> clip = read_clip(text);
    if (!clip) {
        return false;
    }
    const auto paste = [&session, clip = std::make_shared<const Clip>(std::move(*clip)),
                        view](Transaction& transaction, const ShownWorld& shown, const Asset& holder) -> Status {
        Json::Array records = take_in_assets(transaction, *clip, session.folder());
        for (const Json& record : records) {
            const Asset* container = transaction.project().find(record["asset"].text(), TypeId::container);
            if (const std::optional<Problem> objection =
                    container != nullptr ? placement_objection(transaction.project(), holder, *container)
                                         : std::nullopt) {
                return *objection;
            }
        }
        const Vec2 offset = paste_offset(shown, records.front(), view);
        shift(records, holder.is_3d() ? step_aside_in_3d : Vec3{offset.x, offset.y, 0});
        std::vector<std::string> tops;
        insert_and_note_tops(transaction, holder, records, {}, tops);
        session.select(shown.selection_of(std::move(tops)));
        return {};
    };
    session.edit("Paste", in_open_holder(session, paste));
    return true;
}

} // namespace pinwheel
