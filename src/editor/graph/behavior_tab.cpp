#include "editor/graph/behavior_tab.h"

#include "editor/graph/canvas/graph_style.h"
#include "editor/graph/graph_commands.h"
#include "editor/panels/tab_header.h"
#include "editor/play/debugger.h"
#include "editor/ui/layout.h"
#include "editor/ui/picker.h"
#include "editor/ui/widgets.h"
#include "logic/compiler/compile.h"
#include "player/screen/live_play.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

void draw_picker(Session& session, const Asset& shown) {
    if (!begin_dropdown("Open behavior", shown.name(), icon_of(shown.type->id), px(180))) {
        return;
    }
    std::vector<Option> options;
    for (const auto& [path, asset] : session.project().assets) {
        if (asset.is_graph()) {
            options.push_back({path, std::string(asset.name()), icon_of(asset.type->id), std::string(asset.folder())});
        }
    }
    if (const Option* chosen = pick_option(options, shown.path)) {
        select_nodes(session, *session.project().find(chosen->value), {});
    }
    ImGui::EndPopup();
}

/// A card is found by its title, its id, and what it shows.
Option option_for(const Card& card) {
    std::string label = card.title.substr(0, card.title.find('\n'));
    for (const InlineValue& value : card.values) {
        for (const std::string& line :
             value.editable() && value.value.is_text() ? value.lines : std::span<const std::string>()) {
            label += " " + line;
        }
    }
    for (const Pin& pin :
         card.function != nullptr && card.function->name == "variables" ? card.pins : std::span<const Pin>()) {
        label += label.find(pin.label) == std::string::npos ? " " + pin.label : "";
    }
    return {card.id, fmt::format("{} · {}", label, card.id), style_of(card.function).symbol};
}

void draw_find(Session& session, const Asset& graph, const Diagram& diagram) {
    const bool pressed = !ImGui::IsAnyItemActive() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_F);
    if (!begin_menu_below("Find", icon_button("Find", icon::search, "Ctrl+F") || pressed)) {
        return;
    }
    std::vector<Option> options;
    std::ranges::transform(diagram.cards, std::back_inserter(options), option_for);
    if (const Option* chosen = pick_option(options, {}, "A node, a variable or a value")) {
        session.go_to({.file = graph.path, .node = chosen->value});
    }
    ImGui::EndPopup();
}

void draw_instance_picker(Game& game, const Asset& graph) {
    const World& world = game.world();
    const auto name_of = [&](Entity self) {
        return std::string(world.symbols.text(world.get<Identity>(owner_of(world, self)).name));
    };
    Entity& followed = game.trace().instance;
    const std::vector<Entity> instances = game.behaviors().instances_running(graph.path);
    followed = std::ranges::count(instances, followed) > 0 ? followed : Entity();
    const std::string all = instances.empty()       ? "Not in this scene"
                            : instances.size() == 1 ? name_of(instances.front())
                                                    : fmt::format("All of {}", instances.size());
    if (!begin_dropdown("Watch", followed ? name_of(followed) : all, icon::visible, px(150))) {
        tooltip("Whose run is shown");
        return;
    }
    std::vector<Option> options = {{"", "All", icon::select_all}};
    for (const Entity self : instances) {
        options.push_back(
            {std::to_string(options.size()), name_of(self), icon_of(world.get<Presence>(owner_of(world, self)).type)});
    }
    if (const Option* chosen = pick_option(options, {})) {
        followed = chosen == options.data() ? Entity() : instances[chosen - options.data() - 1];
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
    // Undo can take away the graph that the user has gone into.
    while (trail_.size() > 1 && session.project().find(trail_.back()) == nullptr) {
        trail_.pop_back();
        if (const Asset* outer = session.project().find(trail_.back())) {
            session.open(*outer);
        }
    }
    const Asset* graph = session.opened_graph();
    if (graph == nullptr) {
        if (draw_invitation(
                TypeId::behavior, "No behaviors yet",
                "A behavior is a graph of nodes that makes an object do something: move, jump, count coins.",
                "New behavior")) {
            request_new_behavior(session);
        }
        return;
    }
    if (trail_.empty() || trail_.back() != graph->path) {
        trail_ = {graph->path};
    }
    refresh(session, *graph);
    GraphCanvas& canvas = canvases_[graph->path];
    if (std::exchange(was_tidied_, false)) {
        canvas.fit(diagram_);
    }
    draw_bar(session, *graph, canvas);
    draw_trail(session);
    if (const Problems& problems = graph->damage.empty() ? diagram_.problems : graph->damage; !problems.empty()) {
        draw_banner(problems.front());
    }

    follow_game(session, *graph);
    const Rect area = remaining_rect();
    if (const Asset* inner = session.project().find(canvas.draw(session, *graph, diagram_, {snap_, &live_}));
        inner != nullptr && inner->is_graph()) {
        trail_.push_back(inner->path);
        select_nodes(session, *inner, {});
    }
    if (!graph->damage.empty() && diagram_.cards.empty()) {
        draw_empty_state(area, icon::error, "This file cannot be read",
                         "Mend it in a text editor. Pinwheel leaves it as it is, and shows it once it is saved.");
    } else if (diagram_.cards.empty() && graph->is(TypeId::statemachine)) {
        draw_empty_state(area, icon::state, "Start with a state",
                         "Right-click here and pick State. Then drag from its way out to empty space, for the next.");
    } else if (diagram_.cards.empty()) {
        draw_empty_state(area, icon::event, "Start with an event",
                         "Right-click here and pick On update. Then drag from its triangle to choose what happens.");
    }
}

void BehaviorTab::refresh(Session& session, const Asset& graph) {
    const Project& project = session.project();
    Problems problems = session.debugger().errors_in(graph);
    if (const std::tuple source(&project, project.revision, graph.path, problems.size());
        std::exchange(source_, source) != source) {
        const Graph read = read_graph(project, graph);
        append(problems, check_graph(read));
        diagram_ = make_diagram(read, problems);
    }
}

void BehaviorTab::draw_bar(Session& session, const Asset& graph, GraphCanvas& canvas) {
    draw_picker(session, graph);
    ImGui::SameLine();
    if (button("Add node", icon::add)) {
        canvas.offer_nodes(session, graph, diagram_, {item_rect().min.x, item_rect().max.y + px(4)});
    }
    tooltip("Or right-click the canvas");
    ImGui::SameLine();
    if (icon_button("Fit", icon::fit, "F")) {
        canvas.fit(diagram_);
    }
    ImGui::SameLine(0, 0);
    snap_ = snap_ != icon_button("Snap", icon::snap, {}, snap_ ? ButtonStyle::selected : ButtonStyle::flat);
    ImGui::SameLine(0, 0);
    if (icon_button("Tidy up", icon::tidy)) {
        request_tidying(session, graph);
        was_tidied_ = true;
    }
    ImGui::SameLine(0, 0);
    draw_find(session, graph, diagram_);
    ImGui::SameLine(0, 0);
    if (icon_button("New behavior", icon::behavior)) {
        request_new_behavior(session);
    }

    if (LivePlay* play = session.live_play()) {
        align_right(px(150));
        draw_instance_picker(play->game(), graph);
        return;
    }
    draw_header_note(counted(diagram_.cards.size(), "node") + " · " + counted(diagram_.wires.size(), "link"));
}

void BehaviorTab::draw_trail(Session& session) {
    if (trail_.size() < 2) {
        return;
    }
    const WidgetScope scope("Trail");
    const UserWords names;
    const float widest = ImGui::GetContentRegionAvail().x / static_cast<float>(trail_.size());
    for (std::size_t step = 0; step < trail_.size(); ++step) {
        const Asset* graph = session.project().find(trail_[step]);
        if (graph == nullptr) {
            continue;
        }
        const std::string_view symbol = step == 0 ? icon_of(graph->type->id) : icon::chevron_right;
        ImGui::PushID(static_cast<int>(step));
        if (button(graph->name(), symbol, step + 1 == trail_.size() ? ButtonStyle::selected : ButtonStyle::flat,
                   std::min(button_width(graph->name(), symbol), widest))) {
            trail_.resize(step + 1);
            select_nodes(session, *graph, {});
        }
        ImGui::PopID();
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
}

void BehaviorTab::follow_game(Session& session, const Asset& graph) {
    LivePlay* play = session.live_play();
    if (play == nullptr) {
        live_.set_moment({});
        return;
    }
    Game& game = play->game();
    const NodeName* stop = play->paused() ? session.debugger().stop_in(game.world()) : nullptr;
    live_.set_moment({&game.trace(), graph.path, game.world().tick, play->paused(),
                      current_states(game.world(), graph.path, game.trace().instance),
                      stop != nullptr && stop->first == graph.path ? stop->second : ""});
}

} // namespace pinwheel
