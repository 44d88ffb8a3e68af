#include "editor/script/code_view.h"

#include "editor/panels/command_widgets.h"
#include "editor/script/code_keys.h"
#include "editor/ui/gui.h"
#include "editor/ui/layout.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {

/// Where characters lie in the window.
struct CodeView::Grid {
    /// The part that shows, and the strip of that which holds the line numbers.
    Rect view;
    Rect gutter;
    /// Of the first character, as scrolled.
    Vec2 origin;
    Vec2 cell;

    Vec2 corner(std::size_t line, std::size_t column) const {
        return origin + Vec2{cell.x * static_cast<double>(column), cell.y * static_cast<double>(line)};
    }
    std::size_t line_at(double y) const { return static_cast<std::size_t>(std::max((y - origin.y) / cell.y, 0.0)); }
    Rect row(std::size_t line) const { return {{view.min.x, corner(line, 0).y}, {view.max.x, corner(line + 1, 0).y}}; }

    /// Visits the lines that show.
    template <typename Visit>
    void each_line(const TextBuffer& buffer, Visit visit) const {
        for (std::size_t line = line_at(view.min.y); line <= line_at(view.max.y) && line < buffer.line_count();
             ++line) {
            visit(line);
        }
    }

    /// Of the part of a range that lies in a line. A line's end counts as a character.
    std::optional<Rect> box(const TextBuffer& buffer, std::size_t line, std::size_t from, std::size_t to) const {
        const std::size_t end = buffer.end_of(line);
        if (from >= to || to <= buffer.start_of(line) || from > end) {
            return std::nullopt;
        }
        return Rect{corner(line, buffer.column_at(std::max(from, buffer.start_of(line)))),
                    corner(line + 1, buffer.column_at(std::min(to, end)) + (to > end ? 1 : 0))};
    }
};

namespace {

void fill(const Rect& box, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.min), to_imgui(box.max), color);
}

ImU32 color_of(const Token& token, const Token& next) {
    constexpr std::array<std::string_view, 11> known = {"self",   "sound", "draw",   "game",  "input",    "vars",
                                                        "vector", "math",  "string", "table", "coroutine"};
    switch (token.type) {
    case Token::Type::keyword: return theme::either(0xc79bf2, 0x8130b8);
    case Token::Type::number: return theme::either(0xf2b073, 0xa04a00);
    case Token::Type::text: return theme::either(0x9bd48a, 0x22701c);
    case Token::Type::comment: return theme::either(0x8690a6, 0x667085);
    case Token::Type::sign: return theme::muted;
    default: break;
    }
    return std::ranges::count(known, token.spelling) > 0 ? theme::either(0x6fd3d8, 0x006f7a)
           : next.is("(") || next.is("{")                ? theme::either(0x86b6ff, 0x1f56c4)
                                                         : theme::text;
}

ImU32 color_of(const Problem& problem) {
    return problem.severity == Severity::error ? theme::error : theme::warning;
}

const Problem* problem_on(const CodeMarks& marks, const TextBuffer& buffer, std::size_t line) {
    const auto found = std::ranges::find_if(marks.problems, [&](const Problem& problem) {
        return std::clamp<std::size_t>(static_cast<std::size_t>(problem.line), 1, buffer.line_count()) == line + 1;
    });
    return found != marks.problems.end() ? &*found : nullptr;
}

void scroll_to_show(const Rect& box, const Rect& room) {
    const auto shift = [](double low, double high, double least, double most) {
        return static_cast<float>(low < least ? low - least : std::max(high - most, 0.0));
    };
    ImGui::SetScrollX(ImGui::GetScrollX() + shift(box.min.x, box.max.x, room.min.x, room.max.x));
    ImGui::SetScrollY(ImGui::GetScrollY() + shift(box.min.y, box.max.y, room.min.y, room.max.y));
}

} // namespace

void CodeView::follow_pointer(TextBuffer& buffer, const Grid& grid) {
    const Vec2 pointer = from_imgui(ImGui::GetMousePos());
    if (ImGui::IsItemHovered()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) {
        return;
    }
    const std::size_t line = grid.line_at(pointer.y);
    const std::size_t place = line < buffer.line_count()
                                  ? buffer.place_at(line, (pointer.x - grid.origin.x) / grid.cell.x)
                                  : buffer.text().size();
    if (ImGui::IsItemActivated()) {
        buffer.place_caret(place, ImGui::GetIO().KeyShift);
        const int clicks = ImGui::GetMouseClickedCount(ImGuiMouseButton_Left);
        selects_by_drag_ = clicks < 2;
        if (clicks == 2) {
            buffer.select_word();
        } else if (clicks > 2) {
            buffer.place_caret(buffer.start_of(buffer.line_at(place)));
            buffer.place_caret(buffer.end_of(buffer.line_at(place)) + 1, true);
        }
    } else if (selects_by_drag_) {
        buffer.place_caret(place, true);
        wants_reveal_ = !grid.view.contains(pointer);
    }
}

void CodeView::paint_text_of(const TextBuffer& buffer, const Grid& grid) {
    const std::string& text = buffer.text();
    if (const std::pair source(text.data(), buffer.revision()); std::exchange(tokens_of_, source) != source) {
        tokens_ = tokens_of(text);
    }
    const auto end_of = [&](const Token& token) {
        return static_cast<std::size_t>(token.spelling.data() - text.data()) + token.spelling.size();
    };
    const double lift = std::round((grid.cell.y - code_font()->FontSize) / 2);
    grid.each_line(buffer, [&](std::size_t line) {
        auto token = std::ranges::upper_bound(tokens_, buffer.start_of(line), {}, end_of);
        std::size_t column = 0;
        for (std::size_t place = buffer.start_of(line);
             place < buffer.end_of(line) && grid.corner(line, column).x < grid.view.max.x;) {
            const std::size_t next = buffer.next_character(place);
            for (; token->type != Token::Type::end && end_of(*token) <= place; ++token) {
            }
            if (text[place] != ' ' && text[place] != '\t' && token->type != Token::Type::end) {
                ImGui::GetWindowDrawList()->AddText(
                    code_font(), code_font()->FontSize, to_imgui(grid.corner(line, column) + Vec2{0, lift}),
                    color_of(*token, *std::next(token)), &text[place], text.data() + next);
            }
            column = text[place] == '\t' ? buffer.column_at(next) : column + 1;
            place = next;
        }
    });
}

void CodeView::draw(TextBuffer& buffer, const Rect& area, const CodeMarks& marks) {
    const Region region("code", area, 0, theme::canvas,
                        ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoNavInputs);
    const Vec2 cell{code_font()->GetCharAdvance('m'), px(20)};
    const double gutter_width =
        cell.x * static_cast<double>(std::max<std::size_t>(std::to_string(buffer.line_count()).size(), 2)) + px(36);
    const Rect view{area.min, from_imgui(ImGui::GetCurrentWindow()->InnerRect.Max)};
    const Grid grid{view,
                    {view.min, {view.min.x + gutter_width, view.max.y}},
                    from_imgui(ImGui::GetCursorScreenPos()) + Vec2{gutter_width, px(6)},
                    cell};
    const Vec2 extent =
        grid.corner(buffer.line_count() + 2, buffer.widest_line() + 4) - from_imgui(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("text",
                           to_imgui(Vec2{std::max({extent.x, view.size().x, 1.0}), std::max(extent.y, view.size().y)}));
    name_area("Code", view);
    follow_pointer(buffer, grid);

    // The key that sent the keyboard here is not meant for the text.
    const bool is_arriving = std::exchange(wants_keyboard_, false);
    if (is_arriving) {
        ImGui::SetWindowFocus();
    }
    const bool has_keys =
        ImGui::IsWindowFocused() && !is_any_popup_open() && (!ImGui::IsAnyItemActive() || ImGui::IsItemActive());
    Gui::current().script_has_keys = has_keys;
    if (has_keys) {
        wants_reveal_ = (!is_arriving && take_keys(buffer, static_cast<std::ptrdiff_t>(view.size().y / cell.y) - 1)) ||
                        wants_reveal_;
    }
    const std::size_t caret_line = buffer.line_at(buffer.caret());
    const Vec2 caret = grid.corner(caret_line, buffer.column_at(buffer.caret()));
    caret_ = caret;
    // A message that comes up must not push the caret out of sight.
    const bool has_shrunk = std::exchange(height_, view.size().y) > view.size().y && has_keys;
    if (std::exchange(wants_reveal_, false) || has_shrunk) {
        scroll_to_show({caret - cell, caret + cell * 2}, {{grid.gutter.max.x - cell.x, view.min.y}, view.max});
    }

    grid.each_line(buffer, [&](std::size_t line) {
        if (const Problem* problem = problem_on(marks, buffer, line)) {
            fill(grid.row(line), theme::faded(color_of(*problem), 0.14));
            Rect rest = grid.row(line);
            rest.min.x = grid.corner(line, buffer.column_at(buffer.end_of(line)) + 3).x;
            paint_text(rest, rest.size().x > px(60) ? problem->message : "", color_of(*problem));
        } else if (line == caret_line && buffer.selected().empty()) {
            fill(grid.row(line), theme::hovered);
        }
        for (auto match = std::ranges::lower_bound(marks.matches, buffer.start_of(line));
             match != marks.matches.end() && *match < buffer.end_of(line); ++match) {
            fill(grid.box(buffer, line, *match, *match + marks.match_size).value_or(Rect()),
                 theme::faded(theme::warning, 0.25));
        }
        if (const std::optional<Rect> box = grid.box(buffer, line, buffer.first_selected(), buffer.end_of_selected())) {
            fill(*box, theme::faded(theme::accent, 0.35));
        }
    });
    paint_text_of(buffer, grid);
    if (has_keys) {
        const Rect bar{caret, caret + Vec2{px(1.5F), cell.y}};
        fill(bar, theme::text);
        Gui::current().take_text_at(bar);
    }

    paint_box({grid.gutter.min, grid.gutter.max - Vec2{px(4), 0}}, theme::canvas);
    grid.each_line(buffer, [&](std::size_t line) {
        Rect box{grid.row(line).min, {grid.gutter.max.x - px(12), grid.row(line).max.y}};
        if (const Problem* problem = problem_on(marks, buffer, line)) {
            name_area(fmt::format("Problem on line {}", line + 1), grid.row(line));
            paint_text(cut_left(box, px(24)), problem->severity == Severity::error ? icon::error : icon::warning,
                       color_of(*problem), 0.5);
        }
        ImGui::PushFont(code_font());
        paint_text(box, std::to_string(line + 1), line == caret_line ? theme::text : theme::faint, 1);
        ImGui::PopFont();
    });
}

} // namespace pinwheel
