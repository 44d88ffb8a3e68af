#pragma once

#include "editor/script/code_view.h"
#include "editor/session.h"

namespace pinwheel {

/// Where a script is written. Each key reaches the project at once, and a run of them is one undo step.
class ScriptTab {
public:
    void draw(Session& session);

    /// Whether the last key was so recent that its gesture should stay open.
    bool is_typing() const;
    /// Where the text was last drawn; empty while the caret is in the corner that a small game view would cover.
    Rect room_for_game() const;

private:
    struct Page {
        TextBuffer buffer;
        /// The script's bytes, as of the last time that the two agreed.
        std::string source;
    };

    Page& page_of(const Asset& script);
    /// Returns where the matches begin.
    std::vector<std::size_t> draw_find(TextBuffer& buffer);
    void go_to_line(TextBuffer& buffer, int line);
    void store(Session& session, const Asset& script, Page& page);

    /// By path. Each keeps its caret.
    std::map<std::string, Page> pages_;
    CodeView view_;
    std::string search_;
    double typed_at_ = -1;
    Rect code_area_;
};

} // namespace pinwheel
