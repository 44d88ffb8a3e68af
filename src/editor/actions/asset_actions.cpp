#include "editor/actions/asset_actions.h"

#include "editor/actions/typed_paths.h"
#include "model/edit/object_edits.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

bool mentions(const Json& value, std::string_view path) {
    return split_reference(value.text()).path == path ||
           std::ranges::any_of(value.items(), [&](const Json& item) { return mentions(item, path); }) ||
           std::ranges::any_of(value.members(), [&](const Json::Member& part) { return mentions(part.value, path); });
}

std::optional<Tab> tab_for(TypeId type) {
    switch (type) {
    case TypeId::scene: return Tab::scene;
    case TypeId::container: return Tab::container;
    case TypeId::behavior: return Tab::behavior;
    case TypeId::texture: return Tab::texture;
    case TypeId::animation: return Tab::animation;
    default: return std::nullopt;
    }
}

} // namespace

const Asset* selected_asset(const Session& session) {
    return session.selection().of == Selection::Of::asset ? session.project().find(session.selection().asset) : nullptr;
}

std::string unused_path_for(const Project& project, std::string_view name, TypeId type, std::string_view ending) {
    const std::string stem = file_stem(name);
    return project.unused_path(stem.empty() ? type_info(type).name : stem, ending);
}

void create_asset(Session& session, TypeId type, std::string_view name) {
    const std::string_view type_name = type_info(type).name;
    session.edit(fmt::format("New {}", type_name), [=, &session, name = std::string(name)](Transaction& transaction) {
        Asset asset = make_asset(unused_path_for(transaction.project(), name, type, fmt::format("{}.json", type_name)));
        if (type == TypeId::scene) {
            asset.records(Section::objects).insert(Json::object({{"id", "camera"}, {"type", "camera"}}));
        }
        transaction.put_asset(asset);
        session.select({Selection::Of::asset, asset.path});
        open_asset(session, asset);
        return Status();
    });
}

bool can_open(const Asset& asset) {
    return tab_for(asset.type->id).has_value();
}

void open_asset(Session& session, const Asset& asset) {
    if (const std::optional<Tab> tab = tab_for(asset.type->id)) {
        session.open(asset);
        session.show(*tab);
    }
}

std::vector<const Asset*> users_of(const Project& project, const Asset& asset) {
    const auto refers = [&](const Json& value) { return mentions(value, asset.path); };
    const auto any_refers = [&](const Records& records) { return std::any_of(records.begin(), records.end(), refers); };
    std::vector<const Asset*> users;
    for (const auto& [path, other] : project.assets) {
        if (&other != &asset && (refers(other.fields) || std::ranges::any_of(other.sections, any_refers))) {
            users.push_back(&other);
        }
    }
    return users;
}

void delete_asset(Session& session, std::string path) {
    session.edit("Delete asset", [path = std::move(path)](Transaction& transaction) {
        transaction.remove_asset(path);
        return Status();
    });
}

void edit_asset_value(Session& session, const FieldEdit& field, const Asset& asset, const Property& property) {
    const auto store = [path = asset.path, name = property.name](Transaction& transaction, const Json& value) {
        if (const Asset* target = transaction.project().find(path)) {
            set_asset_value(transaction, *target, name, value);
        }
        return Status();
    };
    session.follow(field, "Change " + property.name, store);
}

} // namespace pinwheel
