#include "editor/workspace.h"

#include "editor/panels/command_widgets.h"
#include "editor/panels/inspector.h"
#include "editor/panels/toolbar.h"
#include "editor/pictures/import.h"
#include "editor/ui/layout.h"

namespace pinwheel {
namespace {

template <typename Draw>
void draw_panel(const char* name, const Rect& area, Draw draw) {
    const Region region(name, area, px(theme::gap), theme::panel, no_scrolling);
    const WidgetScope scope(name);
    draw();
}

/// `size` in pixels, after bringing it between `least` units and a share of `room` pixels.
float limited(float& size, float least, double room) {
    size = std::max(least, std::min(size, static_cast<float>(room) * 100 / px(100)));
    return px(size);
}

} // namespace

Workspace::Workspace(std::unique_ptr<Session> session, Desktop& desktop)
    : session_(std::move(session)), bench_{*session_, desktop}, easel_(desktop) {}

void Workspace::handle(const WindowEvent& event) {
    if (const auto* drop = std::get_if<FileDropEvent>(&event)) {
        import_pictures(*session_, {&drop->path, 1});
    } else if (const auto* answer = std::get_if<DialogEvent>(&event); answer && answer->request == pictures_to_import) {
        dialogs_.handle(bench_, *answer);
    } else if (std::holds_alternative<QuitEvent>(event)) {
        bench_.departure = Departure::quit;
    } else {
        game_.handle(*session_, event);
    }
}

void Workspace::draw(double now) {
    session_->advance_play(now);
    run_shortcuts(bench_);
    session_->settle();

    Rect area = remaining_rect();
    {
        const Region region("Toolbar", cut_top(area, ImGui::GetFrameHeight() + 2 * px(theme::gap)), px(theme::gap), 0,
                            no_scrolling);
        const WidgetScope scope("Toolbar");
        draw_toolbar(bench_);
    }
    cut_left(area, px(theme::gap));
    cut_right(area, px(theme::gap));
    cut_bottom(area, px(theme::gap));
    draw_panels(area);
    dialogs_.draw(bench_, easel_.desktop);

    // A widget that vanishes in the middle of a gesture cannot say that it has ended.
    if (session_->in_gesture() && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        session_->end_gesture();
    }
    session_->settle();
    game_.update_focus(*session_);
}

void Workspace::draw_panels(Rect area) {
    const double gap = px(6);
    const Vec2 room = area.size();
    Rect left = cut_left(area, limited(left_width_, 160, room.x * 0.35));
    splitter("Left divider", cut_left(area, gap), {1, 0}, left_width_);
    const Rect right = cut_right(area, limited(right_width_, 220, room.x * 0.4));
    splitter("Right divider", cut_right(area, gap), {-1, 0}, right_width_);
    const Rect assets = cut_bottom(left, limited(assets_height_, 80, room.y * 0.8));
    splitter("Assets divider", cut_bottom(left, gap), {0, -1}, assets_height_);
    const Rect console = cut_bottom(area, limited(console_height_, 44, room.y * 0.7));
    splitter("Console divider", cut_bottom(area, gap), {0, -1}, console_height_);

    draw_panel("Objects", left, [&] { objects_.draw(bench_); });
    draw_panel("Assets", assets, [&] { assets_.draw(bench_, easel_); });
    draw_panel("Tabs", area, [&] { draw_tabs(); });
    draw_panel("Console", console, [&] { console_.draw(*session_); });
    const Region region("Inspector", right, px(theme::padding), theme::panel);
    const WidgetScope scope("Inspector");
    draw_inspector(bench_, easel_);
}

void Workspace::draw_tabs() {
    const Tab shown = session_->tab();
    for (const auto& [tab, title] :
         {std::pair(Tab::scene, "Scene"), std::pair(Tab::game, "Game"), std::pair(Tab::behavior, "Behavior")}) {
        if (tab != Tab::scene) {
            ImGui::SameLine(0, px(2));
        }
        command_button(bench_, title, tab == shown ? ButtonStyle::selected : ButtonStyle::flat);
    }
    if (shown == Tab::scene) {
        scene_.draw_tools(bench_);
    } else if (shown == Tab::game) {
        GameTab::draw_status(*session_);
    }

    const Region region("tab", remaining_rect(), 0, 0, no_scrolling);
    switch (shown) {
    case Tab::scene: scene_.draw(bench_, easel_); break;
    case Tab::game: game_.draw(*session_, easel_); break;
    case Tab::behavior: behavior_.draw(*session_); break;
    default: break;
    }
}

Departure Workspace::try_to_depart() {
    if (bench_.departure == Departure::none || bench_.dialog == Dialog::unsaved_work) {
        return Departure::none;
    }
    if (bench_.discard_unsaved_work || session_->save()) {
        return bench_.departure;
    }
    bench_.dialog = Dialog::unsaved_work;
    return Departure::none;
}

} // namespace pinwheel
