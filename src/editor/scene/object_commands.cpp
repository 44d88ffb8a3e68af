#include "editor/actions/group_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/assets/import.h"
#include "editor/commands.h"
#include "editor/ui/icons.h"
#include "sim/spatial/places.h"

namespace pinwheel {
namespace {

using Fit = SceneTools::Fit;

bool with_objects(Session& session) {
    return session.selection().of == Selection::Of::objects;
}

/// One object is selected, and it can be given children.
bool with_parent(Session& session) {
    const std::optional<ShownObject> object = only_selected_object(session);
    return object && object->has_record();
}

/// What was selected last is a placed container, or a part of one.
bool with_instance(Session& session) {
    const std::optional<Placed> object =
        with_objects(session) ? session.stage().find(record_id(session.selection().ids.back())) : std::nullopt;
    return object && object->asset != nullptr && object->asset->is(TypeId::container);
}

bool with_base(Session& session) {
    const std::optional<ShownObject> object = only_selected_object(session);
    return object && object->placed.asset != nullptr;
}

bool with_holder(Session& session) {
    return session.stage().holder() != nullptr;
}

bool in_view(Session& session) {
    return (session.tab() == Tab::scene || session.tab() == Tab::container) && with_holder(session);
}

void select_all(Workbench& bench) {
    const ShownWorld shown(bench.session);
    std::vector<std::string> ids;
    for (Entity root = shown.world().roots.first; root; root = shown.world().get<Links>(root).next) {
        ids.push_back(shown.id_of(root));
    }
    bench.session.select(shown.selection_of(std::move(ids)));
}

bool copy(Workbench& bench) {
    const std::string text = copy_selected_objects(bench.session);
    if (text.empty()) {
        bench.session.console().notify("What the game has made cannot be copied.");
    } else {
        ImGui::SetClipboardText(text.c_str());
    }
    return !text.empty();
}

void cut(Workbench& bench) {
    if (copy(bench)) {
        remove_selected_objects(bench.session);
    }
}

void paste(Workbench& bench) {
    const char* text = ImGui::GetClipboardText();
    if (!paste_objects(bench.session, text != nullptr ? text : "", bench.scene.view.world_area()) &&
        !paste_picture(bench)) {
        bench.session.console().notify("The clipboard holds neither objects nor a picture.");
    }
}

template <bool SceneTools::* Switch>
void toggle(Workbench& bench) {
    bench.scene.*Switch = !(bench.scene.*Switch);
}

void toggle_snap(Workbench& bench) {
    bool& snaps = bench.session.stage().world().is_3d ? bench.scene.space.snap : bench.scene.snap;
    snaps = !snaps;
}

bool can_take_collider(Session& session) {
    return with_parent(session) && !is_in_3d(ShownWorld(session).world(), only_selected_object(session)->entity);
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Fit view", icon::fit, {ImGuiKey_F}, in_view, [](Workbench& bench) { bench.scene.fit = Fit::everything; }},
    {"Fit selection", icon::fit, {with_shift | ImGuiKey_F},
     [](Session& session) { return in_view(session) && with_objects(session); },
     [](Workbench& bench) { bench.scene.fit = Fit::selection; }},
    {"Grid", icon::grid, {ImGuiKey_G}, in_view, toggle<&SceneTools::grid>},
    {"Snap to grid", icon::snap, {with_shift | ImGuiKey_G}, in_view, toggle_snap},
    {"Preview animations", icon::preview, {}, in_view, toggle<&SceneTools::plays_animations>},
    {"Rules", icon::rule, {with_shift | ImGuiKey_R}, in_view, toggle<&SceneTools::shows_rules>},
    {"Expand all", icon::unfold, {}, with_holder, [](Workbench& bench) { bench.scene.tree.set_all_open(true); }},
    {"Collapse all", icon::fold, {}, with_holder, [](Workbench& bench) { bench.scene.tree.set_all_open(false); }},
    {"Select all", icon::select_all, {with_ctrl | ImGuiKey_A}, in_view, select_all},
    {"Select asset", icon::link, {}, with_base, [](Workbench& bench) {
         bench.session.select({Selection::Of::asset, only_selected_object(bench.session)->placed.asset->path});
     }},

    {"Add collider", icon::collider, {}, can_take_collider,
     [](Workbench& bench) { add_collider(bench.session, bench.session.selection().ids[0]); }},
    {"New behavior", icon::behavior, {with_ctrl | ImGuiKey_B}, with_parent,
     [](Workbench& bench) { add_new_behavior(bench.session, TypeId::behavior, bench.session.selection().ids[0]); }},
    {"New script", icon::script, {with_ctrl | with_shift | ImGuiKey_B}, with_parent,
     [](Workbench& bench) { add_new_behavior(bench.session, TypeId::script, bench.session.selection().ids[0]); }},
    {"Create container", icon::container, {with_ctrl | ImGuiKey_G}, with_objects,
     [](Workbench& bench) { create_container_from_selection(bench.session); }},
    {"Unpack container", icon::unpack, {with_ctrl | with_shift | ImGuiKey_G}, with_instance,
     [](Workbench& bench) { unpack_selected_containers(bench.session); }},
    {"Unparent", icon::unlink, {}, with_objects,
     [](Workbench& bench) { reparent_objects(bench.session, bench.session.selection().ids, {}); }},

    {"Cut", icon::cut, {with_ctrl | ImGuiKey_X}, with_objects, cut},
    {"Copy", icon::copy, {with_ctrl | ImGuiKey_C}, with_objects, [](Workbench& bench) { copy(bench); }},
    {"Paste", icon::paste, {with_ctrl | ImGuiKey_V},
     [](Session& session) { return session.tab() != Tab::behavior; }, paste},
    {"Duplicate", icon::duplicate, {with_ctrl | ImGuiKey_D}, with_objects,
     [](Workbench& bench) { duplicate_selected_objects(bench.session); }},
    {"Remove", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_objects,
     [](Workbench& bench) { remove_selected_objects(bench.session); }},
});
// clang-format on

} // namespace

std::span<const Command> object_commands() {
    return table;
}

} // namespace pinwheel
