#include "editor/actions/object_actions.h"
#include "editor/commands.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

bool with_objects(Session& session) {
    return session.can_edit() && session.selection().of == Selection::Of::objects;
}

/// One object is selected, and it can be given children.
bool with_parent(Session& session) {
    const Placed* object = only_selected_object(session);
    return session.can_edit() && object != nullptr && !object->is_content();
}

bool in_scene_tab(Session& session) {
    return session.tab() == Tab::scene && session.stage().holder() != nullptr;
}

void select_all(Workbench& bench) {
    const Stage& stage = bench.session.stage();
    Selection all{Selection::Of::objects, stage.holder()->path};
    for (const Placed& object : stage.outline().objects) {
        if (object.parent < 0) {
            all.ids.push_back(object.id);
        }
    }
    bench.session.select(std::move(all));
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Fit view", icon::fit, {ImGuiKey_F}, in_scene_tab, [](Workbench& bench) { bench.scene.wants_fit = true; }},

    {"Select all", icon::select_all, {with_ctrl | ImGuiKey_A}, in_scene_tab, select_all},
    {"Add collider", icon::collider, {}, with_parent,
     [](Workbench& bench) { add_collider(bench.session, bench.session.selection().ids[0]); }},
    {"New behavior", icon::behavior, {with_ctrl | ImGuiKey_B}, with_parent,
     [](Workbench& bench) { add_new_behavior(bench.session, bench.session.selection().ids[0]); }},
    {"Unparent", icon::unlink, {}, with_objects,
     [](Workbench& bench) { reparent_objects(bench.session, bench.session.selection().ids, {}); }},
    {"Remove", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_objects,
     [](Workbench& bench) { remove_selected_objects(bench.session); }},
});
// clang-format on

} // namespace

std::span<const Command> object_commands() {
    return table;
}

} // namespace pinwheel
