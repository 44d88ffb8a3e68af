#include "agent/tools/play_log.h"
#include "editor/graph/graph_picture.h"
#include "model/edit/asset_edits.h"
#include "player/report.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::agent {
namespace {

ToolReply list_files(const Opened& opened) {
    ToolReply reply;
    const Asset& settings = opened.project.settings();
    reply.add(fmt::format("The project {} starts in {}. Its files, with their bytes:",
                          in_quotes(settings.value("name").text()), settings.value("start").text()));
    Problems ignored;
    for (const std::string& path : opened.folder.list("", true, ignored)) {
        reply.add(fmt::format("{} {}", path, opened.folder.info(path).size));
    }
    return reply;
}

/// The object's line in a tree.
std::string outline_line(const LiveScene& scene, Entity object) {
    const World& world = scene.world();
    const Identity& identity = world.get<Identity>(object);
    std::string line;
    for (Entity above = world.get<Links>(object).parent; above; above = world.get<Links>(above).parent) {
        line += ' ';
    }
    const std::string_view asset = world.symbols.text(identity.asset);
    line += fmt::format("{} {}: {}", scene.id_of(object), in_quotes(world.symbols.text(identity.name)),
                        asset.empty() ? type_info(world.get<Presence>(object).type).name : asset);
    for (const std::string_view tag : tags_of(world, object)) {
        line.append(" #").append(tag);
    }
    return line + (world.get<Presence>(object).enabled ? "" : ", off");
}

Status add_values(const LiveScene& scene, std::string_view wanted, ToolReply& reply) {
    const Entity by_id = scene.find(wanted);
    const std::vector<Entity> objects = by_id ? std::vector{by_id} : objects_called(scene.world(), wanted);
    if (objects.empty()) {
        return Problem{"no object has the id, name or tag " + in_quotes(wanted)};
    }
    for (const Entity object : objects) {
        Json values = probe_of(scene.world(), object);
        values.erase("f");
        reply.add(outline_line(scene, object));
        reply.add(json_line(values));
        each_child(scene.world(), object, [&](Entity child) { reply.add(outline_line(scene, child)); });
    }
    return {};
}

Result<ToolReply> look_into(const LiveScene& scene, const Json& arguments, ToolReply reply) {
    if (const Json* object = arguments.find("object")) {
        if (const Status found = add_values(scene, object->text(), reply); !found) {
            return found.problem();
        }
    } else if (arguments.find("game") != nullptr) {
        each_object(scene.world(), {}, [&](Entity each) { reply.add(outline_line(scene, each)); });
    }
    if (arguments["picture"].boolean()) {
        reply.show(picture_of(scene.world()));
    }
    return reply;
}

/// The scene or container before its first tick.
Result<ToolReply> look_into(Project project, const Asset& holder, const Json& arguments) {
    if (!holder.damage.empty()) {
        return holder.damage.front();
    }
    Asset scene = holder;
    scene.type = &type_info(TypeId::scene);
    scene.path = holder.is(TypeId::scene) ? holder.path : project.unused_path(holder.stem(), "scene.json");
    const std::string path = project.put(std::move(scene)).path;
    Game game(project, 1, VmMode::fastest, Systems::all, path);
    return look_into(LiveScene(game), arguments, {holder.path + ", before its first tick:\n"});
}

Result<ToolReply> draw_asset(const Opened& opened, const Asset& asset) {
    ToolReply reply{asset.path};
    if (asset.is_graph()) {
        reply.show(take_graph_picture(opened.project, asset));
        return reply;
    }
    const Result<Opened> alone =
        asset.is(TypeId::texture) || asset.is(TypeId::model)
            ? open_path(join_path(opened.folder.root(), asset.path))
            : Problem{"this kind of file has no picture; expected a scene, container, graph, texture or model",
                      asset.path};
    if (!alone) {
        return alone.problem();
    }
    reply.show(picture_of(Game(alone->project, 1).world()));
    return reply;
}

Result<ToolReply> look_at_file(const Opened& opened, const std::string& path, const Json& arguments) {
    if (std::string objection = path_objection(path); !objection.empty()) {
        return Problem{std::move(objection)};
    }
    const Result<std::string> text = opened.folder.read(path);
    if (!text) {
        return Problem{text.problem().message +
                           hint(path, names_of(opened.project.assets,
                                               [](const auto& entry) -> const std::string& { return entry.first; })),
                       path};
    }
    const Asset* asset = opened.project.find(path);
    const bool wants_object = arguments.find("object") != nullptr;
    if (!wants_object && !arguments["picture"].boolean()) {
        const bool is_text = text->find('\0') == std::string::npos && (asset == nullptr || !asset->media);
        ToolReply reply;
        reply.add(is_text ? std::string_view(*text).substr(0, text->size() - (text->ends_with('\n') ? 1 : 0))
                          : std::string_view("This file is no text."));
        return reply;
    }
    if (asset != nullptr && asset->type->holds(Section::objects)) {
        return look_into(opened.project, *asset, arguments);
    }
    return asset == nullptr || wants_object ? Problem{"expected a scene or a container", path}
                                            : draw_asset(opened, *asset);
}

} // namespace

Result<ToolReply> inspect_tool(Toolbox& box, const Json& arguments) {
    if (const Json* handle = arguments.find("game")) {
        Result<HeldGame*> game = arguments.find("path") == nullptr ? box.games.find(handle->text())
                                                                   : Problem{R"(expected "path" or "game", not both)"};
        if (!game) {
            return game.problem();
        }
        const LiveScene& scene = (*game)->recording().scene();
        return look_into(scene, arguments, {standing_of(scene.world()) + '\n'});
    }
    const Result<Opened> opened = box.open();
    if (!opened) {
        return opened.problem();
    }
    if (arguments.members().empty()) {
        return list_files(*opened);
    }
    const Asset* start = opened->project.start_scene();
    return look_at_file(*opened, std::string(arguments["path"].text(start != nullptr ? start->path : "")), arguments);
}

} // namespace pinwheel::agent
