#include "editor/panels/console_panel.h"

#include "editor/ui/layout.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

std::string short_place(const Problem& problem) {
    std::string place(file_name(problem.file));
    place += problem.line > 0 ? fmt::format(":{}", problem.line) : "";
    return problem.node.empty() ? place : fmt::format("{} · {}", place, problem.node);
}

void draw_line(Session& session, const ConsoleLine& line) {
    const Problem& content = line.content;
    if (list_row(content.message, false)) {
        session.go_to(content);
    }
    const bool is_problem = line.source == ConsoleLine::Source::problem;
    const bool is_log = line.source == ConsoleLine::Source::log;
    Rect row = item_rect();
    ImGui::PushFont(font(FontRole::small));
    const Rect time = cut_left(row, px(56));
    paint_text(time, line.time.empty() ? "now" : line.time, theme::faint, 1);
    ImGui::PopFont();
    const Rect symbol = cut_left(row, row.size().y);
    if (!is_problem) {
        paint_text(symbol, is_log ? icon::chevron_right : icon::info, theme::faint, 0.5);
    } else if (content.severity == Severity::error) {
        paint_text(symbol, icon::error, theme::error, 0.5);
    } else {
        paint_text(symbol, icon::warning, theme::warning, 0.5);
    }
    const std::string remark = short_place(content) + (line.count > 1 ? fmt::format("  ×{}", line.count) : "");
    cut_right(row, px(theme::gap));
    paint_text(cut_right(row, std::min<double>(text_width(remark), row.size().x / 2)), remark, theme::muted, 1);
    cut_right(row, px(theme::gap));
    paint_text(row, content.message, is_problem && content.severity == Severity::error ? theme::error : theme::text);
    if (is_problem || text_width(content.message) > row.size().x) {
        tooltip(is_problem ? describe(content) : content.message);
    }
}

void draw_console_header(Session& session) {
    draw_label("Console", theme::text, FontRole::strong);
    if (const std::size_t count = session.problems().size(); count > 0) {
        ImGui::SameLine(0, px(theme::padding));
        const std::string text = counted(count, "problem");
        draw_label(text, has_errors(session.problems()) ? theme::error : theme::warning);
        name_widget(text);
    }
    align_right(ImGui::GetFrameHeight());
    if (icon_button("Clear", icon::remove)) {
        session.console().clear();
    }
}

} // namespace

void ConsolePanel::draw(Session& session) {
    draw_console_header(session);
    if (ImGui::GetContentRegionAvail().y < px(theme::gap)) {
        return;
    }
    const std::deque<ConsoleLine>& lines = session.console().lines();
    const Problems& problems = session.problems();
    const std::size_t count = lines.size() + problems.size();

    const Region list("list", remaining_rect());
    // New lines are followed only by a reader who is at the end.
    const std::uint64_t news = session.console().total() + problems.size();
    if (std::exchange(seen_, news) != news && ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 1) {
        scroll_to_row(count);
    }
    draw_rows(count, [&](std::size_t row) {
        draw_line(session, row < lines.size()
                               ? lines[row]
                               : ConsoleLine{ConsoleLine::Source::problem, problems[row - lines.size()]});
    });
    if (count == 0) {
        draw_label("No problems. What the game logs appears here.", theme::faint);
    }
}

} // namespace pinwheel
