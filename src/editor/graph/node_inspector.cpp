#include "editor/graph/node_inspector.h"

#include "editor/graph/canvas/graph_style.h"
#include "editor/graph/edit/node_edits.h"
#include "editor/graph/graph_commands.h"
#include "editor/graph/port.h"
#include "editor/graph/port_rows.h"
#include "editor/graph/variable_rows.h"
#include "editor/play/debugger.h"
#include "editor/ui/field.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

class NodeRows {
public:
    NodeRows(Session& session, const Asset& behavior, const Json& record)
        : session_(session), behavior_(behavior), scope_(graph_scope(session.project(), behavior)),
          node_{&record, find_function(record["type"].text())}, id_(id_of(record)) {
        if (node_.function != nullptr) {
            node_.signature = scope_.signature_of(*node_.function, record);
        }
    }

    void draw() const {
        const Signature& signature = node_.signature;
        draw_title();
        if (!signature.settings.empty()) {
            draw_heading("Settings");
        }
        for (const Property& setting : signature.settings) {
            draw_value(setting, true);
        }
        if (!signature.declarable.empty()) {
            draw_port_declarations(session_, scope_, node_);
        }
        if (!signature.inputs.empty()) {
            draw_heading("Inputs");
        }
        for (const Property& input : signature.inputs) {
            draw_input(input);
        }
        // Below the fields, which would otherwise move while a formula is being typed.
        draw_problems();
        if (signature.listable && !signature.listable->empty()) {
            draw_heading("Get and set");
            for (const Property& property : *signature.listable) {
                draw_ticks(property);
            }
        }
        if (signature.listable && node_.function->name == "variables") {
            draw_variable_declarations(session_, behavior_);
        }
    }

private:
    const Json& record() const { return *node_.record; }

    void draw_title() const {
        const NodeStyle style = style_of(node_.function);
        draw_label(style.symbol, style.color);
        ImGui::SameLine();
        const UserWords names;
        draw_label(node_title(record()), theme::text, FontRole::strong);
        align_right(text_width(id_));
        draw_label(id_, theme::faint);
        tooltip(fmt::format("Messages and the file call this node {}", id_));
        if (node_.function != nullptr) {
            draw_paragraph(node_.function->help);
        }
    }

    void draw_problems() const {
        Problems problems = session_.debugger().errors_in(behavior_);
        append(problems, session_.problems());
        for (const Problem& problem : problems) {
            if (problem.node == id_ && problem.file == behavior_.path) {
                const ProblemStyle style = style_of(problem.severity);
                draw_paragraph(fmt::format("{} {}", style.symbol, problem.message), style.color);
            }
        }
    }

    void draw_value(const Property& property, bool is_setting) const {
        const std::string label = title_of(property.name);
        const UserWords name;
        draw_field_label(label, property.help);
        const Json& value = is_setting ? node_.setting(property) : node_.input_value(property);
        follow_node_field(session_, behavior_, id_, property, is_setting,
                          draw_field(label, session_.project(), property, value,
                                     {.multiline = node_.is("comment") && property.kind == Kind::text}));
    }

    void draw_input(const Property& input) const {
        const WidgetScope scope("Inputs");
        const Json* from = record()["in"][input.name].find("from");
        if (from == nullptr && has_inline_value(input.kind) && !input.is_quiet) {
            draw_value(input, false);
            return;
        }
        const std::string label = title_of(input.name);
        const UserWords name;
        draw_field_label(label, input.help);
        if (from == nullptr) {
            draw_label(input.name == "object" ? "Owner" : "None", theme::muted);
            return;
        }
        const WidgetScope row(label);
        ImGui::Dummy({ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        paint_text(item_rect(), fmt::format("← {}", from->text()), color_of(input.kind));
        ImGui::SameLine(0, 0);
        if (icon_button("Disconnect", icon::unlink)) {
            request_disconnection(session_, behavior_, {id_, PortRole::input, input.name});
        }
    }

    void draw_ticks(const Property& property) const {
        const WidgetScope scope(property.name);
        const UserWords name;
        draw_field_label(property.name, property.help);
        draw_tick("Get", property.name);
        ImGui::SameLine(0, px(20));
        draw_tick("Set", property.name);
    }

    void draw_tick(const char* label, const std::string& name) const {
        const std::string list = lower_case(label);
        bool listed = std::ranges::count(record()[list].items(), Json(name)) > 0;
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(2)});
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
        const bool changed = ImGui::Checkbox(label, &listed);
        ImGui::PopStyleVar();
        name_widget(label);
        if (changed) {
            edit_graph(session_, behavior_, listed ? "Add port" : "Remove port",
                       [id = id_, list, name, listed](Transaction& transaction, const Asset& behavior) {
                           set_listed(transaction, behavior, id, list, name, listed);
                           return Status();
                       });
        }
    }

    Session& session_;
    const Asset& behavior_;
    /// Backs the choices in the node's signature.
    Graph scope_;
    GraphNode node_;
    std::string id_;
};

} // namespace

void draw_node_inspector(Session& session) {
    const Asset* behavior = session.project().find(session.selection().asset);
    const std::vector<std::string> ids =
        behavior != nullptr ? selected_nodes(session, *behavior) : std::vector<std::string>();
    if (ids.size() > 1) {
        draw_label(fmt::format("{} nodes", ids.size()), theme::text, FontRole::strong);
        draw_paragraph("Drag one of them to move them all. Select a single node to see its settings.");
        if (button("Delete nodes", icon::remove)) {
            request_removal(session, *behavior, ids);
        }
    } else if (const Json* record = ids.empty() ? nullptr : behavior->records(Section::nodes).find(ids[0])) {
        NodeRows(session, *behavior, *record).draw();
    }
}

} // namespace pinwheel
