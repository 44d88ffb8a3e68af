#include "editor/panels/command_palette.h"

#include "editor/actions/asset_actions.h"
#include "editor/commands.h"
#include "editor/ui/picker.h"
#include "editor/ui/widgets.h"

namespace pinwheel {

void draw_command_palette(Workbench& bench) {
    if (std::exchange(bench.wants_palette, false)) {
        ImGui::OpenPopup("palette");
    }
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x / 2, px(64)}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({px(520), 0}, {px(520), FLT_MAX});
    if (!ImGui::BeginPopup("palette", ImGuiWindowFlags_NoMove)) {
        return;
    }
    Session& session = bench.session;
    std::vector<Option> options;
    std::vector<const Command*> offered;
    for (const Command& item : commands()) {
        if (item.title != "Command palette" && item.available(session)) {
            offered.push_back(&item);
            options.push_back({std::string(item.title), std::string(item.title), item.symbol, shortcut_text(item)});
        }
    }
    for (const auto& [path, asset] : session.project().assets) {
        if (!asset.is(TypeId::project)) {
            options.push_back({path, path, icon_of(asset.type->id), std::string(asset.type->title)});
        }
    }
    const Option* chosen = nullptr;
    {
        const WidgetScope scope("Palette");
        chosen = pick_option(options, {}, "Find a command or an asset");
    }
    ImGui::EndPopup();
    if (chosen == nullptr) {
        return;
    }
    if (const auto index = static_cast<std::size_t>(chosen - options.data()); index < offered.size()) {
        offered[index]->run(bench);
    } else {
        session.select({Selection::Of::asset, chosen->value});
        open_asset(session, *session.project().find(chosen->value));
    }
}

} // namespace pinwheel
