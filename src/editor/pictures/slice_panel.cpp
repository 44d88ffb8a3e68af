#include "editor/pictures/slice_panel.h"

#include "editor/pictures/frame_edits.h"
#include "editor/ui/field.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

void draw_row_label(std::string_view label, std::string_view help) {
    ImGui::Dummy({px(92), ImGui::GetFrameHeight()});
    paint_text(item_rect(), label, theme::muted);
    tooltip(help);
    ImGui::SameLine(0, px(2));
}

void draw_number(const Project& project, std::string_view label, int& number, int least, int most, float width = 0) {
    const Property property = Property{std::string(label)}.within(least, most).whole_number();
    if (const FieldEdit edit = draw_field(label, project, property, number, {.width = width}); edit.value) {
        number = static_cast<int>(edit.value->number());
    }
}

void draw_number_row(const Project& project, std::string_view label, std::string_view help, int& number, int least,
                     int most) {
    draw_row_label(label, help);
    draw_number(project, label, number, least, most);
}

void draw_pair_row(const Project& project, std::string_view label, std::string_view help, int& x, int& y) {
    draw_row_label(label, help);
    const WidgetScope scope(label);
    const float width = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
    draw_number(project, "X", x, 0, max_image_side, width);
    ImGui::SameLine(0, px(4));
    draw_number(project, "Y", y, 0, max_image_side, width);
}

void draw_switch_row(const Project& project, std::string_view label, std::string_view help, bool& on) {
    draw_row_label(label, help);
    on = draw_field(label, project, {std::string(label), Kind::boolean}, on).value.value_or(on).boolean();
}

} // namespace

SlicePanel::SlicePanel(const Image& sheet) {
    // Most strips are of square frames.
    settings_.grid.columns = sheet.width % sheet.height == 0 ? sheet.width / sheet.height : 1;
    settings_.grid.rows = sheet.height % sheet.width == 0 ? sheet.height / sheet.width : 1;
    settings_.detection = {.background = guess_background(sheet), .tolerance = 8, .least_side = 2};
}

bool SlicePanel::draw(Session& session, const Asset& texture, const Image& sheet) {
    const WidgetScope scope("Slice");
    Rect area = remaining_rect();
    const Rect footer = cut_bottom(area, ImGui::GetFrameHeight());
    cut_bottom(area, px(theme::gap));
    const float half = std::floor((static_cast<float>(area.size().x) - px(4)) / 2);
    {
        const Region region("rows", area);
        // A scroll bar may have taken some of the room.
        const float tab_width = std::floor((ImGui::GetContentRegionAvail().x - px(4)) / 2);
        for (const bool detects : {false, true}) {
            const ButtonStyle style = settings_.detects == detects ? ButtonStyle::selected : ButtonStyle::flat;
            if (button(detects ? "Detect" : "Grid", detects ? icon::detect : icon::grid, style, tab_width)) {
                settings_.detects = detects;
            }
            if (!detects) {
                ImGui::SameLine(0, px(4));
            }
        }
        if (settings_.detects) {
            draw_detection_rows(session.project(), sheet);
        } else {
            draw_grid_rows(session.project());
        }
        if (!texture.records(Section::frames).empty()) {
            draw_switch_row(session.project(), "Keep frames", "Adds to the frames that there are, and replaces none.",
                            keeps_frames_);
        }
        if (cut_settings_ != settings_ || cut_media_ != texture.media) {
            cut_ = settings_.detects ? cut_by(settings_.detection, sheet) : cut_by(settings_.grid, sheet);
            cut_settings_ = settings_;
            cut_media_ = texture.media;
        }
        const bool cuts = !cut_.frames.empty();
        draw_note(cuts ? icon::frame : icon::warning, cuts ? theme::text : theme::warning, cut_.summary);
    }

    ImGui::SetCursorScreenPos(to_imgui(footer.min));
    const bool cancelled = button("Cancel", {}, ButtonStyle::normal, half);
    ImGui::SameLine(0, px(4));
    ImGui::BeginDisabled(cut_.frames.empty());
    const bool confirmed = button("Cut", {}, ButtonStyle::primary, half);
    ImGui::EndDisabled();
    if (confirmed) {
        session.edit("Slice",
                     [path = texture.path, rects = cut_.frames, keeps = keeps_frames_](Transaction& transaction) {
                         slice_texture(transaction, path, rects, keeps);
                         return Status();
                     });
    }
    return !cancelled && !confirmed;
}

void SlicePanel::draw_grid_rows(const Project& project) {
    Grid& grid = settings_.grid;
    draw_number_row(project, "Columns", "The frames side by side.", grid.columns, 1, max_image_side);
    draw_number_row(project, "Rows", "The frames one below another.", grid.rows, 1, max_image_side);
    draw_pair_row(project, "Offset", "The pixels left of and above the first frame.", grid.offset_x, grid.offset_y);
    draw_pair_row(project, "Spacing", "The pixels between two columns, and two rows.", grid.spacing_x, grid.spacing_y);
    draw_switch_row(project, "Skip empty", "Makes no frame of a cell that is transparent all over.", grid.skip_empty);
}

void SlicePanel::draw_detection_rows(const Project& project, const Image& sheet) {
    Detection& detection = settings_.detection;
    bool by_color = detection.background.has_value();
    draw_switch_row(project, "By colour", "Takes a colour for the background, as well as what is transparent.",
                    by_color);
    if (!by_color) {
        detection.background.reset();
    } else {
        const Color color = detection.background.value_or(sheet.at(0, 0));
        draw_row_label("Background", "The colour between the sprites.");
        const FieldEdit edit = draw_field("Background", project, {"background", Kind::color}, color_text(color));
        detection.background = edit.value ? parse_color(edit.value->text()) : color;
    }
    draw_number_row(project, "Tolerance", "How far from the background a pixel may be and still count as it, of 255.",
                    detection.tolerance, 0, 254);
    draw_number_row(project, "Least gap", "Parts with fewer pixels than this between them are one sprite.",
                    detection.least_gap, 0, 64);
    draw_number_row(project, "Least size", "Specks of fewer pixels across are left out.", detection.least_side, 1,
                    max_image_side);
}

} // namespace pinwheel
