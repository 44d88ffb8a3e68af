#include "editor/ui/dialog_parts.h"

namespace pinwheel {

void draw_dialog_title(std::string_view title) {
    const UserWords words;
    draw_label(title, theme::text, FontRole::strong);
}

void draw_first_input(std::string_view label, std::string& text, const char* hint, float width) {
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(width > 0 ? width : ImGui::GetContentRegionAvail().x);
    text_input(label, text, hint, ImGuiInputTextFlags_AutoSelectAll);
}

Answer draw_answers(std::string_view yes, bool by_click_only) {
    ImGui::Dummy({0, 0});
    align_right(button_width("Cancel") + ImGui::GetStyle().ItemSpacing.x + button_width(yes));
    const bool cancelled = button("Cancel");
    ImGui::SameLine();
    // The Enter that chose a command is not yet an answer to the dialog that it opens.
    const bool entered = !by_click_only && !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    const bool agreed = button(yes, {}, ButtonStyle::primary) || entered;
    return agreed ? Answer::yes : cancelled ? Answer::cancel : Answer::none;
}

Answer draw_close_button() {
    ImGui::Dummy({0, 0});
    align_right(button_width("Close"));
    return button("Close") ? Answer::cancel : Answer::none;
}

} // namespace pinwheel
