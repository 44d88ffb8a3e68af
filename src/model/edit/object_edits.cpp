#include "model/edit/object_edits.h"

#include "base/trig.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pinwheel {
namespace {

bool reaches(const Project& project, const Asset& from, const Asset& target) {
    std::set<const Asset*> seen = {&from};
    for (std::vector<const Asset*> waiting = {&from}; !waiting.empty();) {
        const Asset* next = waiting.back();
        waiting.pop_back();
        for (const Json& record : next->records(Section::objects)) {
            const Asset* inner = project.find(record["asset"].text(), TypeId::container);
            if (inner != nullptr && seen.insert(inner).second) {
                waiting.push_back(inner);
            }
        }
    }
    return seen.contains(&target);
}

/// Hides the rounding noise of a trip through a matrix, which would otherwise end up in the file.
double rounded(double number) {
    return std::abs(number) < 1e6 ? std::round(number * 1e9) / 1e9 + 0.0 : number;
}

} // namespace

std::optional<Problem> placement_objection(const Project& project, const Asset& holder, const Asset& asset) {
    if (!asset.type->placeable) {
        return Problem{fmt::format("a {} cannot be placed", asset.type->name), asset.path};
    }
    if (holder.is(TypeId::container) && reaches(project, asset, holder)) {
        return Problem{fmt::format("placing {} here would put {} inside itself", asset.path, holder.path), holder.path};
    }
    return std::nullopt;
}

std::string unused_object_id(const Asset& holder, std::string_view name) {
    std::string stem = lower_case(name);
    std::ranges::replace_if(stem, std::not_fn(is_identifier_character), '-');
    const Records& records = holder.records(Section::objects);
    // After coin2 comes coin3.
    if (records.find(stem) != nullptr) {
        stem.erase(stem.find_last_not_of("0123456789") + 1);
    }
    return records.unused_id(stem.empty() ? "object" : stem);
}

std::string add_object(Transaction& transaction, const Asset& holder, std::string_view name, Json record) {
    std::string id = unused_object_id(holder, name);
    record.set("id", id);
    transaction.insert(holder.path, Section::objects, std::move(record));
    return id;
}

Placement placement_in_world(const Project& project, const Asset& holder, std::string_view id) {
    Placement whole{.in_3d = holder.is_3d() ? std::optional(Affine3()) : std::nullopt};
    std::optional<Placed> object = find_placed(project, holder, id);
    // The count ends a cycle of parents.
    for (int depth = 0; object && depth < max_hierarchy_depth; ++depth) {
        whole = {local_transform(object->position().xy(), object->rotation(), object->scale()) * whole.transform,
                 object->position().z + whole.z,
                 whole.in_3d
                     ? std::optional(Affine3::of(object->position(), object->rotation_3d(), object->scale_3d()) *
                                     *whole.in_3d)
                     : std::nullopt};
        object = find_placed(project, holder, object->parent_id());
    }
    return whole;
}

Json placement_values(const Placement& placement, const Placement& space, bool mirrored) {
    if (placement.in_3d) {
        const Affine3 inner = space.in_3d.value_or(Affine3()).inverse() * *placement.in_3d;
        const auto tidy = [](Vec3 vector) { return Vec3{rounded(vector.x), rounded(vector.y), rounded(vector.z)}; };
        const Vec3 turn = tidy(inner.rotation());
        return Json::object({{"pos", to_json(tidy(inner.origin))},
                             {"rot_x", turn.x},
                             {"rot_y", turn.y},
                             {"rot", turn.z},
                             {"scale", scale_to_json(tidy(inner.scale()))}});
    }
    const Affine local = space.transform.inverse() * placement.transform;
    const double scale_x = std::sqrt(dot(local.x_axis, local.x_axis)) * (mirrored ? -1 : 1);
    const Vec2 turn = scale_x == 0 ? Vec2{1, 0} : local.x_axis / scale_x;
    return Json::object(
        {{"pos", to_json({rounded(local.origin.x), rounded(local.origin.y), rounded(placement.z - space.z)})},
         {"rot", rounded(trig::atan2(turn.y, turn.x) * 180 / trig::pi)},
         {"scale", to_json({rounded(scale_x), rounded(cross(turn, local.y_axis))})}});
}

std::optional<Problem> parent_objection(const Project& project, const Asset& holder, const Placed& object,
                                        std::string_view parent) {
    if (object.is_content() || record_id(parent) != parent) {
        return Problem{"what is inside a placed container is arranged in the container itself", holder.path};
    }
    int depth = 1;
    for (auto above = find_placed(project, holder, parent); above;
         above = find_placed(project, holder, above->parent_id())) {
        if (above->id == object.id) {
            return Problem{fmt::format("{} cannot go inside itself", in_quotes(object.name())), holder.path};
        }
        if (++depth > max_hierarchy_depth) {
            return Problem{fmt::format("objects may be nested {} deep at most", max_hierarchy_depth), holder.path};
        }
    }
    return std::nullopt;
}

Status set_parent(Transaction& transaction, const Asset& holder, const Placed& object, std::string_view parent) {
    const Project& project = transaction.project();
    if (std::optional<Problem> objection = parent_objection(project, holder, object, parent)) {
        return *objection;
    }
    if (object.parent_id() == parent) {
        return {};
    }
    const Json values = placement_values(placement_in_world(project, holder, object.id),
                                         placement_in_world(project, holder, parent), object.scale().x < 0);
    for (const auto& [name, value] : values.members()) {
        if (const Property& property = *object.find(name); property.accepts(value)) {
            set_object_value(transaction, holder, object, property, value);
        }
    }
    transaction.set({holder.path, Section::objects, object.id}, {"parent"}, parent);
    return {};
}

} // namespace pinwheel
