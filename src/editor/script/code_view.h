#pragma once

#include "base/result.h"
#include "base/vector.h"
#include "editor/script/text_buffer.h"
#include "model/script/tokens.h"

#include <span>

namespace pinwheel {

/// What is marked in a text, beside its selection.
struct CodeMarks {
    std::span<const Problem> problems;
    std::span<const std::size_t> matches;
    std::size_t match_size = 0;
};

/// Shows a script's text in colour, with line numbers, and lets the pointer and the keys work on it.
class CodeView {
public:
    void draw(TextBuffer& buffer, const Rect& area, const CodeMarks& marks);

    /// Both take effect in the next `draw`.
    void reveal_caret() { wants_reveal_ = true; }
    void take_keyboard() { wants_keyboard_ = true; }
    /// In the window, as last drawn.
    Vec2 caret() const { return caret_; }

private:
    struct Grid;

    void follow_pointer(TextBuffer& buffer, const Grid& grid);
    void paint_text_of(const TextBuffer& buffer, const Grid& grid);

    std::vector<Token> tokens_;
    /// The text that they point into.
    std::pair<const char*, std::uint64_t> tokens_of_{};
    Vec2 caret_;
    double height_ = 0;
    bool wants_reveal_ = false;
    bool wants_keyboard_ = false;
    bool selects_by_drag_ = false;
};

} // namespace pinwheel
