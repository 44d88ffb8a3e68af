#include "editor/actions/asset_actions.h"
#include "editor/commands.h"
#include "editor/ui/icons.h"

namespace pinwheel {
namespace {

bool with_asset(Session& session) {
    const Asset* asset = selected_asset(session);
    return asset != nullptr && !asset->is(TypeId::project);
}

bool with_openable_asset(Session& session) {
    return with_asset(session) && can_open(*selected_asset(session));
}

bool with_later_scene(Session& session) {
    const Asset* asset = selected_asset(session);
    return asset != nullptr && asset->is(TypeId::scene) && asset != session.project().start_scene();
}

template <Dialog Asked>
void open_dialog(Workbench& bench) {
    bench.dialog = Asked;
    bench.dialog_folder.clear();
}

// clang-format off
constexpr auto table = std::to_array<Command>({
    {"Open", icon::edit, {}, with_openable_asset,
     [](Workbench& bench) { open_asset(bench.session, *selected_asset(bench.session)); }},
    {"Start the game here", icon::star, {}, with_later_scene,
     [](Workbench& bench) { set_start_scene(bench.session, bench.session.selection().asset); }},
    {"Rename…", icon::rename, {ImGuiKey_F2}, with_asset, open_dialog<Dialog::rename_asset>},
    {"Move to folder…", icon::move_file, {}, with_asset, open_dialog<Dialog::move_asset>},
    {"Duplicate asset", icon::duplicate, {with_ctrl | ImGuiKey_D}, with_asset,
     [](Workbench& bench) { duplicate_asset(bench.session, bench.session.selection().asset); }},
    {"Delete…", icon::remove, {ImGuiKey_Delete, ImGuiKey_Backspace}, with_asset, open_dialog<Dialog::delete_asset>},
    {"New folder…", icon::new_folder, {}, always, open_dialog<Dialog::new_folder>},
    {"Unused files", icon::sweep, {}, always,
     [](Workbench& bench) { bench.assets.only_unused = !bench.assets.only_unused; }},
});
// clang-format on

} // namespace

std::span<const Command> asset_commands() {
    return table;
}

} // namespace pinwheel
