// Choosing one of many, inside a popup.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace pinwheel {

struct Option {
    std::string value;
    /// What its row says, is searched by, and is called in the `WidgetRecord`.
    std::string label;
    std::string_view symbol{};
    /// At the right: a shortcut or a remark.
    std::string note{};
};

/// A search box over a list that scrolls, and draws only the rows in view. Up and down move a highlight, which starts
/// on `current` or the best match, and Enter takes it. Returns the chosen option once, and closes the popup.
const Option* pick_option(std::span<const Option> options, std::string_view current, const char* hint = "Search");

} // namespace pinwheel
