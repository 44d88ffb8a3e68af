#include "editor/actions/asset_actions.h"
#include "editor/effects/stack_rows.h"
#include "editor/graph/variable_rows.h"
#include "editor/input/action_rows.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/panels/property_row.h"
#include "editor/panels/toolbar.h"
#include "editor/pictures/frame_page.h"
#include "editor/tiles/tile_palette.h"
#include "editor/ui/gui.h"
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

/// Returns whether a change to it has just ended.
bool draw_property(Session& session, const Asset& asset, const Property& property) {
    const Json& value = asset.value(property.name);
    const Json& usual = property.default_in(asset.is_3d());
    PropertyRow row{.is_3d = asset.is_3d()};
    if (!same_value(property, value, usual)) {
        row.resets = {"Reset to default"};
    }
    if (asset.is(TypeId::sprite)) {
        row.texture = asset.value("texture").text();
        row.size = {asset.value("width").number(), asset.value("height").number()};
    }
    const RowEdit edit = draw_property_row(session.project(), property, value, row);
    edit_asset_value(session, edit.reset ? FieldEdit::at_once(usual) : edit.field, asset, property);
    if (edit.fit) {
        fit_sprite(session, asset, *edit.fit);
    }
    if (edit.field.list_to_open) {
        session.open_list({{Selection::Of::asset, asset.path}, property.name, *edit.field.list_to_open});
    }
    return edit.field.ended;
}

void draw_font_preview(Easel& easel, const Project& project, const Asset& asset) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(96)});
    const Rect area = item_rect();
    TextPainter& painter = easel.painter.text();
    const LoadedFont& font = painter.fonts().find(project, easel.painter.pictures(), asset.path, FontWeight::regular);
    easel.list.reset(View::filling({}, Gui::current().scale(), pixel_size_of(area)), {20, 23, 32});
    painter.add(easel.list, {}, "ABCDEFG abcdefg\n0123456789", {.size = 18, .font = &font});
    easel.show("font", area, px(4));
}

void draw_preview(Workbench& bench, Easel& easel, const Asset& asset) {
    const Project& project = bench.session.project();
    if (is_wanted(*asset.type, any_picture)) {
        draw_picture_summary(bench, easel, asset);
    } else if (is_wanted(*asset.type, any_font)) {
        draw_font_preview(easel, project, asset);
    } else if (is_wanted(*asset.type, any_sound) || asset.is(TypeId::soundgroup)) {
        easel.sound.draw(project, asset, bench.desktop);
    } else if (asset.is(TypeId::particles)) {
        Json props;
        for (const Property& property : asset.type->properties) {
            props.set(property.name, asset.value(property.name));
        }
        easel.particles.draw(easel, project, &asset, props);
    } else {
        draw_paragraph(asset.is(TypeId::project) ? "Kept " + bench.save_place() : std::string(asset.type->help));
    }
}

void draw_values(Workbench& bench, Easel& easel, const Asset& asset) {
    Session& session = bench.session;
    bool has_changed = draw_presets(session, asset);
    draw_settings(session, asset);
    for (const Property& property : asset.type->properties) {
        has_changed = draw_property(session, asset, property) || has_changed;
    }
    if (has_changed && asset.is(TypeId::synth)) {
        easel.sound.play_soon();
    }
    draw_stack(session, asset);
    if (asset.is(TypeId::tileset)) {
        draw_tile_palette(bench, easel, asset);
        draw_tile_rows(bench, asset);
    } else if (asset.is_graph()) {
        draw_variable_declarations(session, asset);
    } else if (asset.is(TypeId::project)) {
        draw_action_rows(bench);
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
    draw_preview(bench, easel, asset);
    ImGui::Dummy({0, px(2)});
    // What is alive above stays in view while the values below it are changed.
    std::optional<Region> rest;
    if (!asset.type->presets.empty()) {
        rest.emplace("values", remaining_rect());
    }
    if (!asset.damage.empty()) {
        draw_note(icon::error, theme::error, "The file is left alone until it is mended in a text editor.");
        draw_paragraph(describe(asset.damage.front()));
    } else {
        draw_values(bench, easel, asset);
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
