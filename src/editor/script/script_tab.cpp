#include "editor/script/script_tab.h"

#include "editor/actions/asset_actions.h"
#include "editor/panels/command_widgets.h"
#include "editor/panels/tab_header.h"
#include "editor/play/debugger.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

/// The seconds of rest after which a script is checked, and offered to a running game.
constexpr double typing_rest = 0.6;

/// With the byte order mark and the line ends that the file had.
std::string encoded_like(std::string_view old, std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    const bool has_crlf = old.find("\r\n") != std::string_view::npos;
    std::string bytes(old.starts_with(mark) ? mark : "");
    for (const char byte : text) {
        bytes.append(byte == '\n' && has_crlf ? "\r" : "") += byte;
    }
    return bytes;
}

/// Errors first.
Problems problems_in(Session& session, const Asset& script) {
    Problems problems = session.debugger().errors_in(script);
    std::ranges::copy_if(session.problems(), std::back_inserter(problems),
                         [&](const Problem& problem) { return problem.file == script.path; });
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

/// Returns whether it was clicked.
bool draw_problem(const Problem& problem, const Rect& area) {
    const Region region("problem", area, 0, 0, no_scrolling);
    const std::string text = fmt::format("Line {}: {}", problem.line, problem.message);
    const bool clicked = list_row(text, false);
    Rect row = item_rect();
    const bool is_error = problem.severity == Severity::error;
    paint_text(cut_left(row, row.size().y), is_error ? icon::error : icon::warning,
               is_error ? theme::error : theme::warning, 0.5);
    paint_text(row, text, theme::text);
    tooltip(text);
    return clicked;
}

} // namespace

bool ScriptTab::is_typing() const {
    return typed_at_ >= 0 && ImGui::GetTime() - typed_at_ < typing_rest;
}

ScriptTab::Page& ScriptTab::page_of(const Asset& script) {
    const auto [entry, is_new] = pages_.try_emplace(script.path);
    Page& page = entry->second;
    if (page.source != script.source) {
        page.source = script.source;
        page.buffer.set_text(plain_text(script.source));
        is_new ? page.buffer.place_caret(0) : view_.reveal_caret();
    }
    return page;
}

void ScriptTab::go_to_line(TextBuffer& buffer, int line) {
    buffer.place_caret(buffer.place_at(static_cast<std::size_t>(std::max(line, 1) - 1), 0));
    buffer.move(TextBuffer::Move::line_start);
    view_.reveal_caret();
    view_.take_keyboard();
}

std::vector<std::size_t> ScriptTab::draw_find(TextBuffer& buffer) {
    if (!is_any_popup_open() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_F)) {
        const std::string_view selected = buffer.selected();
        search_ = !selected.empty() && selected.find('\n') == std::string_view::npos ? selected : search_;
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(170));
    const std::string before = search_;
    const bool entered = text_input("Find", search_, "Find (Ctrl+F)",
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (entered) {
        ImGui::SetKeyboardFocusHere(-1);
    } else if (ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        view_.take_keyboard();
    }
    const bool is_new = search_ != before && !ImGui::IsItemDeactivated();
    std::vector<std::size_t> matches = buffer.find_all(search_);
    ImGui::BeginDisabled(matches.empty());
    ImGui::SameLine(0, 0);
    const bool back = icon_button("Previous match", icon::apply, "Shift+Enter") || (entered && ImGui::GetIO().KeyShift);
    ImGui::SameLine(0, 0);
    const bool on = icon_button("Next match", icon::arrow_down, "Enter") || entered;
    ImGui::EndDisabled();

    const auto here = [&] { return std::ranges::lower_bound(matches, buffer.first_selected()) - matches.begin(); };
    const auto is_on_match = [&] {
        return here() < std::ssize(matches) && matches[here()] == buffer.first_selected() &&
               buffer.selected().size() == search_.size();
    };
    if (!matches.empty() && (is_new || back || on)) {
        const std::ptrdiff_t step = back ? -1 : on && is_on_match() ? 1 : 0;
        const std::size_t place = matches[(here() + step + std::ssize(matches)) % std::ssize(matches)];
        buffer.place_caret(place);
        buffer.place_caret(place + search_.size(), true);
        view_.reveal_caret();
    }
    if (!search_.empty()) {
        const std::string count = is_on_match() ? fmt::format("{} of {}", here() + 1, matches.size())
                                                : fmt::format("{} found", matches.size());
        ImGui::SameLine();
        draw_label(count, theme::muted);
        name_widget(count);
    }
    return matches;
}

void ScriptTab::store(Session& session, const Asset& script, Page& page) {
    page.source = encoded_like(page.source, page.buffer.text());
    typed_at_ = ImGui::GetTime();
    session.write_script(script.path, page.source);
}

Rect ScriptTab::room_for_game() const {
    const Vec2 corner = code_area_.max - Vec2{code_area_.size().x * 0.3 + px(24), code_area_.size().x * 0.16 + px(56)};
    return Gui::current().script_has_keys && Rect{corner, code_area_.max}.contains(view_.caret()) ? Rect() : code_area_;
}

void ScriptTab::draw(Session& session) {
    const Asset* script = session.opened(TypeId::script);
    code_area_ = remaining_rect();
    if (script == nullptr) {
        if (draw_invitation(TypeId::script, "No scripts yet",
                            "A script is a behavior that is written in Lua. Make one, and drag it onto an object.",
                            "New script")) {
            create_asset(session, TypeId::script, {}, {});
        }
        return;
    }
    const WidgetScope scope("Script");
    draw_asset_picker(session, *script);
    if (!script->damage.empty()) {
        draw_note(icon::error, theme::error, describe(script->damage.front()));
        return;
    }
    Page& page = page_of(*script);
    TextBuffer& buffer = page.buffer;
    if (const int line = session.take_line_request(); line > 0) {
        go_to_line(buffer, line);
    }
    ImGui::SameLine();
    const std::vector<std::size_t> matches = draw_find(buffer);
    draw_header_note(
        fmt::format("Line {}, column {}", buffer.line_at(buffer.caret()) + 1, buffer.column_at(buffer.caret()) + 1));

    // While a script is being written, its problems are those of an older text.
    const Problems problems = is_typing() ? Problems() : problems_in(session, *script);
    code_area_ = remaining_rect();
    if (!problems.empty() && draw_problem(problems.front(), cut_bottom(code_area_, ImGui::GetFrameHeight()))) {
        go_to_line(buffer, problems.front().line);
    }
    const std::uint64_t revision = buffer.revision();
    push_id(script->path);
    view_.draw(buffer, code_area_, {problems, matches, search_.size()});
    ImGui::PopID();
    if (buffer.revision() != revision) {
        store(session, *script, page);
    }
    if (session.in_gesture() || is_typing()) {
        Gui::current().keep_drawing();
    }
}

} // namespace pinwheel
