#include "editor/actions/asset_actions.h"
#include "editor/graph/variable_rows.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/panels/toolbar.h"
#include "editor/ui/layout.h"
#include "media/image_file.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void draw_preview(Easel& easel, const Asset& picture) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(180)});
    paint_box(item_rect(), theme::canvas);
    const Result<PixelSize> size = read_image_size(picture.media ? *picture.media : std::string_view());
    if (easel.show_picture(picture, inset(item_rect(), px(theme::gap))) && size) {
        draw_paragraph(
            fmt::format("{} × {} pixels. Drag it into the scene to make a sprite.", size->width, size->height));
    } else {
        paint_text(item_rect(), "The picture cannot be read", theme::error, 0.5);
    }
}

void draw_values(Session& session, const Asset& asset) {
    for (const Property& setting : asset.type->settings) {
        // A choice of one is no choice.
        if (setting.choices.size() != 1) {
            const FieldEdit edit = draw_property_row(session.project(), setting, asset.value(setting.name), nullptr);
            edit_asset_value(session, edit, asset, setting);
        }
    }
    for (const Property& property : asset.type->properties) {
        const FieldEdit edit =
            draw_property_row(session.project(), property, asset.value(property.name), &property.default_value());
        edit_asset_value(session, edit, asset, property);
    }
}

} // namespace

void draw_asset_page(Workbench& bench, Easel& easel, const Asset& asset) {
    Session& session = bench.session;
    const bool is_project = asset.is(TypeId::project);
    draw_page_title(icon_of(asset.type->id), is_project ? project_title(session) : std::string(asset.name()),
                    asset.type->title);
    if (asset.is(TypeId::texture)) {
        draw_preview(easel, asset);
    } else {
        draw_paragraph(is_project ? "Kept in " + session.folder() : std::string(asset.type->help));
    }
    ImGui::Dummy({0, px(2)});
    if (!asset.damage.empty()) {
        draw_note(icon::error, theme::error, "The file is left alone until it is mended in a text editor.");
        draw_paragraph(describe(asset.damage.front()));
    } else {
        draw_values(session, asset);
        if (asset.is(TypeId::behavior)) {
            draw_variable_declarations(session, asset);
        }
    }
    if (is_project) {
        return;
    }
    ImGui::Dummy({0, px(4)});
    if (can_open(asset)) {
        command_button(bench, "Open");
        ImGui::SameLine();
    }
    command_button(bench, "Delete…");
}

} // namespace pinwheel
