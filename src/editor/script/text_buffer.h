// A text that is being edited, with a caret and a selection. There is no ImGui here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

/// Places are offsets in bytes, and lines and columns count from 0. Lines end in `\n`.
class TextBuffer {
public:
    static constexpr std::size_t indent_size = 2;
    static constexpr std::size_t tab_size = 4;

    enum class Move : std::uint8_t { left, right, word_left, word_right, line_start, line_end, start, end };

    const std::string& text() const { return text_; }
    /// Rises with every change.
    std::uint64_t revision() const { return revision_; }
    /// For a change from elsewhere. The caret goes to the end of what differs.
    void set_text(std::string text);

    std::size_t line_count() const { return starts_.size(); }
    std::size_t start_of(std::size_t line) const { return starts_[line]; }
    std::size_t end_of(std::size_t line) const {
        return line + 1 < starts_.size() ? starts_[line + 1] - 1 : text_.size();
    }
    std::size_t line_at(std::size_t place) const;
    /// A character takes one column, and a tab those up to the next stop.
    std::size_t column_at(std::size_t place) const;
    /// The nearest place. A line or column that is too large stands for the last.
    std::size_t place_at(std::size_t line, double column) const;
    std::size_t next_character(std::size_t place) const;
    std::size_t widest_line() const { return widest_; }

    std::size_t caret() const { return caret_; }
    std::size_t first_selected() const { return std::min(caret_, anchor_); }
    std::size_t end_of_selected() const { return std::max(caret_, anchor_); }
    std::string_view selected() const;

    /// With `extends`, the other end of the selection stays.
    void place_caret(std::size_t place, bool extends = false);
    void move(Move move, bool extends = false);
    /// Keeps to the column that the first of such moves began in.
    void move_by_lines(std::ptrdiff_t lines, bool extends = false);
    void select_word();

    /// Replaces the selection.
    void insert(std::string_view text);
    /// The selection, or else what `move` passes over.
    void erase(Move move);
    /// Indents the new line as Lua's blocks call for.
    void break_line();
    /// Of the selected lines; with no selection, Tab inserts spaces.
    void indent();
    void outdent();

    /// Where `words` begin, in any letter case.
    std::vector<std::size_t> find_all(std::string_view words) const;

private:
    std::size_t previous_character(std::size_t place) const;
    std::size_t indentation_of(std::size_t line) const;
    std::size_t indentation_after(std::size_t line) const;
    std::size_t destination(Move move) const;
    void replace(std::size_t from, std::size_t size, std::string_view text);
    void note_change();

    std::string text_;
    std::vector<std::size_t> starts_ = {0};
    std::size_t widest_ = 0;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    /// -1 unless the last move was by lines.
    double kept_column_ = -1;
    std::uint64_t revision_ = 0;
};

} // namespace pinwheel
