#include "editor/commands.h"
#include "editor/space/arrangement.h"
#include "editor/space/space_actions.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

bool in_space(Session& session) {
    return (session.tab() == Tab::scene || session.tab() == Tab::container) && session.stage().world().is_3d;
}

template <SpaceTool Tool>
void take(Workbench& bench) {
    bench.scene.space.tool = Tool;
}

template <QuickThing Thing>
void add(Workbench& bench) {
    add_quick_thing(bench, Thing);
}

void drop_to_ground(Workbench& bench) {
    const ShownWorld shown(bench.session);
    set_object_values(bench.session, "Drop to ground", Arrangement(shown, bench.session.selection()).dropped(shown));
    bench.session.end_gesture();
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Select tool", icon::pointer, {ImGuiKey_1}, in_space, take<SpaceTool::select>},
    {"Move tool", icon::move, {ImGuiKey_2}, in_space, take<SpaceTool::move>},
    {"Scale tool", icon::proportions, {ImGuiKey_3}, in_space, take<SpaceTool::scale>},
    {"Rotate tool", icon::spin, {ImGuiKey_4}, in_space, take<SpaceTool::rotate>},
    {"Drop to ground", icon::ground, {ImGuiKey_Space},
     [](Session& session) { return in_space(session) && session.selection().of == Selection::Of::objects; }, drop_to_ground},
    {"Add a box", icon::mesh, {}, in_space, add<QuickThing::box>},
    {"Add a ball", icon::sphere, {}, in_space, add<QuickThing::ball>},
    {"Add a cylinder", icon::cylinder, {}, in_space, add<QuickThing::cylinder>},
    {"Add a ramp", icon::ramp, {}, in_space, add<QuickThing::ramp>},
    {"Add a wall", icon::wall, {}, in_space, add<QuickThing::wall>},
    {"Add a zone", icon::flag, {}, in_space, add<QuickThing::zone>},
    {"Add a light", icon::lamp, {}, in_space, [](Workbench& bench) { add_in_space(bench, TypeId::light); }},
});
// clang-format on

} // namespace

std::span<const Command> space_commands() {
    return table;
}

} // namespace pinwheel
