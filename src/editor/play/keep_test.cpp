#include "editor/play/keep_test.h"

#include "editor/actions/typed_paths.h"
#include "editor/play/play_run.h"
#include "editor/scene/shown_world.h"
#include "editor/ui/dialog_parts.h"
#include "model/files/load.h"
#include "player/timeline/claims.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// Returns its path. No file is replaced.
Result<std::string> add_tape(Session& session, std::string_view stem, const Tape& tape) {
    ProjectFolder folder(session.folder());
    std::string path = fmt::format("tests/{}{}", stem, tape_ending);
    for (int number = 2; folder.info(path).kind != FileKind::missing; ++number) {
        path = fmt::format("tests/{}-{}{}", stem, number, tape_ending);
    }
    const Status written = folder.commit({{path, write_tape(tape, session.live_scene()->world().actions)}});
    return written ? Result<std::string>(path) : written.problem();
}

Status keep_test(Session& session, std::string_view name, std::span<const Json> claims) {
    Recording& recording = session.live_play()->recording();
    const std::string stem = file_stem(name);
    const Result<std::string> path = add_tape(session, stem.empty() ? "play" : stem, test_tape(recording, claims));
    if (!path) {
        return path.problem();
    }
    const bool has_changes = !session.play_run()->changes_to(session.saved_project()).empty();
    session.console().notify(
        fmt::format("Kept as {}. {}", *path,
                    has_changes ? "It passes once you stop, and keep your changes." : "`pinwheel test` plays it."));
    return {};
}

/// Returns false if the user would rather not.
bool ask_to_replay(Session& session) {
    draw_dialog_title("Keep as test");
    draw_paragraph("A test holds your input and none of your edits. So the play is first replayed as if they had been "
                   "there from the start. What you did to objects that the game made is left out.");
    const Answer answer = draw_answers("Replay");
    if (answer == Answer::yes) {
        session.replay_with_changes();
    }
    return answer != Answer::cancel;
}

std::vector<Entity> selected_and_owners(Session& session) {
    constexpr std::size_t most = 20;
    const ShownWorld shown(session);
    std::vector<Entity> objects;
    for (const Entity object : shown.objects_in(session.selection(), shown.live() != nullptr ? most : 0)) {
        const Entity subject = shown.world().entities.has<Instance>(object) ? owner_of(shown.world(), object) : object;
        if (std::ranges::count(objects, subject) == 0) {
            objects.push_back(subject);
        }
    }
    return objects;
}

} // namespace

bool draw_keep_test(Session& session, TestDraft& draft) {
    if (session.live_scene() == nullptr) {
        return true;
    }
    if (session.live_play()->recording().has_edits()) {
        return !ask_to_replay(session);
    }
    const World& world = session.live_scene()->world();
    const std::vector<Entity> selected = selected_and_owners(session);
    const std::vector<Claim> claims = claims_on_screen(world, selected);
    const auto is_chosen = [&](const Claim& claim) {
        const bool is_suggested = &claim == claims.data() || std::ranges::count(selected, claim.object) > 0;
        return is_suggested != draft.toggled.contains(json_line(claim.entry));
    };

    draw_dialog_title("Keep as test");
    draw_paragraph(fmt::format("The test plays your input for {}, and then expects what you choose here.",
                               counted(static_cast<std::size_t>(world.tick), "tick")));
    draw_first_input("Name", draft.name.typed, "Its name");
    {
        const Rect room = remaining_rect();
        const double height = ImGui::GetFrameHeight() * std::min(static_cast<double>(claims.size()), 7.5);
        const Region list("claims", {room.min, {room.max.x, room.min.y + height}});
        draw_rows(claims.size(), [&](std::size_t row) {
            const Claim& claim = claims[row];
            const std::string text = fmt::format("{} {}", claim.subject, claim.statement);
            if (list_row(text, false) && draft.toggled.erase(json_line(claim.entry)) == 0) {
                draft.toggled.insert(json_line(claim.entry));
            }
            Rect box = item_rect();
            paint_text(cut_left(box, box.size().y), is_chosen(claim) ? icon::yes_no : icon::unticked,
                       is_chosen(claim) ? theme::accent : theme::faint, 0.5);
            paint_text(box, text, is_chosen(claim) ? theme::text : theme::muted);
        });
    }
    if (!draft.name.complaint.empty()) {
        draw_note(icon::error, theme::error, draft.name.complaint);
    }
    const Answer answer = draw_answers("Keep");
    if (answer != Answer::yes) {
        return answer == Answer::cancel;
    }
    std::vector<Json> entries;
    for (const Claim& claim : claims) {
        if (is_chosen(claim)) {
            entries.push_back(claim.entry);
        }
    }
    const Status kept = keep_test(session, draft.name.typed, entries);
    draft.name.complaint = kept ? "" : describe(kept.problem());
    return static_cast<bool>(kept);
}

void keep_error_tape(Session& session) {
    std::optional<Problem>& error = session.play_run()->error;
    const Tape tape = session.live_play()->recording().tape_to(error.value_or(Problem()), session.saved_project());
    const Result<std::string> path = add_tape(session, "error", tape);
    if (!path) {
        session.console().report(path.problem());
        return;
    }
    error.reset();
    session.console().notify(fmt::format(
        "Kept as {}. {}", *path,
        tape.files.empty() ? "`pinwheel test` fails on it until the error is mended."
                           : "It holds its own copies of the files that you changed, so it will always fail."));
}

} // namespace pinwheel
