#include "editor/panels/inspector.h"

#include "editor/actions/asset_actions.h"
#include "editor/actions/object_actions.h"
#include "editor/graph/node_inspector.h"
#include "editor/graph/variable_rows.h"
#include "editor/panels/command_widgets.h"
#include "editor/scene/shown_world.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::string label_of(const Property& property) {
    if (is_placement(property) && property.name == "pos") {
        return "Position";
    }
    return is_placement(property) && property.name == "rot" ? "Rotation" : title_of(property.name);
}

void draw_page(Workbench& bench, Easel& easel) {
    Session& session = bench.session;
    const ShownWorld shown(session);
    const std::vector<Entity> objects = shown.objects_in(session.selection());
    if (const Asset* asset = selected_asset(session)) {
        draw_asset_page(bench, easel, *asset);
    } else if (session.selection().of == Selection::Of::nodes) {
        draw_node_inspector(session);
    } else if (objects.size() > 1) {
        draw_page_title(icon::select_all, fmt::format("{} objects", objects.size()), {});
        draw_paragraph("Drag one of them in the Scene tab to move them all.");
        command_button(bench, "Remove");
    } else if (!objects.empty() && !session.can_edit()) {
        draw_running_object_page(session.project(), shown.world(), objects.front());
    } else if (const Placed* object = only_selected_object(session); object != nullptr && session.can_edit()) {
        draw_object_page(bench, *object);
    } else if (const Asset* behavior = session.opened(TypeId::behavior);
               behavior != nullptr && session.tab() == Tab::behavior) {
        draw_page_title(icon::behavior, behavior->name(), behavior->type->title);
        draw_variable_declarations(session, *behavior);
    } else {
        draw_empty_state(remaining_rect(), icon::pointer, "Nothing is selected",
                         "Click an object, an asset or a node to see and change its values.");
    }
}

} // namespace

void draw_inspector(Workbench& bench, Easel& easel) {
    const Selection& selection = bench.session.selection();
    // Each subject has widgets of its own, so that half-typed text cannot land in the next one.
    push_id(selection.asset + '/' + (selection.ids.empty() ? "" : selection.ids.back()));
    if (!bench.session.can_edit()) {
        draw_note(icon::lock, theme::muted, "Stop the game to edit.");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, bench.session.can_edit() ? ImGui::GetStyle().DisabledAlpha : 0.8F);
    ImGui::BeginDisabled(!bench.session.can_edit());
    draw_page(bench, easel);
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    ImGui::PopID();
}

void draw_page_title(std::string_view symbol, std::string_view name, std::string_view kind) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    Rect line = item_rect();
    paint_text(cut_left(line, px(26)), symbol, theme::accent);
    paint_text(cut_right(line, text_width(kind) + px(theme::gap)), kind, theme::faint, 1);
    ImGui::PushFont(font(FontRole::strong));
    paint_text(line, name, theme::text);
    ImGui::PopFont();
}

FieldEdit draw_property_row(const Project& project, const Property& property, const Json& value, const Json* base) {
    const std::string label = label_of(property);
    const bool differs =
        base != nullptr && (property.kind == Kind::vector ? to_vector(value) != to_vector(*base) : value != *base);
    // Two properties may share a label: a variable called "scale", say.
    ImGui::PushID(is_placement(property) ? 1 : 0);
    const bool reset = draw_field_label(label, property.help, differs);
    const FieldLayout layout{.with_z = is_placement(property) && property.name == "pos",
                             .multiline = &property == find_property(type_info(TypeId::text).properties, "text")};
    FieldEdit edit = draw_field(label, project, property, value, layout);
    ImGui::PopID();
    return reset ? FieldEdit::at_once(*base) : edit;
}

} // namespace pinwheel
