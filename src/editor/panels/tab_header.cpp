#include "editor/panels/tab_header.h"

#include "base/files.h"
#include "editor/panels/command_widgets.h"

#include <fmt/core.h>

namespace pinwheel {

void draw_asset_picker(Session& session, const Asset& shown) {
    const std::string_view symbol = icon_of(shown.type->id);
    if (!begin_dropdown(fmt::format("Open {}", shown.type->name), shown.name(), symbol, px(160))) {
        return;
    }
    const std::string search = search_input("Search");
    bool any = false;
    for (const auto& [path, asset] : session.project().assets) {
        const std::string folder = path.substr(0, path.size() - file_name(path).size());
        if (asset.type != shown.type || !matches_search(folder + std::string(asset.name()), search)) {
            continue;
        }
        const bool entered = !std::exchange(any, true) && !search.empty() && ImGui::IsKeyPressed(ImGuiKey_Enter);
        push_id(path);
        if (menu_item({asset.name(), symbol, folder, true, &asset == &shown}) || entered) {
            session.select({Selection::Of::asset, path});
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
    if (!any) {
        draw_label("Nothing matches", theme::muted);
    }
    ImGui::EndPopup();
}

void draw_picker_and_fit(Session& session, const Asset& shown, PictureView& view) {
    draw_asset_picker(session, shown);
    ImGui::SameLine();
    const bool pressed = !ImGui::IsAnyItemActive() && !is_any_popup_open() && ImGui::IsKeyChordPressed(ImGuiKey_F);
    if (button("Fit", icon::fit, ButtonStyle::flat) || pressed) {
        view.fit();
    }
    tooltip("Show the whole picture. The wheel zooms, and the middle button pans.", "F");
}

void draw_header_note(std::string_view text) {
    const Rect rest{{item_rect().max.x + px(theme::gap), item_rect().min.y},
                    {remaining_rect().max.x - px(4), item_rect().max.y}};
    if (rest.size().x >= text_width(text)) {
        paint_text(rest, text, theme::muted, 1);
        name_area(text, rest);
    }
}

bool draw_invitation(TypeId type, std::string_view title, std::string_view advice, std::string_view action) {
    const Rect area = remaining_rect();
    draw_empty_state(area, icon_of(type), title, advice);
    const float width = button_width(action, icon::add);
    ImGui::SetCursorScreenPos(to_imgui(Vec2{area.center().x - width / 2, ImGui::GetCursorScreenPos().y + px(8)}));
    return button(action, icon::add, ButtonStyle::primary);
}

} // namespace pinwheel
