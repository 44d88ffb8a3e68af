#include "editor/commands.h"

#include "editor/ui/icons.h"
#include "player/private_files.h"
#include "player/screen/live_play.h"

#include <algorithm>

namespace pinwheel {
namespace {

template <PlayState State>
bool while_in(Session& session) {
    return session.play_state() == State;
}

constexpr auto editing = while_in<PlayState::editing>;

bool has_ticks(Session& session) {
    return !editing(session) && session.live_play()->recording().frame() > 0;
}

/// Down to an eighth, and then back to full speed.
void slow_down(Workbench& bench) {
    LivePlay& play = *bench.session.live_play();
    play.set_speed(play.speed() > 0.125 ? play.speed() / 2 : 1);
}

void begin_keeping_test(Workbench& bench) {
    bench.session.live_play()->set_paused(true);
    bench.dialog = Dialog::keep_test;
}

template <Tab Shown>
void show(Workbench& bench) {
    bench.session.show(Shown);
}

void step_scale(Workbench& bench, int step) {
    const auto& scales = Appearance::scales;
    const auto next = std::ranges::find(scales, std::min(bench.appearance.scale, bench.largest_scale)) - scales.begin();
    const double scale = scales[std::clamp<std::ptrdiff_t>(next + step, 0, std::ssize(scales) - 1)];
    if (scale > bench.largest_scale) {
        bench.session.console().notify("A larger interface needs a larger window.");
    } else {
        bench.appearance.scale = scale;
    }
}

/// Whether all that there is to see was made by logic.
bool is_built_by_logic(const World& world) {
    constexpr std::array seen = {TypeId::mesh, TypeId::sprite, TypeId::shape, TypeId::tilemap};
    std::array<bool, 2> has{};
    world.entities.each<const Presence>([&](Entity, const Presence& presence) {
        has[presence.spawned ? 1 : 0] |= std::ranges::count(seen, presence.type) > 0;
    });
    return has[1] && !has[0];
}

void play_or_edit(Workbench& bench) {
    Session& session = bench.session;
    if (editing(session)) {
        session.play();
    } else if (session.tab() != Tab::game) {
        session.live_play()->set_paused(false);
        session.show(Tab::game);
    } else if (has_ticks(session) && is_built_by_logic(session.live_play()->game().world())) {
        // Stopped, there would be nothing to look at.
        session.seek(1);
        session.show(Tab::scene);
    } else {
        session.stop();
        session.show(Tab::scene);
    }
}

void save_console(Workbench& bench) {
    Console& console = bench.session.console();
    std::string text;
    for (const ConsoleLine& line : console.lines()) {
        text += line.source == ConsoleLine::Source::problem ? describe(line.content) : line.content.message;
        text += line.count > 1 ? " (" + std::to_string(line.count) + " times)\n" : "\n";
    }
    if (bench.desktop.storage() != nullptr) {
        ImGui::SetClipboardText(text.c_str());
        console.notify("The log is on the clipboard.");
    } else if (const Result<std::string> path = save_log(bench.session.folder(), text)) {
        console.notify("The log is in " + *path);
    } else {
        console.report(path.problem());
    }
}

void toggle_chat(Workbench& bench) {
    bench.shows_chat = bench.has_assistant && !bench.shows_chat;
    if (!bench.has_assistant) {
        bench.session.console().notify("The chat is in the desktop's editor, since a page cannot start an agent.");
    }
}

void leave_for_start_page(Workbench& bench) {
    bench.departure = Departure::to_start_page;
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Undo", icon::undo, {with_ctrl | ImGuiKey_Z},
     [](Session& session) { return session.history().can_undo(); },
     [](Workbench& bench) { bench.session.undo(); }},
    {"Redo", icon::redo, {with_ctrl | with_shift | ImGuiKey_Z, with_ctrl | ImGuiKey_Y},
     [](Session& session) { return session.history().can_redo(); },
     [](Workbench& bench) { bench.session.redo(); }},

    {"Play", icon::play, {with_ctrl | ImGuiKey_Enter}, editing, [](Workbench& bench) { bench.session.play(); }},
    {"Pause", icon::pause, {with_ctrl | ImGuiKey_Enter}, while_in<PlayState::playing>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(true); }},
    {"Resume", icon::play, {with_ctrl | ImGuiKey_Enter}, while_in<PlayState::paused>,
     [](Workbench& bench) { bench.session.live_play()->set_paused(false); }},
    {"Step", icon::next, {ImGuiKey_F10}, while_in<PlayState::paused>,
     [](Workbench& bench) { bench.session.live_play()->step(); }},
    {"Step back", icon::previous, {with_shift | ImGuiKey_F10}, has_ticks,
     [](Workbench& bench) { bench.session.seek(bench.session.live_play()->recording().frame() - 1); }},
    {"Slow motion", icon::slow, {ImGuiKey_F8}, [](Session& session) { return !editing(session); }, slow_down},
    {"Replay with my change", icon::replay, {with_ctrl | ImGuiKey_R},
     [](Session& session) { return has_ticks(session) && session.live_play()->recording().has_edits(); },
     [](Workbench& bench) { bench.session.replay_with_changes(); }},
    {"Keep as test…", icon::test, {}, has_ticks, begin_keeping_test},
    {"Forget saved game", icon::sweep, {}, editing, [](Workbench& bench) { bench.session.forget_saved_game(); }},
    {"Stop", icon::stop, {ImGuiKey_Escape}, [](Session& session) { return !editing(session); },
     [](Workbench& bench) { bench.session.stop(); }},

    {"Play or edit", icon::game, {}, always, play_or_edit},
    {"Save the log", icon::save, {ImGuiKey_F2},
     [](Session& session) { return session.selection().of != Selection::Of::asset; }, save_console},
    {"Scene", icon::scene, {with_ctrl | ImGuiKey_1}, always, show<Tab::scene>},
    {"Game", icon::game, {with_ctrl | ImGuiKey_2}, always, show<Tab::game>},
    {"Behavior", icon::behavior, {with_ctrl | ImGuiKey_3}, always, show<Tab::behavior>},
    {"Container", icon::container, {with_ctrl | ImGuiKey_4}, always, show<Tab::container>},
    {"Texture", icon::picture, {with_ctrl | ImGuiKey_5}, always, show<Tab::texture>},
    {"Animation", icon::animation, {with_ctrl | ImGuiKey_6}, always, show<Tab::animation>},
    {"List", icon::list, {with_ctrl | ImGuiKey_7}, always, show<Tab::list>},
    {"Script", icon::script, {with_ctrl | ImGuiKey_8}, always, show<Tab::script>},
    {"Profiler", icon::timer, {with_ctrl | ImGuiKey_F3, with_ctrl | ImGuiKey_9}, always, show<Tab::profiler>},

    {"Chat", icon::chat, {with_ctrl | ImGuiKey_J}, always, toggle_chat},
    {"Command palette", icon::search, {with_ctrl | ImGuiKey_K, with_ctrl | with_shift | ImGuiKey_P}, always,
     [](Workbench& bench) { bench.wants_palette = true; }},
    {"Light theme", icon::light, {}, always, [](Workbench& bench) { bench.appearance.look = Look::light; }},
    {"Dark theme", icon::dark, {}, always, [](Workbench& bench) { bench.appearance.look = Look::dark; }},
    {"Larger interface", icon::zoom_in, {with_ctrl | ImGuiKey_Equal, with_ctrl | with_shift | ImGuiKey_Equal}, always,
     [](Workbench& bench) { step_scale(bench, 1); }},
    {"Smaller interface", icon::zoom_out, {with_ctrl | ImGuiKey_Minus}, always,
     [](Workbench& bench) { step_scale(bench, -1); }},
    {"Reset interface size", icon::reset, {with_ctrl | ImGuiKey_0}, always,
     [](Workbench& bench) { bench.appearance.scale = 1; }},
    {"Reset panel layout", icon::grid, {}, always, [](Workbench& bench) { bench.wants_default_layout = true; }},

    {"New project…", icon::add, {}, always, leave_for_start_page},
    {"Rename project", icon::rename, {}, always, [](Workbench& bench) { bench.wants_project_name = true; }},
    {"Project settings", icon::settings, {}, always,
     [](Workbench& bench) { bench.session.select({Selection::Of::asset, std::string(project_file)}); }},
    {"Input actions", icon::game, {}, always,
     [](Workbench& bench) { bench.session.select({Selection::Of::asset, std::string(project_file)}); }},
    {"Save now", icon::save, {with_ctrl | ImGuiKey_S}, always, [](Workbench& bench) { bench.session.save_soon(); }},
    {"Export…", icon::share, {with_ctrl | ImGuiKey_E}, always,
     [](Workbench& bench) { bench.dialog = Dialog::export_game; }},
    {"Close project", icon::home, {}, always, leave_for_start_page},
    {"Delete this project…", icon::remove, {}, editing, [](Workbench& bench) { bench.dialog = Dialog::delete_project; }},
    {"Quit", icon::quit, {with_ctrl | ImGuiKey_Q}, always, [](Workbench& bench) { bench.departure = Departure::quit; }},
});
// clang-format on

} // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> joined(table.begin(), table.end());
        for (const std::span<const Command> more :
             {asset_commands(), object_commands(), picture_commands(), space_commands(), tile_commands()}) {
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
    return shortcut_text(command.shortcuts.front());
}

std::string shortcut_text(ImGuiKeyChord chord) {
    if (chord == 0) {
        return {};
    }
    const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
    return std::string((chord & with_ctrl) != 0 ? "Ctrl+" : "") + ((chord & with_shift) != 0 ? "Shift+" : "") +
           (key == ImGuiKey_Equal   ? "+"
            : key == ImGuiKey_Minus ? "-"
                                    : ImGui::GetKeyName(key));
}

} // namespace pinwheel
