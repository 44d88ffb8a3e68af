#include "editor/graph/canvas/node_popups.h"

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

} // namespace

std::string help_for(const DiagramHit& hit) {
    if (hit.pin != nullptr) {
        return pin_help(*hit.pin);
    }
    if (hit.value != nullptr) {
        return value_help(*hit.value);
    }
    std::string help;
    if (hit.card != nullptr) {
        help = hit.card->function != nullptr ? hit.card->function->help : "An unknown type of node.";
        for (const Problem& problem : hit.card->problems) {
            help += fmt::format("\n{}: {}", problem.severity == Severity::error ? "Error" : "Warning", problem.message);
        }
    }
    return help;
}

void NodeMenu::open(std::optional<Port> port) {
    port_ = std::move(port);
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
    if (const Pin* pin = port_ ? diagram.find(*port_) : nullptr) {
        if (menu_item({pin->stray ? "Remove" : "Disconnect", icon::unlink, {}, pin->linked || pin->stray})) {
            request_disconnection(session, behavior, *port_);
        }
    } else {
        const std::vector<std::string> ids = selected_nodes(session, behavior);
        if (menu_item({"Disconnect", icon::unlink})) {
            edit_graph(session, behavior, "Disconnect", [ids](Transaction& transaction, const Asset& asset) {
                disconnect_nodes(transaction, asset, ids);
                return Status();
            });
        }
        if (menu_item({"Delete", icon::remove, "Del"})) {
            request_removal(session, behavior, ids);
        }
    }
    if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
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
