#include "editor/commands.h"

#include "editor/actions/asset_actions.h"
#include "editor/ui/icons.h"
#include "player/screen/live_play.h"

namespace pinwheel {
namespace {

bool always(Session& /*session*/) {
    return true;
}

template <PlayState State>
bool while_in(Session& session) {
    return session.play_state() == State;
}

constexpr auto editing = while_in<PlayState::editing>;

bool with_deletable_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    return session.can_edit() && asset != nullptr && !asset->is(TypeId::project);
}

bool with_openable_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    return asset != nullptr && can_open(*asset) && (session.can_edit() || asset->is(TypeId::behavior));
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Undo", icon::undo, {with_ctrl | ImGuiKey_Z},
     [](Session& session) { return session.can_edit() && session.history().can_undo(); },
     [](Workbench& bench) { bench.session.undo(); }},
    {"Redo", icon::redo, {with_ctrl | with_shift | ImGuiKey_Z, with_ctrl | ImGuiKey_Y},
     [](Session& session) { return session.can_edit() && session.history().can_redo(); },
     [](Workbench& bench) { bench.session.redo(); }},

    {"Play", icon::play, {with_ctrl | ImGuiKey_Enter}, editing, [](Workbench& bench) { bench.session.play(); }},
    {"Pause", icon::pause, {with_ctrl | ImGuiKey_Enter}, while_in<PlayState::playing>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(true); }},
    {"Resume", icon::play, {with_ctrl | ImGuiKey_Enter}, while_in<PlayState::paused>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(false); }},
    {"Stop", icon::stop, {ImGuiKey_Escape}, [](Session& session) { return !session.can_edit(); },
     [](Workbench& bench) { bench.session.stop(); }},

    {"Scene", icon::scene, {with_ctrl | ImGuiKey_1}, always, [](Workbench& bench) { bench.session.show(Tab::scene); }},
    {"Game", icon::game, {with_ctrl | ImGuiKey_2}, always, [](Workbench& bench) { bench.session.show(Tab::game); }},
    {"Behavior", icon::behavior, {with_ctrl | ImGuiKey_3}, always,
     [](Workbench& bench) { bench.session.show(Tab::behavior); }},

    {"Open", icon::edit, {}, with_openable_asset,
     [](Workbench& bench) { open_asset(bench.session, *selected_asset(bench.session)); }},
    {"Delete…", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_deletable_asset,
     [](Workbench& bench) { bench.dialog = Dialog::delete_asset; }},

    {"Project settings", icon::settings, {}, always,
     [](Workbench& bench) { bench.session.select({Selection::Of::asset, std::string(project_file)}); }},
    {"Save now", icon::save, {with_ctrl | ImGuiKey_S}, always, [](Workbench& bench) { bench.session.save_soon(); }},
    {"Close project", icon::home, {}, always, [](Workbench& bench) { bench.departure = Departure::to_start_page; }},
    {"Quit", icon::quit, {with_ctrl | ImGuiKey_Q}, always, [](Workbench& bench) { bench.departure = Departure::quit; }},
});
// clang-format on

} // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> joined(table.begin(), table.end());
        for (const std::span<const Command> more : {object_commands(), picture_commands()}) {
            joined.insert(joined.end(), more.begin(), more.end());
        }
        return joined;
    }();
    return all;
}

const Command& command(std::string_view title) {
    const auto found = std::ranges::find(commands(), title, &Command::title);
    PINWHEEL_ASSERT(found != commands().end());
    return *found;
}

std::string shortcut_text(const Command& command) {
    const ImGuiKeyChord chord = command.shortcuts.front();
    if (chord == 0) {
        return {};
    }
    return std::string((chord & with_ctrl) != 0 ? "Ctrl+" : "") + ((chord & with_shift) != 0 ? "Shift+" : "") +
           ImGui::GetKeyName(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_));
}

} // namespace pinwheel
