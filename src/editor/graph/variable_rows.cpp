#include "editor/graph/variable_rows.h"

#include "editor/actions/asset_actions.h"
#include "editor/graph/edit/variable_edits.h"
#include "editor/graph/graph_commands.h"
#include "editor/ui/field.h"
#include "editor/ui/widgets.h"
#include "editor/values/part_rows.h"

#include <imgui_stdlib.h>

namespace pinwheel {
namespace {

/// Renames with every keystroke, so the variable is known here by its place in the list and not by its name.
void draw_name(Session& session, const Asset& behavior, int place, const std::string& name, float width) {
    std::string typed = name;
    ImGui::SetNextItemWidth(width);
    ImGui::PushID(place);
    const bool changed = ImGui::InputText("##name", &typed, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopID();
    name_widget(name + "/Name");
    const FieldEdit field{ImGui::IsItemActivated(), changed ? std::optional<Json>(typed) : std::nullopt,
                          ImGui::IsItemDeactivated()};
    session.follow(field, "Rename variable",
                   [path = behavior.path, place, finished = field.ended](Transaction& transaction, const Json& value) {
                       const Asset& asset = *transaction.project().find(path);
                       const std::string from(id_of(*std::next(asset.records(Section::variables).begin(), place)));
                       const Status renamed = rename_variable(transaction, asset, from, std::string(value.text()));
                       // On the way to a good name, a bad one is no cause for complaint.
                       return finished ? renamed : Status();
                   });
}

void draw_kind(Session& session, const Asset& behavior, const Json& record, float width) {
    const KindInfo* current = find_kind(record["kind"].text());
    if (!begin_dropdown("Kind", current != nullptr ? current->title : "Unknown", {}, width)) {
        return;
    }
    for (const KindInfo& kind : kinds()) {
        if (kind.for_variables &&
            menu_item({.label = kind.title, .symbol = icon_of(kind.kind), .current = &kind == current})) {
            edit_graph(session, behavior, "Change kind",
                       [name = std::string(id_of(record)), &kind](Transaction& transaction, const Asset& asset) {
                           retype_variable(transaction, asset, name, kind.kind);
                           return Status();
                       });
        }
    }
    ImGui::EndPopup();
}

void follow_default(Session& session, const Asset& behavior, const Property& variable, const FieldEdit& field) {
    edit_asset_value(session, field, behavior, variable);
    if (field.list_to_open) {
        session.open_list({{Selection::Of::asset, behavior.path}, variable.name, *field.list_to_open});
    }
}

void draw_fields(Session& session, const Asset& behavior, const Property& variable) {
    const auto reshape = [&](const std::optional<FieldChange>& change) {
        if (change) {
            edit_graph(session, behavior, "Change fields",
                       [name = variable.name, change = *change](Transaction& transaction, const Asset& asset) {
                           return reshape_variable(transaction, asset, name, change);
                       });
        }
    };
    const Json& structure = variable.default_value();
    for (std::size_t index = 0; index < structure.members().size(); ++index) {
        const StructEdit edit = draw_struct_field(session.project(), structure, index, false);
        follow_default(session, behavior, variable, edit.values);
        reshape(edit.shape);
    }
    reshape(draw_add_field(structure, false));
}

void draw_default(Session& session, const Asset& behavior, const Property& variable) {
    if (variable.kind == Kind::structure) {
        draw_fields(session, behavior, variable);
        return;
    }
    draw_field_label("Default", "What it starts as, unless an object gives it a value of its own.");
    // Without its preset, which would change the size of a scrub's steps in the middle of the scrub.
    const Property plain{variable.name, variable.kind};
    follow_default(session, behavior, variable,
                   draw_field("Default", session.project(), plain, variable.default_value()));
}

void draw_declaration(Session& session, const Asset& behavior, int place, const Json& record) {
    const std::string name(id_of(record));
    const float kind_width = px(96);
    draw_name(session, behavior, place, name,
              ImGui::GetContentRegionAvail().x - kind_width - ImGui::GetFrameHeight() - 2 * px(4));
    const WidgetScope scope(name);
    ImGui::SameLine(0, px(4));
    draw_kind(session, behavior, record, kind_width);
    ImGui::SameLine(0, px(4));
    if (icon_button("Remove", icon::remove)) {
        edit_graph(session, behavior, "Remove variable", [name](Transaction& transaction, const Asset& asset) {
            remove_variable(transaction, asset, name);
            return Status();
        });
    }
    if (const std::optional<Property> variable = variable_property(record)) {
        draw_default(session, behavior, *variable);
    }
    ImGui::Dummy({0, px(2)});
}

} // namespace

void draw_variable_declarations(Session& session, const Asset& behavior) {
    const WidgetScope scope("Variables");
    draw_heading("Variables");
    if (behavior.records(Section::variables).empty()) {
        draw_paragraph("A variable remembers a value, such as a speed or a score. Each object has its own copy.");
    }
    push_id(behavior.path);
    for (int place = 0; const Json& record : behavior.records(Section::variables)) {
        draw_declaration(session, behavior, place++, record);
    }
    ImGui::PopID();
    if (button("Add variable", icon::add)) {
        edit_graph(session, behavior, "Add variable", [](Transaction& transaction, const Asset& asset) {
            add_variable(transaction, asset);
            return Status();
        });
    }
}

} // namespace pinwheel
