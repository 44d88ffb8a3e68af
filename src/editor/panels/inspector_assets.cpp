#include "editor/actions/asset_actions.h"
#include "editor/graph/variable_rows.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/panels/property_row.h"
#include "editor/panels/toolbar.h"
#include "editor/pictures/frame_page.h"
#include "editor/ui/layout.h"
#include "model/edit/overrides.h"

namespace pinwheel {
namespace {

void fit_sprite(Session& session, const Asset& sprite, Vec2 size) {
    session.edit("Fit to picture", [path = sprite.path, size](Transaction& transaction) {
        if (const Asset* target = transaction.project().find(path)) {
            set_asset_value(transaction, *target, "width", size.x);
            set_asset_value(transaction, *target, "height", size.y);
        }
        return Status();
    });
}

void draw_property(Session& session, const Asset& asset, const Property& property) {
    const Json& value = asset.value(property.name);
    PropertyRow row;
    if (!same_value(property, value, property.default_value())) {
        row.resets = {"Reset to default"};
    }
    if (asset.is(TypeId::sprite)) {
        row.texture = asset.value("texture").text();
        row.size = {asset.value("width").number(), asset.value("height").number()};
    }
    const RowEdit edit = draw_property_row(session.project(), property, value, row);
    edit_asset_value(session, edit.reset ? FieldEdit::at_once(property.default_value()) : edit.field, asset, property);
    if (edit.fit) {
        fit_sprite(session, asset, *edit.fit);
    }
}

} // namespace

void draw_settings(Session& session, const Asset& asset) {
    for (const Property& setting : asset.type->settings) {
        // A choice of one is no choice.
        if (setting.choices.size() != 1) {
            edit_asset_value(session, draw_property_row(session.project(), setting, asset.value(setting.name)).field,
                             asset, setting);
        }
    }
}

void draw_asset_page(Workbench& bench, Easel& easel, const Asset& asset) {
    Session& session = bench.session;
    const bool is_project = asset.is(TypeId::project);
    draw_page_title(icon_of(asset.type->id), is_project ? project_title(session) : std::string(asset.name()),
                    asset.type->title);
    if (is_wanted(*asset.type, any_picture)) {
        draw_picture_summary(bench, easel, asset);
    } else {
        draw_paragraph(is_project ? "Kept " + bench.save_place() : std::string(asset.type->help));
    }
    ImGui::Dummy({0, px(2)});
    if (!asset.damage.empty()) {
        draw_note(icon::error, theme::error, "The file is left alone until it is mended in a text editor.");
        draw_paragraph(describe(asset.damage.front()));
    } else {
        draw_settings(session, asset);
        for (const Property& property : asset.type->properties) {
            draw_property(session, asset, property);
        }
        if (asset.is_graph()) {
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
    ImGui::SameLine();
    command_icon(bench, "Rename…");
}

} // namespace pinwheel
