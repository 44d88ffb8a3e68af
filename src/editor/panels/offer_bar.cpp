#include "editor/panels/offer_bar.h"

#include "editor/play/keep_test.h"
#include "editor/play/play_run.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

struct Offer {
    std::string_view symbol;
    std::string text;
    /// The first is the one that is suggested.
    std::vector<std::string_view> answers;
    std::string details{};
};

/// Returns the index of the answer that was clicked.
std::optional<std::size_t> draw_offer(const Offer& offer) {
    const Rect room = remaining_rect();
    const Region bar("offer", {room.min, {room.max.x, room.min.y + ImGui::GetFrameHeight() + 2 * px(4)}}, px(4),
                     theme::selected, no_scrolling);
    const WidgetScope scope("Offer");
    float buttons = 0;
    for (const std::string_view answer : offer.answers) {
        buttons += button_width(answer) + px(4);
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - buttons, ImGui::GetFrameHeight()});
    tooltip(offer.details);
    Rect line = item_rect();
    paint_text(cut_left(line, px(30)), offer.symbol, theme::accent, 0.5);
    paint_caption(line, offer.text, theme::text);
    std::optional<std::size_t> chosen;
    for (std::size_t index = 0; index < offer.answers.size(); ++index) {
        ImGui::SameLine(0, px(4));
        chosen =
            button(offer.answers[index], {}, index == 0 ? ButtonStyle::primary : ButtonStyle::normal) ? index : chosen;
    }
    return chosen;
}

void offer_play_changes(Session& session, const std::vector<std::string>& files) {
    const std::optional<std::size_t> answer =
        draw_offer({icon::edit,
                    fmt::format("You changed {} while playing.", counted(files.size(), "file")),
                    {"Keep these changes", "Discard"},
                    fmt::format("{}{}", files.front(), files.size() > 1 ? " and more" : "")});
    if (answer == 0U) {
        session.keep_play_changes();
    } else if (answer) {
        session.discard_play_changes();
    }
}

void offer_versions(Session& session, const Conflict& conflict) {
    const UserWords path;
    const std::optional<std::size_t> answer = draw_offer(
        {icon::warning,
         fmt::format("Two versions of {}", conflict.path),
         {"Keep mine", "Keep theirs", "Keep both"},
         fmt::format(
             "Another program or tab changed {} while it had unsaved changes here. Yours are in {} until you choose.",
             conflict.path, conflict.copy)});
    if (answer) {
        session.resolve_conflict(static_cast<Session::Keep>(*answer));
    }
}

void offer_download(Workbench& bench, const Problem& failure) {
    const UserWords reason;
    if (draw_offer({icon::error,
                    "Not saved: " + failure.message,
                    {"Download the project"},
                    failure.message + "\nYour work is only in this tab until it is saved or downloaded."})) {
        bench.exporting.wanted = project_target;
    }
}

std::string place_in_words(const Problem& problem) {
    const std::string_view file = file_name(problem.file);
    return problem.node.empty() ? fmt::format("{}, line {}", file, problem.line)
                                : fmt::format("{}, {}", file, problem.node);
}

void offer_error(Session& session, const Problem& error) {
    const UserWords path;
    const std::optional<std::size_t> answer = draw_offer(
        {icon::error, "Paused on an error in " + place_in_words(error), {"Show", "Keep its tape"}, error.message});
    if (answer == 0U) {
        session.go_to(error);
    } else if (answer) {
        keep_error_tape(session);
    }
}

/// The Script tab shows its own errors, and a bar that came up would move the line that is being typed.
void offer_fault(Session& session, std::string_view situation, const Problem& error) {
    const Asset* script = session.tab() == Tab::script ? session.opened(TypeId::script) : nullptr;
    if (script != nullptr && script->path == error.file) {
        return;
    }
    const UserWords path;
    if (draw_offer({icon::warning,
                    fmt::format("{} An error is in {}", situation, place_in_words(error)),
                    {"Show"},
                    error.message})) {
        session.go_to(error);
    }
}

const Problem* broken_logic(const Session& session) {
    for (const Problem& problem : session.problems()) {
        if (problem.severity == Severity::error && session.project().find_behavior(problem.file) != nullptr) {
            return &problem;
        }
    }
    return nullptr;
}

void offer_editor_run(Session& session) {
    const EditorRunState state = session.editor_run_state();
    const std::string details =
        "A behavior that is set to Run in editor changes the scene for real. Undo takes that back.";
    if (state == EditorRunState::running) {
        Gui::current().keep_drawing();
        if (draw_offer({icon::behavior, "Behaviors are running in the editor.", {"Hold"}, details})) {
            session.hold_editor_run();
        }
    } else if (state == EditorRunState::held) {
        if (draw_offer({icon::pause, "Run in editor is on hold.", {"Run"}, details})) {
            session.allow_editor_run();
        }
    } else if (state == EditorRunState::needs_permission &&
               draw_offer(
                   {icon::warning, "Let this project's behaviors change the scene as you edit?", {"Allow"}, details})) {
        session.allow_editor_run();
    }
}

} // namespace

void draw_offer_bar(Workbench& bench) {
    const Storage* storage = bench.desktop.storage();
    if (const PlayRun* run = bench.session.play_run(); run != nullptr && !run->objections().empty()) {
        offer_fault(bench.session, "Playing the last good version.", run->objections().front());
    } else if (run != nullptr && run->error) {
        offer_error(bench.session, *run->error);
    } else if (const Problem* fault = run != nullptr ? broken_logic(bench.session) : nullptr) {
        offer_fault(bench.session, "Some logic cannot run.", *fault);
    } else if (const std::vector<std::string> files = bench.session.unkept_files(); !files.empty()) {
        offer_play_changes(bench.session, files);
    } else if (const std::optional<Problem> failure = storage != nullptr ? storage->state().failure : std::nullopt) {
        offer_download(bench, *failure);
    } else if (const Conflict* conflict = bench.session.conflict()) {
        offer_versions(bench.session, *conflict);
    } else {
        offer_editor_run(bench.session);
    }
}

} // namespace pinwheel
