#include "editor/graph/canvas/node_popups.h"

#include "editor/commands.h"
#include "editor/graph/edit/node_edits.h"
#include "editor/graph/graph_commands.h"
#include "editor/ui/field.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::string pin_help(const Pin& pin) {
    if (pin.stray) {
        return "The node has no such port. Right-click to remove it.";
    }
    switch (pin.port.role) {
    case PortRole::entry: return "The node runs when the flow arrives here.";
    case PortRole::exit: return "Drag from here to what should happen next.";
    default: return fmt::format("{}: {}\n{}", pin.port.name, kind_info(pin.kind).title, pin.help);
    }
}

std::string value_help(const InlineValue& value) {
    if (!value.editable()) {
        return value.property.name == "object" ? "With no link, this is the object that the behavior belongs to."
                                               : "Link a value to this input.";
    }
    return fmt::format("{}: {}\n{}", value.property.name, shortened(json_line(value.value)),
                       value.property.help.empty() ? "Click to change it." : value.property.help);
}

void draw_node_items(Session& session, const Asset& behavior, const Diagram& diagram) {
    const std::vector<std::string> ids = selected_nodes(session, behavior);
    const bool any_open = std::ranges::any_of(
        ids, [&](const std::string& id) { return diagram.find(id) != nullptr && !diagram.find(id)->collapsed; });
    if (menu_item({any_open ? "Collapse" : "Expand", any_open ? icon::fold : icon::unfold})) {
        request_collapse(session, behavior, ids, any_open);
    }
    for (const NodeCommand& item : node_commands()) {
        if (menu_item({item.title, item.symbol, shortcut_text(item.shortcut)})) {
            item.run(session, behavior, diagram, ids);
        }
    }
}

} // namespace

std::string help_for(const DiagramHit& hit) {
    if (hit.stub != nullptr) {
        return "A hidden link. Click to select its other end, or right-click to show it.";
    }
    if (hit.pin != nullptr) {
        return pin_help(*hit.pin);
    }
    if (hit.value != nullptr) {
        return value_help(*hit.value);
    }
    std::string help;
    if (hit.card != nullptr) {
        help = hit.card->function != nullptr ? hit.card->function->help : "An unknown type of node.";
        help += hit.card->inner_graph.empty() ? "" : "\nDouble-click to open " + hit.card->inner_graph;
        for (const Problem& problem : hit.card->problems) {
            help += fmt::format("\n{}: {}", problem.severity == Severity::error ? "Error" : "Warning", problem.message);
        }
    }
    return help;
}

void NodeMenu::open(const Diagram& diagram, const DiagramHit& hit) {
    port_ = hit.pin != nullptr ? std::optional(hit.pin->port) : std::nullopt;
    hidden_links_.clear();
    for (const std::size_t wire : hit.stub != nullptr ? hit.stub->wires : std::span<const std::size_t>()) {
        hidden_links_.push_back(diagram.link(diagram.wires[wire]));
    }
    opening_ = true;
}

void NodeMenu::draw(Session& session, const Asset& behavior, const Diagram& diagram) {
    const WidgetScope scope("Menu");
    if (std::exchange(opening_, false)) {
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::BeginPopup("menu", ImGuiWindowFlags_NoMove)) {
        return;
    }
    if (port_ || !hidden_links_.empty()) {
        draw_link_items(session, behavior, diagram);
    } else {
        draw_node_items(session, behavior, diagram);
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void NodeMenu::draw_link_items(Session& session, const Asset& behavior, const Diagram& diagram) const {
    // By whether they are hidden.
    std::array<std::vector<Link>, 2> links;
    for (const Wire& wire : diagram.wires) {
        const Link link = diagram.link(wire);
        if (link.from == port_ || link.to == port_ || std::ranges::count(hidden_links_, link) > 0) {
            links[wire.hidden ? 1 : 0].push_back(link);
        }
    }
    for (const bool hide : {true, false}) {
        const std::vector<Link>& those = links[hide ? 0 : 1];
        const std::string title =
            fmt::format("{} {}", hide ? "Hide" : "Show", those.size() == 1 ? "link" : counted(those.size(), "link"));
        if (!those.empty() && menu_item({title, hide ? icon::hidden : icon::visible})) {
            edit_graph(session, behavior, title, [those, hide](Transaction& transaction, const Asset& asset) {
                set_links_hidden(transaction, asset, those, hide);
                return Status();
            });
        }
    }
    const Pin* pin = port_ ? diagram.find(*port_) : nullptr;
    const bool is_stray = pin != nullptr && pin->stray;
    if (!menu_item({is_stray ? "Remove" : "Disconnect",
                    icon::unlink,
                    {},
                    is_stray || !links[0].empty() || !links[1].empty()})) {
        return;
    }
    edit_graph(session, behavior, "Disconnect",
               [port = port_, hidden = links[1]](Transaction& transaction, const Asset& asset) {
                   for (const Link& link : hidden) {
                       disconnect(transaction, asset, link.holder());
                   }
                   if (port) {
                       disconnect(transaction, asset, *port);
                   }
                   return Status();
               });
}

void ValuePopup::open(const Card& card, const InlineValue& value, const Rect& pixels) {
    node_ = card.id;
    name_ = value.property.name;
    is_setting_ = value.is_setting;
    pixels_ = pixels;
    opening_ = true;
}

void ValuePopup::draw(Session& session, const Asset& behavior, const Diagram& diagram) {
    if (node_.empty()) {
        return;
    }
    ImGui::SetCursorScreenPos(to_imgui(pixels_.min));
    ImGui::Dummy(to_imgui(pixels_.size()));
    if (!begin_menu_below("Value", std::exchange(opening_, false))) {
        // A click elsewhere closes it before its field can say that the edit is over.
        session.end_gesture();
        node_.clear();
        return;
    }

    // Looked up anew, because each keystroke changes the diagram.
    const Card* card = diagram.find(node_);
    const auto values = card != nullptr ? std::span(card->values) : std::span<const InlineValue>();
    const auto shown = std::ranges::find_if(values, [&](const InlineValue& value) {
        return value.property.name == name_ && value.is_setting == is_setting_;
    });
    bool done = shown == values.end() || ImGui::IsKeyPressed(ImGuiKey_Escape);
    if (shown != values.end()) {
        const Property& property = shown->property;
        const float width = px(property.kind == Kind::text ? 280 : 140);
        const FieldEdit edit = draw_popup_field("Value", session.project(), property, shown->value, width);
        follow_node_field(session, behavior, node_, property, is_setting_, edit);
        done = done || (edit.ended && property.kind != Kind::color);
    }
    if (done) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace pinwheel
