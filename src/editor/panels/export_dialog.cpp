#include "editor/panels/export_dialog.h"

#include "editor/actions/typed_paths.h"
#include "editor/ui/dialog_parts.h"
#include "editor/ui/field.h"
#include "player/diagnose.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

struct Choice {
    std::string_view target;
    std::string_view title;
    std::string_view symbol;
    std::string_view help;
};

constexpr auto choices = std::to_array<Choice>({
    {web_target, "Web game", icon::web, "Plays in a browser. Upload the zip to itch.io or any other host"},
    {linux_target, "Linux game", icon::computer, "One program, for a machine that has no Pinwheel"},
    {project_target, "Project zip", icon::zip, "To keep, or to open in Pinwheel somewhere else"},
});

void draw_target_choice(Exporting& exporting, const Choice& choice) {
    push_id(choice.target);
    if (ImGui::InvisibleButton("target", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(48)})) {
        exporting.target = choice.target;
        exporting.outcome.reset();
    }
    ImGui::PopID();
    name_widget(choice.title);
    const bool is_chosen = exporting.target == choice.target;
    paint_box(item_rect(), is_chosen                ? theme::selected
                           : ImGui::IsItemHovered() ? theme::control_hovered
                                                    : theme::control);
    Rect inner = inset(item_rect(), px(6));
    paint_text(cut_left(inner, px(30)), choice.symbol, theme::accent, 0.3);
    paint_text(cut_right(inner, px(24)), is_chosen ? icon::done : "", theme::accent, 0.5);
    paint_caption(cut_top(inner, px(20)), choice.title, theme::text);
    ImGui::PushFont(font(FontRole::small));
    paint_caption(inner, choice.help, theme::muted);
    ImGui::PopFont();
}

void draw_folder(Workbench& bench) {
    std::string& folder = bench.exporting.folder;
    if (ImGui::IsWindowAppearing() && folder.empty()) {
        folder = bench.session.folder() + " exported";
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(4));
    text_input("Folder", folder, "The folder to write to");
    tooltip("The folder to write to");
    ImGui::SameLine(0, px(4));
    if (icon_button("Browse…", icon::folder_open, {}, ButtonStyle::normal)) {
        bench.desktop.ask_for_folder(place_for_export, folder_of(bench.session.folder()));
    }
}

void fail(Workbench& bench, const Problem& problem) {
    bench.exporting.outcome = Problem{"Nothing was exported. " + describe(problem)};
    bench.session.console().report(bench.exporting.outcome->problem());
}

Result<Shipment> shipment_for(Session& session, std::string_view target) {
    const Status saved = session.save();
    if (target == project_target) {
        return saved ? project_shipment(session.saved_project(), session.folder()) : saved.problem();
    }
    const Problems problems = diagnose(session.saved_project(), PictureCheck::whole);
    if (const auto error = std::ranges::find(problems, Severity::error, &Problem::severity); error != problems.end()) {
        return Problem{"Mend the errors first, beginning with " + describe(*error)};
    }
    return game_shipment(session.saved_project(), target);
}

} // namespace

bool draw_export(Workbench& bench) {
    Exporting& exporting = bench.exporting;
    const bool is_local = bench.desktop.storage() == nullptr;
    if (ImGui::IsWindowAppearing()) {
        exporting.outcome.reset();
    }
    draw_dialog_title("Export");
    ImGui::BeginDisabled(exporting.is_running);
    for (const Choice& choice : choices) {
        if (is_local || choice.target != linux_target) {
            draw_target_choice(exporting, choice);
        }
    }
    if (is_local) {
        draw_folder(bench);
    }
    ImGui::EndDisabled();
    if (exporting.is_running) {
        draw_note(icon::saving, theme::muted,
                  is_local && exporting.target == web_target
                      ? "Exporting… In a checkout, the first web export builds its player, which takes minutes."
                      : "Exporting…");
    } else if (exporting.outcome && *exporting.outcome) {
        draw_note(icon::done, theme::text, **exporting.outcome);
    } else if (exporting.outcome) {
        draw_note(icon::error, theme::error, exporting.outcome->problem().message);
    }
    const bool has_begun = exporting.is_running || (exporting.outcome && *exporting.outcome);
    const Answer answer = has_begun ? draw_close_button() : draw_answers(is_local ? "Export" : "Download");
    if (answer == Answer::yes) {
        exporting.wanted = exporting.target;
    }
    return answer == Answer::cancel;
}

void begin_wanted_export(Workbench& bench) {
    Exporting& exporting = bench.exporting;
    const std::string_view target = std::exchange(exporting.wanted, {});
    if (target.empty() || exporting.is_running) {
        return;
    }
    const std::string folder = typed_path(exporting.folder);
    Result<Shipment> shipment = folder.starts_with('/') || bench.desktop.storage() != nullptr
                                    ? shipment_for(bench.session, target)
                                    : Problem{"Type the folder's whole path, which begins with / or ~"};
    if (!shipment) {
        fail(bench, shipment.problem());
        return;
    }
    if (!shipment->remark.empty()) {
        bench.session.console().notify(shipment->remark);
    }
    exporting.is_running = true;
    bench.desktop.ship(std::move(*shipment), folder);
}

void end_export(Workbench& bench, const DialogEvent& answer) {
    bench.exporting.is_running = false;
    if (answer.problem) {
        fail(bench, *answer.problem);
        return;
    }
    const std::string line = fmt::format("{} {}", bench.desktop.storage() != nullptr ? "Downloaded as" : "Exported to",
                                         answer.paths.front());
    bench.exporting.outcome = line;
    bench.session.console().notify(line);
}

} // namespace pinwheel
