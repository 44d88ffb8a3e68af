#include "editor/pictures/frame_page.h"

#include "editor/actions/typed_paths.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/pictures/frame_edits.h"
#include "editor/pictures/frame_grips.h"
#include "editor/pictures/picture_size.h"
#include "editor/pictures/slicing.h"
#include "editor/ui/field.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void draw_preview(Easel& easel, const Project& project, std::string_view reference, std::string_view excuse) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(120)});
    paint_box(item_rect(), theme::canvas);
    if (!easel.show_picture(project, reference, inset(item_rect(), px(theme::gap)))) {
        paint_text(item_rect(), excuse, theme::muted, 0.5);
    }
}

void draw_wide_buttons(Workbench& bench, std::initializer_list<std::string_view> titles) {
    for (const std::string_view title : titles) {
        command_button(bench, title, ButtonStyle::normal, ImGui::GetContentRegionAvail().x);
    }
}

void draw_name(Session& session, const std::string& texture, const std::string& id) {
    draw_field_label("Name", "What follows the # where the frame is used. Renaming it changes all of those too.");
    std::string typed = id;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    text_input("Name", typed, "", ImGuiInputTextFlags_AutoSelectAll);
    if (!ImGui::IsItemDeactivatedAfterEdit()) {
        return;
    }
    session.edit("Rename frame", [&session, texture, id, name = std::string(trimmed(typed))](Transaction& transaction) {
        Status renamed = rename_frame(transaction, texture, id, name);
        if (renamed && session.selection() == Selection{Selection::Of::frames, texture, {id}}) {
            session.select({Selection::Of::frames, texture, {name}});
        }
        return renamed;
    });
}

FieldEdit draw_pixels_row(const Project& project, std::string_view label, std::string_view help, int pixels, int least,
                          int most) {
    draw_field_label(label, help);
    return draw_field(label, project, Property{std::string(label)}.within(least, most).whole_number(), pixels);
}

void draw_rect(Session& session, const std::string& texture, const std::string& id, const PixelRect& rect,
               PixelSize sheet) {
    const auto draw_row = [&](std::string_view label, std::string_view help, int PixelRect::* part, int least,
                              int most) {
        session.follow(draw_pixels_row(session.project(), label, help, rect.*part, least, most), "Change frame",
                       [=](Transaction& transaction, const Json& pixels) {
                           PixelRect changed = rect;
                           changed.*part = static_cast<int>(pixels.number());
                           set_frame_rect(transaction, texture, id, changed);
                           return Status();
                       });
    };
    draw_row("X", "Pixels from the picture's left edge.", &PixelRect::x, 0, sheet.width - rect.width);
    draw_row("Y", "Pixels from the picture's top edge.", &PixelRect::y, 0, sheet.height - rect.height);
    draw_row("Width", "In pixels.", &PixelRect::width, 1, sheet.width - rect.x);
    draw_row("Height", "In pixels.", &PixelRect::height, 1, sheet.height - rect.y);
}

void draw_border(Session& session, const std::string& texture, const Json& frame, const PixelRect& rect) {
    const Border border = read_border(frame, rect.size());
    for (std::size_t side = 0; side < border.size(); ++side) {
        const Property& property = border_properties()[side];
        const FieldEdit edit = draw_pixels_row(session.project(), title_of(property.name), property.help, border[side],
                                               0, widest_border(rect, border, side));
        session.follow(edit, "Change border",
                       [texture, id = std::string(id_of(frame)), side](Transaction& transaction, const Json& pixels) {
                           set_border(transaction, texture, id, side, static_cast<int>(pixels.number()));
                           return Status();
                       });
    }
}

} // namespace

void draw_frame_page(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const Selection selection = session.selection();
    const Asset* texture = session.project().find(selection.asset, TypeId::texture);
    const Json* frame = texture != nullptr ? texture->records(Section::frames).find(selection.ids.front()) : nullptr;
    if (frame == nullptr) {
        return;
    }
    if (selection.ids.size() > 1) {
        draw_page_title(icon::frame, counted(selection.ids.size(), "frame"), texture->name());
        draw_paragraph("An animation plays them in the order in which they were selected.");
        draw_wide_buttons(bench, {"Create animation from frames", "Remove frames"});
        return;
    }
    const std::string& id = selection.ids.front();
    draw_page_title(icon::frame, id, "Frame");
    draw_preview(easel, session.project(), frame_reference(texture->path, id), "It is not inside the picture");
    push_id(id);
    draw_name(session, texture->path, id);
    const std::optional<PixelSize> sheet = texture_size(*texture);
    if (const std::optional<PixelRect> rect = sheet ? frame_pixels(*frame, *sheet) : std::nullopt) {
        draw_rect(session, texture->path, id, *rect, *sheet);
        draw_border(session, texture->path, *frame, *rect);
    }
    ImGui::PopID();
    ImGui::Dummy({0, px(2)});
    draw_wide_buttons(bench, {"Create sprite from frame", "Remove frames"});
}

void draw_picture_summary(Workbench& bench, Easel& easel, const Asset& asset) {
    const Project& project = bench.session.project();
    const bool is_texture = asset.is(TypeId::texture);
    const std::size_t frames = asset.records(is_texture ? Section::frames : Section::pictures).size();
    draw_preview(easel, project, asset.path,
                 !is_texture && frames == 0 ? "No frames yet" : "The picture cannot be read");
    if (const std::optional<Vec2> size = picture_size(project, asset.path)) {
        const std::string summary =
            fmt::format("{} px{}", size_text(*size), frames == 0 ? "" : " · " + counted(frames, "frame"));
        draw_paragraph(summary);
        name_widget(summary);
        if (is_texture) {
            draw_wide_buttons(bench, {"Create sprite from texture", "Create animation from texture"});
        }
    }
}

} // namespace pinwheel
