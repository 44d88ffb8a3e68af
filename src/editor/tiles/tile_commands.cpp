#include "editor/commands.h"
#include "editor/tiles/tile_actions.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

bool with_map(Session& session) {
    return (session.tab() == Tab::scene || session.tab() == Tab::container) &&
           session.selection().of == Selection::Of::objects &&
           selected_tile_map(ShownWorld(session), session.selection());
}

template <TileTool Tool>
void take(Workbench& bench) {
    bench.scene.tiles.tool = Tool;
}

template <TileStamp (TileStamp::*Change)() const>
void change_stamp(Workbench& bench) {
    bench.scene.tiles.stamp = (bench.scene.tiles.stamp.*Change)();
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Add tile map", icon::add, {}, [](Session& session) { return session.stage().holder() != nullptr; },
     [](Workbench& bench) { add_tile_map(bench.session, bench.scene.tiles); }},
    {"Stop painting", icon::pointer, {ImGuiKey_V}, with_map, take<TileTool::none>},
    {"Brush", icon::brush, {ImGuiKey_B}, with_map, take<TileTool::brush>},
    {"Rectangle", icon::rectangle, {ImGuiKey_R}, with_map, take<TileTool::rectangle>},
    {"Fill", icon::bucket, {ImGuiKey_U}, with_map, take<TileTool::fill>},
    {"Eraser", icon::eraser, {ImGuiKey_E}, with_map, take<TileTool::erase>},
    {"Pick tiles", icon::dropper, {ImGuiKey_I}, with_map, take<TileTool::pick>},
    {"Mirror tiles", icon::mirror, {ImGuiKey_X}, with_map, change_stamp<&TileStamp::mirrored>},
    {"Flip tiles", icon::unfold, {ImGuiKey_Y}, with_map, change_stamp<&TileStamp::flipped>},
    {"Turn tiles", icon::spin, {ImGuiKey_Z}, with_map, change_stamp<&TileStamp::turned>},
    {"Auto-tile", icon::tilemap, {}, with_map,
     [](Workbench& bench) { bench.scene.tiles.auto_tiles = !bench.scene.tiles.auto_tiles; }},
});
// clang-format on

} // namespace

std::span<const Command> tile_commands() {
    return table;
}

} // namespace pinwheel
