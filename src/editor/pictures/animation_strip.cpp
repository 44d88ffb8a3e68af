#include "editor/pictures/animation_strip.h"

#include "editor/pictures/animation_edits.h"
#include "editor/ui/asset_drag.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"
#include "model/pictures.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

Vec2 tile_size() {
    return {px(72), px(80)};
}

std::string id_at(const Asset& animation, std::optional<std::size_t> index) {
    const Json* picture = index ? picture_at_index(animation, *index) : nullptr;
    return picture != nullptr ? std::string(id_of(*picture)) : "";
}

void paint_tile(Easel& easel, const Project& project, const Json& picture, std::size_t index, const Rect& tile,
                const Playhead& playhead) {
    const bool is_shown = index == playhead.shown();
    const bool is_hovered = ImGui::IsItemHovered() && tile.contains(from_imgui(ImGui::GetMousePos()));
    paint_box(tile, is_shown ? theme::selected : is_hovered ? theme::control_hovered : theme::control);
    if (id_of(picture) == playhead.selected()) {
        const Rect edge = inset(tile, px(1));
        ImGui::GetWindowDrawList()->AddRect(to_imgui(edge.min), to_imgui(edge.max), ImGui::GetColorU32(theme::accent),
                                            px(theme::rounding), 0, px(2));
    }
    Rect box = inset(tile, px(6));
    const Rect caption = cut_bottom(box, px(14));
    cut_bottom(box, px(2));
    const std::string_view reference = picture["texture"].text();
    if (still_picture(project, reference) != reference || !easel.show_picture(project, reference, box)) {
        paint_text(box, icon::warning, theme::warning, 0.5);
    }
    const std::string number = std::to_string(index + 1);
    ImGui::PushFont(font(FontRole::small));
    paint_text(caption, number, is_shown ? theme::text : theme::muted);
    if (const Json& seconds = picture[duration_property().name]; duration_property().accepts(seconds)) {
        paint_text(caption, fmt::format("{:.4g} s", seconds.number()), theme::overridden, 1);
    }
    ImGui::PopFont();
    name_area(number, tile);
    if (is_hovered) {
        tooltip(reference);
    }
}

void draw_strip_menu(Session& session, const Asset& animation, Playhead& playhead) {
    if (!ImGui::BeginPopup("menu")) {
        return;
    }
    if (menu_item({"Duplicate frame", icon::duplicate})) {
        session.edit("Duplicate frame",
                     [&playhead, path = animation.path, id = playhead.selected()](Transaction& transaction) {
                         playhead.pause_on(duplicate_picture(transaction, path, id));
                         return Status();
                     });
    }
    if (menu_item({"Remove frame", icon::remove, "Delete"})) {
        remove_selected_picture(session, animation, playhead);
    }
    ImGui::EndPopup();
}

} // namespace

float AnimationStrip::height() {
    return static_cast<float>(tile_size().y) + px(4) + ImGui::GetStyle().ScrollbarSize;
}

void AnimationStrip::draw(Session& session, Easel& easel, const Asset& animation, Playhead& playhead,
                          const Rect& area) {
    const Region region("strip", area, 0, 0, ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    const Records& pictures = animation.records(Section::pictures);
    const Vec2 corner = remaining_rect().min;
    const StripLayout layout{corner + Vec2{px(3), 0}, tile_size(), px(6), pictures.size()};
    ImGui::InvisibleButton("tiles", to_imgui(Vec2{std::max({layout.width(), area.size().x, 1.0}), tile_size().y}));
    name_widget("Strip");
    const WidgetScope scope("Strip");

    std::size_t index = 0;
    for (const Json& picture : pictures) {
        if (layout.tile(index).overlaps(area)) {
            paint_tile(easel, session.project(), picture, index, layout.tile(index), playhead);
        }
        ++index;
    }
    const std::optional<std::size_t> gap = follow_pointer(session, animation, playhead, layout);
    if (gap) {
        const Rect tile = layout.tile(*gap);
        paint_box({{tile.min.x - px(5), tile.min.y}, {tile.min.x - px(1), tile.max.y}}, theme::accent);
    }
    scroll(area, layout, playhead, gap.has_value());
    draw_strip_menu(session, animation, playhead);
}

std::optional<std::size_t> AnimationStrip::follow_pointer(Session& session, const Asset& animation, Playhead& playhead,
                                                          const StripLayout& layout) {
    const Vec2 pointer = from_imgui(ImGui::GetMousePos());
    const std::size_t gap = layout.gap_nearest(pointer);
    if (const Asset* texture = dragged_asset(session.project()); texture != nullptr && texture->is(TypeId::texture)) {
        const Drop drop = accept_asset_drag();
        if (drop == Drop::dropped) {
            add_pictures(session, animation, playhead, pictures_of(*texture), id_at(animation, gap));
        }
        return drop == Drop::hovering ? std::optional(gap) : std::nullopt;
    }

    const bool wants_menu = ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    if (const std::string id = id_at(animation, layout.tile_at(pointer));
        !id.empty() && (ImGui::IsItemActivated() || wants_menu)) {
        playhead.pause_on(id);
        held_ = id;
        if (wants_menu) {
            ImGui::OpenPopup("menu");
        }
    }
    // ImGui knows how far a drag has gone up to the frame of the release.
    const bool dragged = !held_.empty() && ImGui::IsMousePosValid() &&
                         from_imgui(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left)) != Vec2();
    if (dragged && ImGui::IsItemDeactivated()) {
        session.edit("Move frame",
                     [path = animation.path, id = held_, before = id_at(animation, gap)](Transaction& transaction) {
                         move_picture(transaction, path, id, before);
                         return Status();
                     });
    }
    if (!ImGui::IsItemActive() || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        held_.clear();
    }
    return dragged && !held_.empty() ? std::optional(gap) : std::nullopt;
}

void AnimationStrip::scroll(const Rect& area, const StripLayout& layout, const Playhead& playhead, bool dragging) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto outside = [&](double left, double right) {
        return std::min(left - area.min.x, 0.0) + std::max(right - area.max.x, 0.0);
    };
    double shift = 0;
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        shift -= (io.MouseWheel + io.MouseWheelH) * layout.pitch();
    }
    if (const double beyond = outside(io.MousePos.x - px(24), io.MousePos.x + px(24)); dragging && beyond != 0) {
        shift += std::copysign(std::ceil(std::abs(beyond) * 12 * std::min(io.DeltaTime, 0.05F)), beyond);
        Gui::current().keep_drawing();
    }
    // A tile that was clicked is in view already, and must not slide away from under the pointer.
    if (std::exchange(revealed_, playhead.selected()) != playhead.selected() && !playhead.is_playing() &&
        !ImGui::IsItemActive()) {
        const Rect tile = layout.tile(playhead.shown());
        shift += outside(tile.min.x - layout.spacing, tile.max.x + layout.spacing);
    }
    if (shift != 0) {
        ImGui::SetScrollX(std::max(0.0F, ImGui::GetScrollX() + static_cast<float>(shift)));
    }
}

void add_pictures(Session& session, const Asset& animation, Playhead& playhead, std::vector<std::string> references,
                  std::string before) {
    session.edit("Add frames", [&playhead, path = animation.path, references = std::move(references),
                                before = std::move(before)](Transaction& transaction) {
        playhead.pause_on(insert_pictures(transaction, path, references, before));
        return Status();
    });
}

void remove_selected_picture(Session& session, const Asset& animation, const Playhead& playhead) {
    session.edit("Remove frame", [path = animation.path, id = playhead.selected()](Transaction& transaction) {
        remove_picture(transaction, path, id);
        return Status();
    });
}

} // namespace pinwheel
