#include "editor/actions/asset_actions.h"

#include "base/files.h"
#include "editor/actions/typed_paths.h"
#include "model/edit/object_edits.h"
#include "model/edit/overrides.h"
#include "model/files/document.h"
#include "model/script/script.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// The project knows only its assets, and any other file may stand where a folder is wanted.
std::optional<Problem> disk_objection(const Session& session, std::string_view path) {
    for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/', slash + 1)) {
        const FileKind kind = file_info(join_path(session.folder(), path.substr(0, slash))).kind;
        if (kind != FileKind::missing && kind != FileKind::folder) {
            return Problem{fmt::format("{} is a file, so it cannot be a folder", in_quotes(path.substr(0, slash)))};
        }
    }
    return std::nullopt;
}

} // namespace

const Asset* selected_asset(const Session& session) {
    return session.selection().of == Selection::Of::asset ? session.project().find(session.selection().asset) : nullptr;
}

std::string unused_path_for(const Project& project, std::string_view name, TypeId type, std::string_view ending) {
    const std::string stem = file_stem(name);
    return project.unused_path(stem.empty() ? type_info(type).name : stem, ending);
}

Asset new_asset(const Project& project, TypeId type, std::string_view stem) {
    constexpr std::string_view first_script = R"(-- These show in the inspector, and each object can have its own.
vars = { speed = 120 }

-- Once, before the first update.
function on_start(self)
  print("Hello from", self.owner.name)
end

-- Every tick. dt is the seconds that one lasts.
function on_update(self, dt)
  local x, y = input.direction()
  self.owner:move(x * self.speed * dt, y * self.speed * dt)
end
)";
    constexpr std::string_view first_script_in_3d = R"(-- These show in the inspector, and each object can have its own.
vars = { speed = 5 }

-- Every tick. dt is the seconds that one lasts.
function on_update(self, dt)
  local x, z = input.direction()
  self.owner:move(x * self.speed * dt, 0, z * self.speed * dt, { collide = true })
end
)";
    constexpr std::string_view first_scene_in_3d = R"({"space": "3d", "objects": [
        {"id": "environment", "type": "environment", "props": {"ground": true}},
        {"id": "camera", "type": "camera", "pos": [0, 8, 12], "rot": [-34, 0, 0]}]})";
    const bool is_3d = project.start_scene() != nullptr && project.start_scene()->is_3d();
    Asset asset = make_asset(
        project.unused_path(stem, type == TypeId::script ? "lua" : fmt::format("{}.json", type_info(type).name)));
    if (type == TypeId::scene && is_3d) {
        read_document(asset, std::string(first_scene_in_3d));
    } else if (type == TypeId::container && is_3d) {
        asset.fields.set("space", "3d");
    } else if (type == TypeId::scene) {
        asset.records(Section::objects).insert(Json::object({{"id", "camera"}, {"type", "camera"}}));
    } else if (type == TypeId::script) {
        read_script(asset, std::string(is_3d ? first_script_in_3d : first_script));
    }
    return asset;
}

void create_asset(Session& session, TypeId type, std::string_view name, std::string folder) {
    const std::string_view type_name = type_info(type).name;
    session.edit(fmt::format("New {}", type_name),
                 [=, &session, stem = file_stem(name), folder = std::move(folder)](Transaction& transaction) {
                     const Asset asset = new_asset(transaction.project(), type,
                                                   folder + (stem.empty() ? std::string(type_name) : stem));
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

Moves folder_moves(const Project& project, std::string_view from, std::string_view to) {
    Moves moves;
    for (const auto& [path, asset] : project.assets) {
        if (path.starts_with(from)) {
            moves[path] = std::string(to) + path.substr(from.size());
        }
    }
    return moves;
}

std::optional<Problem> folder_objection(const Session& session, const std::string& folder) {
    const std::string objection = path_objection(folder + "file");
    return objection.empty() ? disk_objection(session, folder) : Problem{objection};
}

Status move_assets(Session& session, std::string label, Moves moves) {
    std::erase_if(moves, [](const auto& move) { return move.first == move.second; });
    std::optional<Problem> objection = moves_objection(session.project(), moves);
    for (const auto& [from, to] : moves) {
        objection = objection ? objection : disk_objection(session, to);
    }
    if (objection) {
        return *objection;
    }
    session.edit(std::move(label), [&session, moves = std::move(moves)](Transaction& transaction) {
        // Opening a scene drops a selection of another's objects, so the selection is put back last.
        Selection selection = session.selection();
        std::vector<std::string> opened;
        for (const Type& type : types()) {
            if (const Asset* asset = session.opened(type.id); asset != nullptr && moves.contains(asset->path)) {
                opened.push_back(moves.at(asset->path));
            }
        }
        if (const Asset* graph = session.opened_graph()) {
            opened.push_back(following(moves)(graph->path).value_or(graph->path));
        }
        if (Status moved = move_assets(transaction, moves); !moved) {
            return moved;
        }
        for (const std::string& path : opened) {
            session.open(*transaction.project().find(path));
        }
        selection.asset = following(moves)(selection.asset).value_or(selection.asset);
        session.select(std::move(selection));
        return Status();
    });
    return {};
}

Status move_to_folder(Session& session, const Asset& asset, std::string_view folder) {
    return move_assets(session, "Move asset", {{asset.path, std::string(folder).append(file_name(asset.path))}});
}

void duplicate_asset(Session& session, std::string path) {
    session.edit("Duplicate asset", [&session, path = std::move(path)](Transaction& transaction) -> Status {
        const Asset* asset = transaction.project().find(path);
        if (asset == nullptr || !asset->damage.empty()) {
            return Problem{"the file cannot be copied until it is mended", path};
        }
        session.select({Selection::Of::asset, duplicate_asset(transaction, *asset)});
        return {};
    });
}

void delete_asset(Session& session, std::string path) {
    session.edit("Delete asset", [path = std::move(path)](Transaction& transaction) {
        delete_asset(transaction, path);
        return Status();
    });
}

void set_start_scene(Session& session, std::string path) {
    session.edit("Change start scene", [path = std::move(path)](Transaction& transaction) {
        set_asset_value(transaction, transaction.project().settings(), "start", path);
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
