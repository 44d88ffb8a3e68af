#include "editor/pictures/picture_menu.h"

#include "editor/pictures/animation_edits.h"
#include "editor/pictures/slicing.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

struct Offer {
    std::string label;
    std::vector<std::string> references;
};

std::vector<Offer> offers_for(const Project& project, std::string_view search) {
    std::vector<Offer> sheets;
    std::vector<Offer> singles;
    for (const auto& [path, asset] : project.assets) {
        if (!asset.is(TypeId::texture)) {
            continue;
        }
        const Records& frames = asset.records(Section::frames);
        if (frames.size() > 1) {
            sheets.push_back(
                {fmt::format("{} / all {}", asset.name(), counted(frames.size(), "frame")), pictures_of(asset)});
        }
        singles.push_back({std::string(asset.name()), {path}});
        for (const Json& frame : frames) {
            singles.push_back(
                {fmt::format("{} / {}", asset.name(), id_of(frame)), {frame_reference(path, id_of(frame))}});
        }
    }
    std::ranges::move(singles, std::back_inserter(sheets));
    std::erase_if(sheets, [&](const Offer& offer) { return !matches_search(offer.label, search); });
    return sheets;
}

} // namespace

std::vector<std::string> draw_picture_menu(const Project& project, Easel& easel) {
    const std::string search = search_input("Search");
    const std::vector<Offer> offers = offers_for(project, search);
    if (offers.empty()) {
        draw_label(search.empty() ? "There are no textures yet" : "Nothing matches", theme::muted);
        return {};
    }
    const Offer* chosen = !search.empty() && ImGui::IsKeyPressed(ImGuiKey_Enter) ? &offers.front() : nullptr;
    {
        const Vec2 corner = remaining_rect().min;
        const double rows = std::min(static_cast<double>(offers.size()), 11.5);
        const Region region("offers", {corner, corner + Vec2{px(280), std::round(rows * ImGui::GetFrameHeight())}});
        draw_rows(offers.size(), [&](std::size_t row) {
            const Offer& offer = offers[row];
            chosen = list_row(offer.label, false) ? &offer : chosen;
            Rect box = item_rect();
            easel.show_picture(project, offer.references.front(), inset(cut_left(box, box.size().y), px(3)));
            cut_left(box, px(6));
            paint_text(box, offer.label, theme::text);
        });
    }
    if (chosen == nullptr) {
        return {};
    }
    ImGui::CloseCurrentPopup();
    return chosen->references;
}

} // namespace pinwheel
