// Every kind of edit, sensible or not, for the laws that must hold after any of them.
#pragma once

#include "base/hash.h"
#include "model/edit/containers.h"
#include "support/project_of.h"

namespace pinwheel {

inline Project project_for_random_edits() {
    return project_of({
        {"main.scene.json", holding(R"({"id": "a", "type": "sprite", "props": 5}, {"id": "b", "type": "text"},
                                       {"id": "c", "asset": "pair.container.json", "extra": null},
                                       {"id": "d", "parent": "c", "asset": "spare0.behavior.json"})")},
        {"pair.container.json",
         holding(R"({"id": "x", "type": "sprite"}, {"id": "y", "parent": "x", "type": "camera"})")},
        {"broken.scene.json", "{"},
    });
}

inline Json random_value(Random& random, const Property& property) {
    const auto small = static_cast<int>(random.below(3));
    switch (property.kind) {
    case Kind::number: return small;
    case Kind::boolean: return small == 0;
    case Kind::vector: return Json::array({small, 1});
    case Kind::color: return small == 0 ? "#ffffff" : "#123456";
    default: return std::to_string(small);
    }
}

/// The record of `object`, and those below it.
inline std::vector<std::string> records_from(const Outline& outline, const Placed& object) {
    std::vector<std::string> ids;
    for (const Placed& below : std::span(&object, outline.objects.data() + object.end)) {
        if (!below.is_content()) {
            ids.push_back(below.id);
        }
    }
    return ids;
}

inline void edit_asset_at_random(Transaction& transaction, Random& random) {
    const std::string path = random.below(2) == 0 ? "spare0.behavior.json" : "spare1.sprite.json";
    const Asset* asset = transaction.project().find(path);
    const std::string variable = random.below(2) == 0 ? "p" : "q";
    if (asset == nullptr) {
        transaction.put_asset(make_asset(path));
    } else if (random.below(4) == 0) {
        transaction.remove_asset(path);
    } else if (asset->is(TypeId::sprite)) {
        set_asset_value(transaction, *asset, "width", random.below(3));
    } else if (asset->records(Section::variables).find(variable) != nullptr) {
        transaction.remove({path, Section::variables, variable});
    } else {
        transaction.insert(path, Section::variables,
                           Json::object({{"id", variable}, {"kind", "number"}, {"value", random.below(3)}}));
    }
}

inline void edit_at_random(Transaction& transaction, Random& random) {
    const Project& project = transaction.project();
    const Asset& holder = *project.find(random.below(3) == 0 ? "pair.container.json" : "main.scene.json");
    const Outline outline = outline_of(project, holder);
    const std::size_t kind = outline.objects.empty() ? 0 : random.below(16);
    if (kind < 3) {
        constexpr std::array bases = {"pair.container.json", "spare0.behavior.json", "spare1.sprite.json"};
        // Now and then, the container goes inside itself.
        const bool is_bare = kind == 0 || (holder.is(TypeId::container) && random.below(4) > 0);
        add_object(transaction, holder, "New",
                   Json::object({{is_bare ? "type" : "asset", is_bare ? "sprite" : bases[random.below(3)]}}));
        return;
    }
    const Placed& object = outline.objects[random.below(outline.objects.size())];
    const std::string& other = outline.objects[random.below(outline.objects.size())].id;
    const Address at{holder.path, Section::objects, std::string(record_id(object.id))};
    switch (kind) {
    case 3:
        for (const std::string& id : records_from(outline, object)) {
            transaction.remove({holder.path, Section::objects, id});
        }
        break;
    case 4: static_cast<void>(set_parent(transaction, holder, object, other)); break;
    case 5: transaction.move(at, other); break;
    case 6:
    case 7: edit_asset_at_random(transaction, random); break;
    case 8:
        if (random.below(2) == 0) {
            static_cast<void>(unpack_container(transaction, holder, object.id));
        } else if (outline.problems.empty()) {
            static_cast<void>(create_container(transaction, holder, records_from(outline, object),
                                               project.unused_path("made", "container.json")));
        }
        break;
    case 9:
        // These can leave orphans and cycles.
        if (random.below(4) == 0) {
            random.below(2) == 0 ? transaction.remove(at) : transaction.set(at, {"parent"}, other);
        }
        break;
    default: {
        const std::span<const Property> properties = random.below(2) == 0 ? object.properties : placement_properties();
        const Property& property = properties[random.below(properties.size())];
        set_object_value(transaction, holder, object, property, random_value(random, property));
    }
    }
}

} // namespace pinwheel
