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
    return std::abs(number) < 1e6 ? std::round(number * 1e9) / 1e9 : number;
}

} // namespace

std::optional<Problem> placement_objection(const Project& project, const Asset& holder, const Asset& asset) {
    if (!asset.type->placeable) {
        return Problem{fmt::format("a {} cannot be placed", asset.type->name), asset.path};
    }
    if (reaches(project, asset, holder)) {
        return Problem{fmt::format("placing {} here would put {} inside itself", asset.path, holder.path), holder.path};
    }
    return std::nullopt;
}

std::string add_object(Transaction& transaction, const Asset& holder, std::string_view name, Json record) {
    std::string stem = lower_case(name);
    std::ranges::replace_if(stem, std::not_fn(is_identifier_character), '-');
    std::string id = holder.records(Section::objects).unused_id(stem.empty() ? "object" : stem);
    record.set("id", id);
    transaction.insert(holder.path, Section::objects, std::move(record));
    return id;
}

Result<std::string> place_asset(Transaction& transaction, const Asset& holder, const Asset& asset, Vec3 position,
                                std::string_view parent) {
    if (std::optional<Problem> objection = placement_objection(transaction.project(), holder, asset)) {
        return *objection;
    }
    return add_object(transaction, holder, asset.name(),
                      Json::object({{"parent", parent}, {"asset", asset.path}, {"pos", to_json(position)}}));
}

void remove_objects(Transaction& transaction, const Asset& holder, std::span<const std::string> ids) {
    const Records& records = holder.records(Section::objects);
    std::multimap<std::string, std::string_view, std::less<>> children;
    for (const Json& record : records) {
        if (const std::string_view parent = record["parent"].text(); !parent.empty()) {
            children.emplace(parent, id_of(record));
        }
    }
    std::set<std::string> doomed(ids.begin(), ids.end());
    for (std::vector<std::string> waiting(ids.begin(), ids.end()); !waiting.empty();) {
        const auto [first, last] = children.equal_range(waiting.back());
        waiting.pop_back();
        for (auto child = first; child != last; ++child) {
            if (doomed.emplace(child->second).second) {
                waiting.emplace_back(child->second);
            }
        }
    }
    for (const std::string& id : doomed) {
        if (records.find(id) != nullptr) {
            transaction.remove({holder.path, Section::objects, id});
        }
    }
}

void set_object_value(Transaction& transaction, const Asset& holder, const Placed& object, const Property& property,
                      Json value) {
    const std::size_t slash = object.id.find('/');
    Address at{holder.path, Section::objects, object.id.substr(0, slash)};
    KeyPath keys;
    if (object.is_content()) {
        keys = {"edits", object.id.substr(slash + 1)};
    }
    if (!is_placement(property)) {
        keys.emplace_back("props");
    }
    keys.push_back(property.name);

    const Json& base = object.base_value(property);
    if (property.kind == Kind::vector ? to_vector(value) == to_vector(base) : value == base) {
        transaction.erase(std::move(at), std::move(keys));
    } else {
        transaction.set(std::move(at), std::move(keys), std::move(value));
    }
}

Status set_parent(Transaction& transaction, const Asset& holder, const Outline& outline, const Placed& object,
                  const Placed* parent) {
    if (object.is_content() || (parent != nullptr && parent->is_content())) {
        return Problem{"what is inside a placed container is arranged in the container itself", holder.path};
    }
    if (parent != nullptr && parent >= &object && parent < outline.objects.data() + object.end) {
        return Problem{fmt::format("{} cannot go inside itself", in_quotes(object.name())), holder.path};
    }
    if (parent == (object.parent < 0 ? nullptr : &outline.objects[object.parent])) {
        return {};
    }
    const Affine space = parent != nullptr ? outline.transform(*parent) : Affine();
    const Affine local = space.inverse() * outline.transform(object);
    const double z = outline.world_z(object) - (parent != nullptr ? outline.world_z(*parent) : 0);
    // A mirror could be put down to either axis; keep it on the one that has it now.
    const double scale_x = std::copysign(std::sqrt(dot(local.x_axis, local.x_axis)), object.scale().x);
    const Vec2 turn = scale_x == 0 ? Vec2{1, 0} : local.x_axis / scale_x;

    const auto set = [&](std::string_view name, Json value) {
        set_object_value(transaction, holder, object, *object.find(name), std::move(value));
    };
    set("pos", to_json({rounded(local.origin.x), rounded(local.origin.y), rounded(z)}));
    set("rot", rounded(trig::atan2(turn.y, turn.x) * 180 / trig::pi));
    set("scale", to_json({rounded(scale_x), rounded(cross(turn, local.y_axis))}));
    transaction.set({holder.path, Section::objects, object.id}, {"parent"}, parent != nullptr ? parent->id : "");
    return {};
}

void set_asset_value(Transaction& transaction, const Asset& asset, std::string_view name, Json value) {
    const std::string key(name);
    if (find_property(asset.type->settings, name) != nullptr) {
        transaction.set({asset.path}, {key}, std::move(value));
    } else if (find_property(asset.type->properties, name) != nullptr) {
        transaction.set({asset.path}, {"props", key}, std::move(value));
    } else {
        transaction.set({asset.path, Section::variables, key}, {"value"}, std::move(value));
    }
}

} // namespace pinwheel
