#include "importer/tiled/holder_writer.h"

#include "importer/tiled/contour.h"

#include <fmt/core.h>

namespace pinwheel {

std::string tiled_id(std::string_view kind, double number) {
    return fmt::format("{}{}-tiled", kind, number_text(number));
}

std::string HolderWriter::add(Object object) {
    Records& objects = holder_->records(Section::objects);
    std::string id = objects.unused_id(object.id);
    Json record = Json::object({{"id", id}, {"name", std::move(object.name)}});
    if (!object.parent.empty()) {
        record.set("parent", std::move(object.parent));
    }
    record.set(find_type(object.base) != nullptr ? "type" : "asset", object.base);
    record.set("pos", Json::array({tidy_number(object.position.x), tidy_number(object.position.y)}));
    record.set("rot", tidy_number(object.rotation));
    if (!object.tag.empty()) {
        record.set("tags", Json::array({std::move(object.tag)}));
    }
    if (!object.is_enabled) {
        object.props.set("enabled", false);
    }
    record.set("props", std::move(object.props));
    objects.insert(std::move(record));
    return id;
}

void HolderWriter::add_properties(const std::string& owner, const std::string& family,
                                  const CustomProperties& properties) {
    if (properties.empty()) {
        return;
    }
    const std::string title = family + " properties";
    Asset* behavior = parcel_->find(parcel_->file(), title);
    if (behavior == nullptr) {
        behavior = &parcel_->add(parcel_->in_folder(title), "behavior.json", parcel_->file(), title).asset;
    }
    Records& variables = behavior->records(Section::variables);
    const Records& objects = holder_->records(Section::objects);
    const std::string id = objects.unused_id(owner + "-properties");
    Json props = Json::object();
    for (const auto& [written, property] : properties) {
        const std::string_view kind = kind_info(property.kind).name;
        std::string name = written;
        while (variables.find(name) != nullptr && (*variables.find(name))["kind"].text() != kind) {
            name += fmt::format("_{}", kind);
        }
        if (name != written) {
            parcel_->warn({fmt::format("the property {} of {} has several types; as a {} it is called {}",
                                       in_quotes(written), in_quotes(family), kind, in_quotes(name)),
                           parcel_->file()});
        }
        if (variables.find(name) == nullptr) {
            variables.insert(Json::object({{"id", name}, {"kind", kind}}));
        }
        if (property.names_object) {
            pointers_.push_back({id, name, property.value.number()});
        }
        props.set(name, property.value);
    }
    add({.id = id,
         .name = fmt::format("{} properties", (*objects.find(owner))["name"].text()),
         .parent = owner,
         .base = behavior->path,
         .props = std::move(props)});
}

void HolderWriter::finish() {
    Records& objects = holder_->records(Section::objects);
    for (const Pointer& pointer : pointers_) {
        const Json* target = objects.find(tiled_id("object", pointer.target));
        objects.find(pointer.behavior)->find("props")->set(pointer.variable, target ? (*target)["name"] : Json(""));
    }
}

} // namespace pinwheel
