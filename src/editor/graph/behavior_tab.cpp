#include "editor/graph/behavior_tab.h"

#include "editor/graph/graph_commands.h"
#include "editor/ui/widgets.h"
#include "logic/compiler/compile.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

void draw_invitation(Session& session) {
    const Rect area = remaining_rect();
    draw_empty_state(area, icon::behavior, "No behaviors yet",
                     "A behavior is a graph of nodes that makes an object do something: move, jump, count coins.");
    const float width = button_width("New behavior", icon::add);
    ImGui::SetCursorScreenPos(to_imgui(Vec2{area.center().x - width / 2, ImGui::GetCursorScreenPos().y + px(8)}));
    if (button("New behavior", icon::add, ButtonStyle::primary)) {
        request_new_behavior(session);
    }
}

void draw_picker(Session& session, const Asset& behavior) {
    if (!begin_dropdown("Open behavior", behavior.name(), icon::behavior, px(180))) {
        return;
    }
    for (const auto& [path, asset] : session.project().assets) {
        if (asset.is(TypeId::behavior)) {
            push_id(path);
            if (menu_item({.label = asset.name(), .symbol = icon::behavior, .current = &asset == &behavior})) {
                select_nodes(session, asset, {});
            }
            ImGui::PopID();
        }
    }
    ImGui::EndPopup();
}

/// For what is wrong with the file as a whole.
void draw_banner(const Problem& problem) {
    draw_paragraph(describe(problem), theme::error);
    name_widget("File problem");
}

} // namespace

void BehaviorTab::draw(Session& session) {
    const Asset* behavior = session.opened(TypeId::behavior);
    if (behavior == nullptr) {
        draw_invitation(session);
        return;
    }
    refresh(session.project(), *behavior);
    GraphCanvas& canvas = canvases_[behavior->path];
    draw_bar(session, *behavior, canvas);
    if (const Problems& problems = behavior->damage.empty() ? diagram_.problems : behavior->damage; !problems.empty()) {
        draw_banner(problems.front());
    }

    const Rect area = remaining_rect();
    canvas.draw(session, *behavior, diagram_);
    if (!diagram_.cards.empty()) {
        return;
    }
    if (behavior->damage.empty()) {
        draw_empty_state(area, icon::event, "Start with an event",
                         "Right-click here and pick On update. Then drag from its triangle to choose what happens.");
    } else {
        draw_empty_state(area, icon::error, "This file cannot be read",
                         "Mend it in a text editor. Pinwheel leaves it as it is, and shows it once it is saved.");
    }
}

void BehaviorTab::refresh(const Project& project, const Asset& behavior) {
    if (path_ != behavior.path || revision_ != project.revision) {
        path_ = behavior.path;
        revision_ = project.revision;
        const Graph graph = read_graph(project, behavior);
        diagram_ = make_diagram(graph, check_graph(graph));
    }
}

void BehaviorTab::draw_bar(Session& session, const Asset& behavior, GraphCanvas& canvas) const {
    const Rect area = remaining_rect();
    draw_picker(session, behavior);
    ImGui::SameLine();
    if (button("Add node", icon::add)) {
        canvas.offer_nodes(session, behavior, diagram_, {item_rect().min.x, item_rect().max.y + px(4)});
    }
    tooltip("Or right-click the canvas");
    ImGui::SameLine();
    if (button("Fit", icon::fit, ButtonStyle::flat)) {
        canvas.fit(diagram_);
    }
    tooltip("Show the whole graph", "F");
    ImGui::SameLine();
    if (button("New behavior", icon::behavior, ButtonStyle::flat)) {
        request_new_behavior(session);
    }

    const std::string size = counted(diagram_.cards.size(), "node") + " · " + counted(diagram_.wires.size(), "link");
    const Rect rest{{item_rect().max.x + px(theme::gap), item_rect().min.y}, {area.max.x - px(4), item_rect().max.y}};
    if (rest.size().x >= text_width(size)) {
        paint_text(rest, size, theme::muted, 1);
        name_area(size, rest);
    }
}

} // namespace pinwheel
