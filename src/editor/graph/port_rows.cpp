#include "editor/graph/port_rows.h"

#include "editor/graph/edit/node_edits.h"
#include "editor/graph/graph_commands.h"
#include "editor/ui/icons.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"
#include "editor/values/part_rows.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Changes = std::vector<FieldChange>;

/// A struct's fields, or those of the first struct in a list.
std::vector<Property> shape_of(const Property& variable) {
    const std::span<const Json> items = variable.default_value().items();
    const auto first = std::ranges::find(items, std::optional(Kind::structure), kind_of_part);
    return first != items.end() ? fields_of(*first) : variable.fields;
}

Changes draw_from_variable(const Graph& scope, const Json& ports) {
    Changes changes;
    const auto has_shape = [](const Property& variable) { return !shape_of(variable).empty(); };
    if (std::ranges::none_of(scope.variables, has_shape)) {
        return changes;
    }
    ImGui::SameLine();
    if (!begin_menu_below("From variable", button("From variable", icon::variable, ButtonStyle::flat))) {
        return changes;
    }
    const UserWords names;
    for (const Property& variable : scope.variables) {
        if (!has_shape(variable) || !menu_item({variable.name, icon_of(variable.kind)})) {
            continue;
        }
        for (const Property& field : shape_of(variable)) {
            if (ports.find(field.name) == nullptr) {
                changes.push_back({{}, field.name, field.kind});
            }
        }
    }
    ImGui::EndPopup();
    return changes;
}

} // namespace

void draw_port_declarations(Session& session, const Graph& scope, const GraphNode& node) {
    const std::vector<Kind>& kinds = node.signature.declarable;
    const Json& ports = (*node.record)["ports"];
    const WidgetScope widgets("Ports");
    draw_heading("Ports");
    Changes changes;
    for (const Property& port : declared_ports(*node.record, kinds)) {
        const WidgetScope row(port.name);
        const float name_width = ImGui::GetContentRegionAvail().x - 2 * (ImGui::GetFrameHeight() + px(2));
        if (std::optional<FieldChange> change = draw_kind_and_name(port.name, port.kind, kinds, name_width)) {
            changes.push_back(std::move(*change));
        }
        ImGui::SameLine(0, px(2));
        if (icon_button("Remove", icon::close)) {
            changes.push_back({port.name, {}});
        }
    }
    if (const std::optional<Kind> kind = draw_kind_button("Add port", kinds)) {
        changes.push_back({{}, unused_key(ports, "value"), *kind});
    }
    if (node.is("pack") || node.is("expand")) {
        std::ranges::move(draw_from_variable(scope, ports), std::back_inserter(changes));
    }
    if (changes.empty()) {
        return;
    }
    edit_graph(session, *scope.asset, "Change ports",
               [id = std::string(node.id()), changes](Transaction& transaction, const Asset& asset) {
                   Status status;
                   for (auto change = changes.begin(); change != changes.end() && status; ++change) {
                       status = change_port(transaction, asset, id, *change);
                   }
                   return status;
               });
}

} // namespace pinwheel
