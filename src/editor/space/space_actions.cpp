#include "editor/space/space_actions.h"

#include "editor/actions/holder_edit.h"
#include "editor/actions/object_actions.h"
#include "editor/space/arrangement.h"
#include "model/edit/object_edits.h"
#include "model/schema/scenery_types.h"
#include "scenery/models.h"
#include "sim/lifecycle.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

struct QuickRecipe {
    std::string_view name;
    std::string_view tag;
    double height;
    std::string_view props;
};

// clang-format off
constexpr auto recipes = std::to_array<QuickRecipe>({
    {"box", "prop", 1, R"({"color": "#d9a066"})"},
    {"ball", "item", 1, R"({"shape": "sphere", "color": "#ffcb3c"})"},
    {"cylinder", "prop", 1, R"({"shape": "cylinder", "color": "#8fb8d8"})"},
    {"ramp", "wall", 1.5, R"({"shape": "ramp", "width": 3, "height": 1.5, "depth": 4, "color": "#b8b2a6"})"},
    {"wall", "wall", 3, R"({"width": 6, "height": 3, "color": "#a3a3ad"})"},
    {"zone", "zone", 3, R"({"width": 3, "height": 3, "depth": 3, "color": "#ffffff00", "collision": "trigger"})"},
});
// clang-format on

Json position_over(Vec3 spot, double height, double step) {
    return to_json({in_steps_of(spot.x, step), in_steps_of(spot.y + height, 0.001), in_steps_of(spot.z, step)});
}

Vec3 middle_of_view(Workbench& bench) {
    const SpaceView& view = bench.scene.space.view;
    return Feeler(ShownWorld(bench.session).world()).spot_at(view, view.area.center());
}

/// `child` is null, or a record to go below it.
void add_record(Session& session, std::string name, Json record, Json child = {}) {
    const std::string label = "Add " + name;
    const auto add = [&session, name = std::move(name), record = std::move(record), child = std::move(child)](
                         Transaction& transaction, const ShownWorld& shown, const Asset& holder) {
        const std::string id = add_object(transaction, holder, name, record);
        if (Json below = child; !below.is_null()) {
            below.set("parent", id);
            add_object(transaction, holder, child["type"].text(), std::move(below));
        }
        session.select(shown.selection_of({id}));
        return Status();
    };
    session.edit(label, in_open_holder(session, add));
}

/// As it was made, unless that was in some other unit than metres.
Vec3 size_for(const Project& project, const Asset& asset) {
    const std::shared_ptr<const Model> model = Models().of(project, asset.path);
    const Vec3 size = model ? shape_of(*model).bounds.size() : Vec3{1, 1, 1};
    const double largest = std::max({size.x, size.y, size.z, 1e-9});
    const Vec3 fitting = largest < 0.1 || largest > 40 ? size * (2 / largest) : size;
    const auto up = [](double side) { return std::max(std::ceil(side * 100 - 1e-3) / 100, 0.01); };
    return {up(fitting.x), up(fitting.y), up(fitting.z)};
}

} // namespace

void add_quick_thing(Workbench& bench, QuickThing thing) {
    const QuickRecipe& recipe = recipes[static_cast<std::size_t>(thing)];
    add_record(
        bench.session, std::string(recipe.name),
        Json::object({{"type", "mesh"},
                      {"pos", position_over(middle_of_view(bench), recipe.height / 2, bench.scene.space.step())},
                      {"tags", Json::array({recipe.tag})},
                      {"props", *parse_json(recipe.props, {})}}),
        thing == QuickThing::zone
            ? Json::object({{"type", "rule"}, {"props", Json::object({{"other", ""}, {"action", "next_level"}})}})
            : Json());
}

void add_in_space(Workbench& bench, TypeId type) {
    const std::string name(type_info(type).name);
    const SpaceTools& tools = bench.scene.space;
    Json record = Json::object({{"type", name}});
    if (type == TypeId::camera) {
        record.set("pos", position_over(tools.view.place().origin, 0, 0.01));
        record.set("rot_x", std::round(tools.view.pitch));
        record.set("rot_y", std::round(std::remainder(tools.view.heading, 360)) + 0.0);
    } else if (type == TypeId::layer) {
        record.set("props", Json::object({{"anchor", "center"}}));
    } else if (type != TypeId::environment && type != TypeId::terrain) {
        const double height = type == TypeId::light ? 2 : type == TypeId::text ? 1 : type == TypeId::group ? 0 : 0.5;
        record.set("pos", position_over(middle_of_view(bench), height, tools.step()));
    }
    add_record(bench.session, name, std::move(record));
}

void drop_asset_in_space(Session& session, std::string path, Vec3 spot, std::string parent) {
    const Project& project = session.project();
    const Asset* asset = project.find(path);
    if (asset != nullptr && asset->is(TypeId::model)) {
        const Vec3 size = size_for(project, *asset);
        add_record(session, std::string(asset->name()),
                   Json::object({{"type", "mesh"},
                                 {"parent", parent},
                                 {"pos", position_over(spot, size.y / 2, 0.001)},
                                 {"props", Json::object({{"shape", "model"},
                                                         {"model", path},
                                                         {"width", size.x},
                                                         {"height", size.y},
                                                         {"depth", size.z}})}}));
        return;
    }
    double height = asset != nullptr && is_wanted(*asset->type, any_picture)
                        ? drop_footprint(project, *asset).max.y / pixels_a_metre
                        : 0;
    if (asset != nullptr && asset->is_3d() && placed_type(*asset->type) != nullptr) {
        World world(project);
        load_scene(world, holder_of_one(*asset));
        height = -bounds_in_3d(world, world.roots.first).min.y;
    }
    Json position = position_over(spot, parent.empty() ? height : 0, 0.001);
    place_asset(session, std::move(path), std::move(position), std::move(parent));
}

} // namespace pinwheel
