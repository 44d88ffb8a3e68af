#include "editor/pictures/fit_button.h"

#include "editor/pictures/picture_size.h"
#include "editor/ui/widgets.h"

namespace pinwheel {

bool offers_fit(const Project& project, std::string_view texture, Vec2 size, bool for_width) {
    return !fit_offers(project, texture, size, for_width).empty();
}

std::optional<Vec2> draw_fit_button(const Project& project, std::string_view texture, Vec2 size, bool for_width) {
    const std::vector<FitOffer> offers = fit_offers(project, texture, size, for_width);
    if (offers.empty()) {
        return std::nullopt;
    }
    const std::string_view symbol = for_width ? icon::fit_width : icon::fit_height;
    const bool is_menu = offers.size() > 1;
    ImGui::PushID(symbol.data(), symbol.data() + symbol.size());
    const bool clicked = icon_button(is_menu ? "Fit to the picture" : offers.front().title, symbol);
    name_widget("Fit");
    std::optional<Vec2> chosen = clicked && !is_menu ? std::optional(offers.front().size) : std::nullopt;
    if (is_menu) {
        const Vec2 tip = item_rect().max - Vec2{px(4), px(2)};
        ImGui::GetWindowDrawList()->AddTriangleFilled(to_imgui(tip + Vec2{-px(3), -px(4)}),
                                                      to_imgui(tip + Vec2{px(3), -px(4)}), to_imgui(tip),
                                                      ImGui::GetColorU32(theme::muted));
    }
    if (is_menu && begin_menu_below("Fit", clicked)) {
        for (const FitOffer& offer : offers) {
            if (menu_item({offer.title, &offer == &offers.front() ? icon::proportions : icon::picture})) {
                chosen = offer.size;
            }
        }
        ImGui::EndPopup();
    }
    ImGui::PopID();
    return chosen;
}

} // namespace pinwheel
