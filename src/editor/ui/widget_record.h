// Where the named widgets of the last frame are, so that tests and scripts find them by label.
#pragma once

#include "base/vector.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

struct NamedWidget {
    /// The scopes that it was drawn in and its label, joined by slashes: `Inspector/Position/X`.
    std::string path;
    /// The part of it that can be seen, in the window's pixels.
    Rect rect;
};

struct WidgetRecord {
    /// In drawing order.
    std::vector<NamedWidget> widgets;
    /// The scopes that are open, each with a slash after it.
    std::string scope;
    /// A sentence for each text that ran past its window's edge, and each caption of ours that had to be cut.
    std::vector<std::string> overflows;
    /// How many `UserWords` are alive.
    int user_words = 0;

    /// The last widget whose path is `label`, or ends in a slash and `label`.
    std::optional<Rect> find(std::string_view label) const;
};

/// Adds the widget that was drawn last to the current `Gui`'s record, unless it is scrolled out of sight.
void name_widget(std::string_view label);
/// The same for something that is only painted, such as a port or an object in a view.
void name_area(std::string_view label, const Rect& rect);

/// While it lives, widgets are named `label/...`, and have ids of their own. `label` may be any text of a user's.
class WidgetScope {
public:
    explicit WidgetScope(std::string_view label);
    WidgetScope(const WidgetScope&) = delete;
    WidgetScope& operator=(const WidgetScope&) = delete;
    ~WidgetScope();

private:
    std::size_t outer_size_;
};

/// Notes that `text` had to end in an ellipsis, unless it is among `UserWords`.
void note_cut_caption(std::string_view text);
/// Notes `text` if `rect`, where it is drawn, reaches past the left or right of the current window.
void check_within_window(std::string_view text, const Rect& rect);

/// While it lives, captions are a user's words, such as a name or a path. Those may be longer than any widget.
class UserWords {
public:
    UserWords();
    UserWords(const UserWords&) = delete;
    UserWords& operator=(const UserWords&) = delete;
    ~UserWords();
};

/// As `ImGui::PushID`, for a text in which `##` means nothing. End it with `ImGui::PopID`.
void push_id(std::string_view text);

} // namespace pinwheel
