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

/// As `ImGui::PushID`, for a text in which `##` means nothing. End it with `ImGui::PopID`.
void push_id(std::string_view text);

} // namespace pinwheel
