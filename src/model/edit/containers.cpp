#include "model/edit/containers.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

Json& member_of(Json& owner, std::string_view key) {
    return owner[key].is_object() ? *owner.find(key) : owner.set(key, Json::object());
}

void overlay(Json& target, const Json& edit) {
    for (const Property& property : placement_properties()) {
        if (const Json* value = edit.find(property.name)) {
            target.set(property.name, *value);
        }
    }
    for (const auto& [name, value] : edit["props"].members()) {
        member_of(target, "props").set(name, value);
    }
}

/// The object's record, with what the instances around it say about it and about its own content.
Json flattened(const Project& project, const Asset& holder, const Placed& object) {
    Json record = *object.record;
    for (std::string_view outer = object.id; record_id(outer) != outer;) {
        outer = outer.substr(0, outer.rfind('/'));
        const std::string own_key = object.id.substr(outer.size() + 1);
        const Json& instance = *find_placed(project, holder, outer)->record;
        for (const auto& [key, edit] : instance["edits"].members()) {
            if (key == own_key) {
                overlay(record, edit);
            } else if (key.starts_with(own_key + '/')) {
                overlay(member_of(member_of(record, "edits"), key.substr(own_key.size() + 1)), edit);
            }
        }
    }
    return record;
}

/// `key` is the id of an object of `inside`, which may lead through instances of `changed`.
std::string renamed_key(const Project& project, const Asset* inside, std::string_view key, const Asset& changed,
                        const Renaming& renaming) {
    std::size_t start = 0;
    while (inside != nullptr && inside != &changed) {
        const std::string_view part = record_id(key.substr(start));
        const Json* record = inside->records(Section::objects).find(part);
        start += part.size() + 1;
        inside = record != nullptr && start < key.size() ? project.find((*record)["asset"].text()) : nullptr;
    }
    return inside == nullptr ? std::string(key)
                             : std::string(key.substr(0, start)) + renamed(key.substr(start), renaming);
}

/// Keeps what instances say about the objects of the container `changed`, when those get other ids.
void carry_edits_along(Transaction& transaction, const Asset& changed, const Renaming& renaming) {
    const Project& project = transaction.project();
    if (!changed.is(TypeId::container)) {
        return;
    }
    for (const auto& [path, holder] : project.assets) {
        for (const Json& record : holder.records(Section::objects)) {
            Json edits = record["edits"];
            for (Json::Member& edit : edits.members()) {
                edit.key = renamed_key(project, project.find(record["asset"].text()), edit.key, changed, renaming);
            }
            if (edits != record["edits"]) {
                transaction.set({path, Section::objects, std::string(id_of(record))}, {"edits"}, std::move(edits));
            }
        }
    }
}

/// The parent that all the topmost of `ids` share, or none, and the middle of their positions in its space.
std::pair<std::string, Vec3> common_place(const Project& project, const Asset& holder,
                                          std::span<const std::string> ids) {
    const std::set<std::string_view> all(ids.begin(), ids.end());
    std::set<std::string> parents;
    std::optional<Box3> around;
    for (const std::string& id : ids) {
        if (std::string parent = find_placed(project, holder, id)->parent_id(); !all.contains(parent)) {
            parents.insert(std::move(parent));
            const Placement place = placement_in_world(project, holder, id);
            const Vec3 point =
                place.in_3d ? place.in_3d->origin : Vec3{place.transform.origin.x, place.transform.origin.y, 0};
            around = around ? around->joined({point, point}) : Box3{point, point};
        }
    }
    const std::string parent = parents.size() == 1 ? *parents.begin() : "";
    const Vec3 center = around ? around->min / 2 + around->max / 2 : Vec3();
    const Placement space = placement_in_world(project, holder, parent);
    if (space.in_3d) {
        const Vec3 centimetres = space.in_3d->inverse().point(center) * 100;
        return {parent,
                Vec3{std::round(centimetres.x), std::round(centimetres.y), std::round(centimetres.z)} / 100 + Vec3()};
    }
    const Vec2 local = space.transform.inverse().point(center.xy());
    return {parent, {std::round(local.x) + 0.0, std::round(local.y) + 0.0, 0}};
}

} // namespace

std::string renamed(std::string_view id, const Renaming& renaming) {
    for (std::size_t end = 0; end < id.size();) {
        end = std::min(id.find('/', end + 1), id.size());
        if (const auto found = renaming.find(id.substr(0, end)); found != renaming.end()) {
            return found->second + std::string(id.substr(end));
        }
    }
    return std::string(id);
}

Json::Array lift_objects(const Project& project, const Asset& holder, std::span<const std::string> ids,
                         const Placement& space) {
    Records lifted;
    Renaming renaming;
    for (const std::string& id : ids) {
        const Placed object = *find_placed(project, holder, id);
        Json record = flattened(project, holder, object);
        if (const auto parent = renaming.find(object.parent_id()); parent != renaming.end()) {
            record.set("parent", parent->second);
        } else {
            record.erase("parent");
            overlay(record, placement_values(placement_in_world(project, holder, id), space, object.scale().x < 0));
        }
        record.set("id", renaming[id] = lifted.unused_id(id_of(record)));
        lifted.insert(std::move(record));
    }
    return {lifted.begin(), lifted.end()};
}

std::vector<std::string> insert_objects(Transaction& transaction, const Asset& holder, Json::Array records,
                                        std::string_view parent, const std::string& before) {
    const Records& present = holder.records(Section::objects);
    Renaming renaming;
    std::vector<std::string> ids;
    std::vector<std::string> parents;
    for (Json& record : records) {
        const std::string old(id_of(record));
        const bool is_free = !old.empty() && record_id(old) == old && present.find(old) == nullptr;
        record.set("id", ids.emplace_back(is_free ? old : unused_object_id(holder, old)));
        renaming.emplace(old, ids.back());
        parents.emplace_back(record["parent"].text());
        transaction.insert(holder.path, Section::objects, std::move(record), before);
    }
    // A child may come before its parent.
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const auto found = renaming.find(parents[i]);
        transaction.set({holder.path, Section::objects, ids[i]}, {"parent"},
                        !parents[i].empty() && found != renaming.end() ? found->second : parent);
    }
    return ids;
}

Result<std::string> create_container(Transaction& transaction, const Asset& holder, std::span<const std::string> ids,
                                     const std::string& path) {
    const Project& project = transaction.project();
    if (ids.empty() || std::ranges::any_of(ids, [](const std::string& id) { return record_id(id) != id; })) {
        return Problem{"a container is made from objects that are not inside another; unpack that one first",
                       holder.path};
    }
    const auto [parent, center] = common_place(project, holder, ids);
    Placement space = placement_in_world(project, holder, parent);
    space.transform.origin = space.transform.point(center.xy());

    Asset container = make_asset(path);
    if (space.in_3d) {
        space.in_3d->origin = space.in_3d->point(center);
        container.fields.set("space", "3d");
    }
    for (Json& record : lift_objects(project, holder, ids, space)) {
        record.erase("editor_offset");
        container.records(Section::objects).insert(std::move(record));
    }
    const std::string instance =
        add_object(transaction, holder, container.name(),
                   Json::object({{"parent", parent}, {"asset", path}, {"pos", to_json(center)}}));
    transaction.put_asset(std::move(container));
    transaction.move({holder.path, Section::objects, instance}, ids.front());

    Renaming renaming;
    for (const std::string& id : ids) {
        transaction.remove({holder.path, Section::objects, id});
        renaming[id] = instance + '/' + id;
    }
    carry_edits_along(transaction, holder, renaming);
    return instance;
}

Result<Renaming> unpack_container(Transaction& transaction, const Asset& holder, const std::string& id) {
    const Project& project = transaction.project();
    const std::optional<Placed> instance = find_placed(project, holder, id);
    if (!instance || instance->is_content() || instance->asset == nullptr || !instance->asset->is(TypeId::container)) {
        return Problem{"only a container that is placed here, and not inside another, can be unpacked", holder.path};
    }
    if (const Problems& damage = instance->asset->damage; !damage.empty()) {
        return damage.front();
    }
    Json::Array records;
    std::vector<std::string> old_ids;
    for (const Json& record : instance->asset->records(Section::objects)) {
        const auto part = find_placed(project, holder, old_ids.emplace_back(id + '/' + std::string(id_of(record))));
        if (!part) {
            return Problem{"a container that holds itself cannot be unpacked", holder.path};
        }
        // Logic finds objects by name, so that stays even where the id cannot.
        records.push_back(flattened(project, holder, *part));
        records.back().set("name", part->name());
    }
    Json props = instance->asset->fields["props"];
    for (const auto& [name, value] : (*instance->record)["props"].members()) {
        props.set(name, value);
    }

    // Content comes before an instance's own children, wherever their records stand.
    const Records& present = holder.records(Section::objects);
    const auto own = present.position_of(id);
    const auto child =
        std::find_if(present.begin(), own, [&](const Json& other) { return other["parent"].text() == id; });
    const std::string before(child != own ? id_of(*child) : present.after(id));
    const std::vector<std::string> new_ids = insert_objects(transaction, holder, std::move(records), id, before);

    const Address at{holder.path, Section::objects, id};
    transaction.erase(at, {"asset"});
    transaction.erase(at, {"edits"});
    transaction.set(at, {"type"}, "group");
    transaction.set(at, {"props"}, props.is_object() ? std::move(props) : Json::object());

    Renaming renaming;
    for (std::size_t i = 0; i < new_ids.size(); ++i) {
        renaming[old_ids[i]] = new_ids[i];
    }
    carry_edits_along(transaction, holder, renaming);
    return renaming;
}

} // namespace pinwheel
