#include "editor/commands.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/ui/icons.h"
#include "player/screen/live_play.h"

namespace pinwheel {
namespace {

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;

bool always(Session& /*session*/) {
    return true;
}

template <PlayState State>
bool while_in(Session& session) {
    return session.play_state() == State;
}

constexpr auto editing = while_in<PlayState::editing>;

bool with_objects(Session& session) {
    return session.can_edit() && session.selection().of == Selection::Of::objects;
}

/// One object is selected, and it can be given children.
bool with_parent(Session& session) {
    const Placed* object = only_selected_object(session);
    return session.can_edit() && object != nullptr && !object->is_content();
}

bool with_deletable_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    return session.can_edit() && asset != nullptr && !asset->is(TypeId::project);
}

bool with_openable_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    return asset != nullptr && can_open(*asset) && (session.can_edit() || asset->is(TypeId::behavior));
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
    {"Undo", icon::undo, {ctrl | ImGuiKey_Z},
     [](Session& session) { return session.can_edit() && session.history().can_undo(); },
     [](Workbench& bench) { bench.session.undo(); }},
    {"Redo", icon::redo, {ctrl | shift | ImGuiKey_Z, ctrl | ImGuiKey_Y},
     [](Session& session) { return session.can_edit() && session.history().can_redo(); },
     [](Workbench& bench) { bench.session.redo(); }},

    {"Play", icon::play, {ctrl | ImGuiKey_Enter}, editing, [](Workbench& bench) { bench.session.play(); }},
    {"Pause", icon::pause, {ctrl | ImGuiKey_Enter}, while_in<PlayState::playing>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(true); }},
    {"Resume", icon::play, {ctrl | ImGuiKey_Enter}, while_in<PlayState::paused>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(false); }},
    {"Stop", icon::stop, {ImGuiKey_Escape}, [](Session& session) { return !session.can_edit(); },
     [](Workbench& bench) { bench.session.stop(); }},

    {"Scene", icon::scene, {ctrl | ImGuiKey_1}, always, [](Workbench& bench) { bench.session.show(Tab::scene); }},
    {"Game", icon::game, {ctrl | ImGuiKey_2}, always, [](Workbench& bench) { bench.session.show(Tab::game); }},
    {"Behavior", icon::behavior, {ctrl | ImGuiKey_3}, always,
     [](Workbench& bench) { bench.session.show(Tab::behavior); }},
    {"Fit view", icon::fit, {ImGuiKey_F}, in_scene_tab, [](Workbench& bench) { bench.wants_fit = true; }},

    {"Select all", icon::select_all, {ctrl | ImGuiKey_A}, in_scene_tab, select_all},
    {"Add collider", icon::collider, {}, with_parent,
     [](Workbench& bench) { add_collider(bench.session, bench.session.selection().ids[0]); }},
    {"New behavior", icon::behavior, {ctrl | ImGuiKey_B}, with_parent,
     [](Workbench& bench) { add_new_behavior(bench.session, bench.session.selection().ids[0]); }},
    {"Unparent", icon::unlink, {}, with_objects,
     [](Workbench& bench) { reparent_objects(bench.session, bench.session.selection().ids, {}); }},
    {"Remove", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_objects,
     [](Workbench& bench) { remove_selected_objects(bench.session); }},

    {"Import picture…", icon::import_file, {ctrl | ImGuiKey_I}, editing,
     [](Workbench& bench) { bench.dialog = Dialog::import_picture; }},
    {"Open", icon::edit, {}, with_openable_asset,
     [](Workbench& bench) { open_asset(bench.session, *selected_asset(bench.session)); }},
    {"Delete…", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_deletable_asset,
     [](Workbench& bench) { bench.dialog = Dialog::delete_asset; }},

    {"Project settings", icon::settings, {}, always,
     [](Workbench& bench) { bench.session.select({Selection::Of::asset, std::string(project_file)}); }},
    {"Save now", icon::save, {ctrl | ImGuiKey_S}, always, [](Workbench& bench) { bench.session.save_soon(); }},
    {"Close project", icon::home, {}, always, [](Workbench& bench) { bench.departure = Departure::to_start_page; }},
    {"Quit", icon::quit, {ctrl | ImGuiKey_Q}, always, [](Workbench& bench) { bench.departure = Departure::quit; }},
});
// clang-format on

} // namespace

std::span<const Command> commands() {
    return table;
}

const Command& command(std::string_view title) {
    const auto* found = std::ranges::find(table, title, &Command::title);
    PINWHEEL_ASSERT(found != table.end());
    return *found;
}

std::string shortcut_text(const Command& command) {
    const ImGuiKeyChord chord = command.shortcuts.front();
    if (chord == 0) {
        return {};
    }
    return std::string((chord & ctrl) != 0 ? "Ctrl+" : "") + ((chord & shift) != 0 ? "Shift+" : "") +
           ImGui::GetKeyName(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_));
}

} // namespace pinwheel
