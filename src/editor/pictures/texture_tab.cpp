#include "editor/pictures/texture_tab.h"

#include "editor/commands.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/tab_header.h"
#include "editor/pictures/picture_size.h"
#include "editor/pictures/sheet_overlay.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

ImGuiMouseCursor cursor_for(const Grip& grip) {
    if (grip.guide) {
        return *grip.guide % 2 == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS;
    }
    if (grip.handle == nullptr) {
        return ImGuiMouseCursor_Arrow;
    }
    const auto& [name, x, y] = *grip.handle;
    return y == 0   ? ImGuiMouseCursor_ResizeEW
           : x == 0 ? ImGuiMouseCursor_ResizeNS
           : x == y ? ImGuiMouseCursor_ResizeNWSE
                    : ImGuiMouseCursor_ResizeNESW;
}

void draw_menu(Workbench& bench) {
    if (!ImGui::BeginPopupContextItem("menu")) {
        return;
    }
    if (bench.session.selection().of == Selection::Of::frames) {
        command_menu_item(bench, "Create sprite from frame");
        command_menu_item(bench, "Create animation from frames");
        command_menu_item(bench, "Remove frames");
    } else {
        command_menu_item(bench, "Create sprite from texture");
        command_menu_item(bench, "Create animation from texture");
    }
    command_menu_item(bench, "Select all frames");
    ImGui::EndPopup();
}

} // namespace

void TextureTab::draw(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const Asset* texture = session.opened(TypeId::texture);
    if (texture == nullptr) {
        if (draw_invitation(TypeId::texture, "No textures yet",
                            "Drop PNG, JPEG, WebP or GIF files on the window, or paste a picture.", "Import…")) {
            command("Import…").run(bench);
        }
        return;
    }
    const Picture picture = easel.painter.pictures().find(session.project(), texture->path);
    const bool can_cut = picture && texture->damage.empty();
    if (std::exchange(path_, texture->path) != texture->path) {
        view_.fit();
        slicing_.reset();
        pointer_.cancel(session);
    }
    const Image* sheet = can_cut ? &easel.desktop.textures()[picture.texture].image : nullptr;
    draw_header(session, *texture, sheet);
    Rect area = remaining_rect();
    if (sheet == nullptr) {
        draw_empty_state(
            area, icon::error, "This file cannot be read",
            "The console says what is wrong. Pinwheel leaves it as it is, and shows it once it is mended.");
        return;
    }
    if (slicing_) {
        const Region region("slice", cut_right(area, px(248)), 0, 0, no_scrolling);
        cut_right(area, px(theme::gap));
        if (!slicing_->draw(session, *texture, *sheet)) {
            slicing_.reset();
        }
    }
    const Region region("sheet", area, 0, 0, no_scrolling);
    draw_sheet(bench, easel, *texture, picture);
}

void TextureTab::draw_header(Session& session, const Asset& texture, const Image* sheet) {
    draw_picker_and_fit(session, texture, view_);
    if (sheet == nullptr) {
        return;
    }
    const auto style = [](bool on) { return on ? ButtonStyle::selected : ButtonStyle::flat; };
    ImGui::SameLine(0, px(2));
    if (button("Slice…", icon::grid, style(slicing_.has_value()))) {
        slicing_ = slicing_ ? std::nullopt : std::optional(SlicePanel(*sheet));
    }
    tooltip("Cut the whole sheet into frames, by a grid or by finding its sprites.");
    ImGui::SameLine(0, px(2));
    if (button("Nine-slice", icon::frame, style(shows_guides_))) {
        shows_guides_ = !shows_guides_;
    }
    tooltip("Shows the guides outside of which the selected frame, or the whole picture, does not stretch.");
    draw_header_note(fmt::format("{} px · {}", size_text(sheet->size().vec()),
                                 counted(texture.records(Section::frames).size(), "frame")));
}

void TextureTab::draw_sheet(Workbench& bench, Easel& easel, const Asset& texture, const Picture& picture) {
    const Rect bounds = picture.source.rect();
    view_.begin("Sheet", remaining_rect(), bounds);
    view_.paint(easel, picture, bounds);
    const WidgetScope scope("Sheet");
    name_area("Picture", view_.to_pixels(bounds));
    if (slicing_) {
        paint_cut(view_, slicing_->cut().frames);
        return;
    }
    const Sheet sheet(texture, picture.source.size(), bench.session.selection());
    paint_frames(view_, sheet, follow_pointer(bench.session, sheet), shows_guides_);
    if (shows_guides_) {
        paint_advice(view_, "Drag the guides inwards. Only what lies between them stretches.");
    } else if (sheet.frames.empty()) {
        paint_advice(view_, "Drag over the picture to cut a frame.");
    }
    draw_menu(bench);
}

Grip TextureTab::follow_pointer(Session& session, const Sheet& sheet) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 point = view_.to_point(from_imgui(io.MousePos));
    const double reach = px(6) / view_.pixels_a_point();
    if (const std::optional<Press> press = std::exchange(press_, std::nullopt)) {
        pointer_.press(session, sheet, grip_at(sheet, press->point, reach, shows_guides_), press->point,
                       press->toggles);
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && pointer_.grip() == nullptr) {
        pointer_.press(session, sheet, {.frame = grip_at(sheet, point, 0, false).frame}, point, false);
        pointer_.cancel(session);
    }
    if (ImGui::IsItemActivated() && !view_.is_panning()) {
        press_ = {point, io.KeyCtrl};
    } else if (!ImGui::IsItemActive()) {
        pointer_.release(session);
    } else if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        pointer_.cancel(session);
    } else if (ImGui::IsMousePosValid() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
        pointer_.drag(session, point);
    }

    if (view_.is_panning() || (pointer_.grip() == nullptr && !ImGui::IsItemHovered())) {
        return {};
    }
    Grip grip = pointer_.grip() != nullptr ? *pointer_.grip() : grip_at(sheet, point, reach, shows_guides_);
    ImGui::SetMouseCursor(cursor_for(grip));
    return grip;
}

} // namespace pinwheel
