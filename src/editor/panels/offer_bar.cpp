#include "editor/panels/offer_bar.h"

#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

struct Offer {
    std::string_view symbol;
    std::string text;
    std::string_view yes;
    std::string_view no{};
    std::string details{};
};

enum class Answer : std::uint8_t { none, yes, no };

Answer draw_offer(const Offer& offer) {
    const Rect room = remaining_rect();
    const Region bar("offer", {room.min, {room.max.x, room.min.y + ImGui::GetFrameHeight() + 2 * px(4)}}, px(4),
                     theme::selected, no_scrolling);
    const WidgetScope scope("Offer");
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float buttons = button_width(offer.yes) + gap + (offer.no.empty() ? 0 : button_width(offer.no) + gap);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - buttons, ImGui::GetFrameHeight()});
    tooltip(offer.details);
    Rect line = item_rect();
    paint_text(cut_left(line, px(30)), offer.symbol, theme::accent, 0.5);
    paint_caption(line, offer.text, theme::text);
    ImGui::SameLine();
    const bool agreed = button(offer.yes, {}, ButtonStyle::primary);
    ImGui::SameLine();
    const bool declined = !offer.no.empty() && button(offer.no);
    return agreed ? Answer::yes : declined ? Answer::no : Answer::none;
}

void offer_play_changes(Session& session, const std::vector<std::string>& files) {
    const Answer answer = draw_offer(
        {icon::edit, fmt::format("You changed {} file{} while playing.", files.size(), files.size() == 1 ? "" : "s"),
         "Keep these changes", "Discard", fmt::format("{}{}", files.front(), files.size() > 1 ? " and more" : "")});
    if (answer == Answer::yes) {
        session.keep_play_changes();
    } else if (answer == Answer::no) {
        session.discard_play_changes();
    }
}

void offer_editor_run(Session& session) {
    const EditorRunState state = session.editor_run_state();
    const std::string details =
        "A behavior that is set to Run in editor changes the scene for real. Undo takes that back.";
    if (state == EditorRunState::running) {
        Gui::current().keep_drawing();
        if (draw_offer({icon::behavior, "Behaviors are running in the editor.", "Hold", {}, details}) == Answer::yes) {
            session.hold_editor_run();
        }
    } else if (state == EditorRunState::held) {
        if (draw_offer({icon::pause, "Run in editor is on hold.", "Run", {}, details}) == Answer::yes) {
            session.allow_editor_run();
        }
    } else if (state == EditorRunState::needs_permission &&
               draw_offer({icon::warning,
                           "Let this project's behaviors change the scene as you edit?",
                           "Allow",
                           {},
                           details}) == Answer::yes) {
        session.allow_editor_run();
    }
}

} // namespace

void draw_offer_bar(Workbench& bench) {
    if (const std::vector<std::string> files = bench.session.unkept_files(); !files.empty()) {
        offer_play_changes(bench.session, files);
    } else {
        offer_editor_run(bench.session);
    }
}

} // namespace pinwheel
