#include "model/outline.h"

#include "base/trig.h"
#include "model/expansion.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace pinwheel {
namespace {

/// The one place where overrides are merged. From the outside in: the edits of the instances around the object, its
/// record, its asset, the default. A value of the wrong kind counts as absent.
const Json& merged_value(const Placed& object, const Property& property, std::span<const Json* const> edits,
                         bool with_record) {
    const bool placement = is_placement(property);
    const auto stated_in = [&](const Json& layer) -> const Json* {
        const Json* value = (placement ? layer : layer["props"]).find(property.name);
        return value != nullptr && property.accepts(*value) ? value : nullptr;
    };
    for (const Json* edit : edits | std::views::reverse) {
        if (const Json* value = stated_in(*edit)) {
            return *value;
        }
    }
    if (const Json* value = with_record ? stated_in(*object.record) : nullptr) {
        return *value;
    }
    if (placement) {
        return property.name == "name" ? (*object.record)["id"] : property.default_value();
    }
    const Json* value = object.asset != nullptr ? stated_in(object.asset->fields) : nullptr;
    return value != nullptr ? *value : property.default_in(object.in_3d);
}

/// The parent links of one holder's records, made into a tree.
struct Family {
    static constexpr int none = -1;

    struct Member {
        const Json* record = nullptr;
        int parent = none;
        int first_child = none;
        int next_sibling = none;
    };

    std::vector<Member> members;
    int first_root = none;
};

void break_parent_cycles(const Asset& holder, Family& family, Problems& problems) {
    std::vector<int> reached_from(family.members.size(), Family::none);
    for (int start = 0; start < std::ssize(family.members); ++start) {
        int at = start;
        while (at != Family::none && reached_from[at] == Family::none) {
            reached_from[at] = start;
            at = family.members[at].parent;
        }
        if (at == Family::none || reached_from[at] != start) {
            continue;
        }
        Family::Member& first = family.members[at];
        std::string ring(id_of(*first.record));
        for (int next = first.parent; next != at; next = family.members[next].parent) {
            ring += fmt::format(" → {}", id_of(*family.members[next].record));
        }
        problems.push_back(
            {fmt::format("the parents form a cycle: {} → {}", shortened(ring), shortened(id_of(*first.record))),
             holder.path, (*first.record)["parent"].line()});
        first.parent = Family::none;
    }
}

Family family_of(const Asset& holder, Problems& problems) {
    const Records& records = holder.records(Section::objects);
    Family family;
    family.members.reserve(records.size());
    std::unordered_map<std::string_view, int> index(records.size());
    std::vector<std::string_view> ids;
    for (const Json& record : records) {
        index.emplace(ids.emplace_back(id_of(record)), static_cast<int>(family.members.size()));
        family.members.push_back({&record});
    }
    for (Family::Member& member : family.members) {
        const Json& parent = (*member.record)["parent"];
        if (const auto found = index.find(parent.text()); found != index.end()) {
            member.parent = found->second;
        } else if (!parent.text().empty()) {
            problems.push_back({fmt::format("the parent {} is not the id of an object in this file{}",
                                            in_quotes(parent.text()), hint(parent.text(), ids)),
                                holder.path, parent.line()});
        }
    }
    break_parent_cycles(holder, family, problems);
    for (auto i = static_cast<int>(family.members.size()); i-- > 0;) {
        Family::Member& member = family.members[i];
        int& first = member.parent == Family::none ? family.first_root : family.members[member.parent].first_child;
        member.next_sibling = std::exchange(first, i);
    }
    return family;
}

class Weaver {
public:
    explicit Weaver(const Project& project) : project_(project) {}

    Outline weave(const Asset& holder) && {
        if (std::string objection = expansion_objection(project_, holder); !objection.empty()) {
            outline_.problems.push_back({std::move(objection), holder.path, holder.fields.line()});
            weaves_content_ = false;
        }
        outline_.objects.reserve(std::min(holder.records(Section::objects).size(), max_objects));
        add_holder(holder, -1);
        tidy(outline_.problems);
        return std::move(outline_);
    }

    Outline weave(const Asset& holder, const Json& record) && {
        holders_.push_back(&holder);
        outline_.objects.push_back(place(record, -1, 0));
        if (const Asset* base = outline_.objects.front().asset; base != nullptr && base->is(TypeId::container)) {
            weaves_content_ = expansion_objection(project_, *base).empty(); // The container has that error.
        }
        add_content(0);
        outline_.objects.front().end = static_cast<int>(outline_.objects.size());
        return std::move(outline_);
    }

    /// Goes straight down through the instances that `id` names.
    std::optional<Placed> find(const Asset& holder, std::string_view id) && {
        for (const Asset* inside = &holder; inside != nullptr && std::ranges::count(holders_, inside) == 0;) {
            const Json* record = inside->records(Section::objects).find(record_id(id));
            if (record == nullptr) {
                break;
            }
            holders_.push_back(inside);
            Placed object = place(*record, -1, 0);
            if (record_id(id) == id) {
                return object;
            }
            id.remove_prefix(record_id(id).size() + 1);
            inside = object.asset;
            instances_.push_back(static_cast<int>(outline_.objects.size()));
            outline_.objects.push_back(std::move(object));
        }
        return std::nullopt;
    }

private:
    void add_holder(const Asset& holder, int parent) {
        auto known = families_.find(&holder);
        if (known == families_.end()) {
            known = families_.emplace(&holder, family_of(holder, outline_.problems)).first;
        }
        holders_.push_back(&holder);
        add_siblings(known->second, known->second.first_root, parent);
        holders_.pop_back();
    }

    void add_siblings(const Family& family, int first, int parent) {
        const int depth = parent < 0 ? 0 : outline_.objects[parent].depth + 1;
        for (int at = first; at != Family::none; at = family.members[at].next_sibling) {
            const Json& record = *family.members[at].record;
            if (outline_.objects.size() == max_objects) {
                return;
            }
            if (depth == max_hierarchy_depth) {
                complain(record, fmt::format("objects may be nested {} deep at most", max_hierarchy_depth));
                return;
            }
            const auto index = static_cast<int>(outline_.objects.size());
            outline_.objects.push_back(place(record, parent, depth));
            add_content(index);
            add_siblings(family, family.members[at].first_child, index);
            outline_.objects[index].end = static_cast<int>(outline_.objects.size());
        }
    }

    void add_content(int instance) {
        const Placed& object = outline_.objects[instance];
        if (!weaves_content_ || object.asset == nullptr || !object.asset->is(TypeId::container)) {
            return;
        }
        if (const auto again = std::ranges::find(holders_, object.asset); again != holders_.end()) {
            std::string ring;
            for (const Asset* holder : std::span(again, holders_.end())) {
                ring += holder->path + " → ";
            }
            complain(*object.record, "the containers form a cycle: " + ring + object.asset->path);
            return;
        }
        instances_.push_back(instance);
        add_holder(*object.asset, instance);
        instances_.pop_back();
    }

    Placed place(const Json& record, int parent, int depth) {
        Placed object{.id = std::string(id_of(record)),
                      .parent = parent,
                      .depth = depth,
                      .holder = holders_.back(),
                      .record = &record,
                      .in_3d = holders_.front()->is_3d()};
        if (!instances_.empty()) {
            object.id = outline_.objects[instances_.back()].id + '/' + object.id;
        }
        for (const int index : instances_ | std::views::reverse) {
            const Placed& instance = outline_.objects[index];
            const std::string_view key = std::string_view(object.id).substr(instance.id.size() + 1);
            if (const Json* edit = find_edit((*instance.record)["edits"], key)) {
                object.edits.push_back(edit);
                object.edited_here = index == instances_.front();
            }
        }
        find_base(object);
        return object;
    }

    const Json* find_edit(const Json& edits, std::string_view key) {
        constexpr std::size_t few = 16;
        if (edits.members().size() <= few) {
            return edits.find(key);
        }
        auto& index = edit_indices_[&edits];
        for (const auto& [id, edit] : edits.members().subspan(index.size())) {
            index.emplace(id, &edit);
        }
        const auto found = index.find(key);
        return found == index.end() ? nullptr : found->second;
    }

    void find_base(Placed& object) {
        const Json& record = *object.record;
        if (const Json* path = record.find("asset")) {
            object.asset = project_.find(path->text());
            object.type = object.asset != nullptr ? placed_type(*object.asset->type) : nullptr;
        } else {
            object.type = find_type(record["type"].text());
        }
        if (object.type == nullptr || !object.type->placeable) {
            object.asset = nullptr;
            object.type = &type_info(TypeId::group);
            object.placeholder = true;
        }
        object.properties = object.type->properties;
        if (object.asset != nullptr && object.asset->is_behavior()) {
            auto& shared = behavior_properties_[object.asset];
            if (!shared) {
                shared = std::make_shared<const std::vector<Property>>(object.asset->properties());
            }
            object.properties = *shared;
            object.behavior_properties = shared;
        }
    }

    void complain(const Json& record, std::string message) {
        // A template is visited once for each of its instances.
        if (complained_.insert(&record).second) {
            outline_.problems.push_back({std::move(message), holders_.back()->path, record.line()});
        }
    }

    const Project& project_;
    Outline outline_;
    std::map<const Asset*, Family> families_;
    std::map<const Asset*, std::shared_ptr<const std::vector<Property>>> behavior_properties_;
    /// The holders being woven in, outermost first, and the instances that brought in all but the first.
    std::vector<const Asset*> holders_;
    std::vector<int> instances_;
    std::set<const Json*> complained_;
    std::map<const Json*, std::unordered_map<std::string_view, const Json*>> edit_indices_;
    bool weaves_content_ = true;
};

} // namespace

bool is_placement(const Property& property) {
    // By address, because a behaviour may have a variable called "scale".
    return std::ranges::any_of(placement_properties(), [&](const Property& other) { return &other == &property; });
}

std::string Placed::parent_id() const {
    std::string instance = is_content() ? id.substr(0, id.rfind('/')) : "";
    const std::string_view above = (*record)["parent"].text();
    if (holder->records(Section::objects).find(above) == nullptr) {
        return instance;
    }
    return (instance.empty() ? "" : instance + '/').append(above);
}

const Json& Placed::value(const Property& property) const {
    return merged_value(*this, property, edits, true);
}

const Json& Placed::value(std::string_view name) const {
    const Property* property = find(name);
    PINWHEEL_ASSERT(property != nullptr);
    return value(*property);
}

const Json& Placed::base_value(const Property& property) const {
    std::span<const Json* const> inner = edits;
    return merged_value(*this, property, inner.first(inner.size() - (edited_here ? 1 : 0)), is_content());
}

const Property* Placed::find(std::string_view name) const {
    const Property* placement = find_property(placement_properties(), name);
    return placement != nullptr ? placement : find_property(properties, name);
}

const Placed* Outline::find(std::string_view id) const {
    const auto found = std::ranges::find(objects, id, &Placed::id);
    return found == objects.end() ? nullptr : &*found;
}

Outline outline_of(const Project& project, const Asset& holder) {
    return Weaver(project).weave(holder);
}

Outline outline_of(const Project& project, const Asset& holder, const Json& record) {
    return Weaver(project).weave(holder, record);
}

std::optional<Placed> find_placed(const Project& project, const Asset& holder, std::string_view id) {
    return Weaver(project).find(holder, id);
}

Asset holder_of_one(const Asset& asset) {
    Asset holder{asset.path, &type_info(TypeId::scene)};
    if (asset.is_3d()) {
        holder.fields.set("space", "3d");
    }
    holder.records(Section::objects).insert(Json::object({{"id", asset.name()}, {"asset", asset.path}}));
    return holder;
}

Affine local_transform(Vec2 position, double rotation, Vec2 scale) {
    const Vec2 turn = rotation == 0 ? Vec2{1, 0} : trig::direction(rotation);
    return {turn * scale.x, Vec2{-turn.y, turn.x} * scale.y, position};
}

} // namespace pinwheel
