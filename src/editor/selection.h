#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

/// What the inspector shows and commands act on. It holds names, never pointers, so it outlives every edit.
struct Selection {
    enum class Of : std::uint8_t { nothing, objects, asset, nodes };

    Of of = Of::nothing;
    /// The selected asset, the scene or container that holds the objects, or the behaviour that holds the nodes.
    std::string asset{};
    /// Of the objects as an outline gives them, or of the nodes; in the order they were selected in.
    std::vector<std::string> ids{};

    bool operator==(const Selection&) const = default;
    bool contains(std::string_view id) const { return std::ranges::find(ids, id) != ids.end(); }

    /// With `id` added if it was missing, and else taken away.
    Selection toggled(const std::string& id) const {
        Selection other = *this;
        if (std::erase(other.ids, id) == 0) {
            other.ids.push_back(id);
        }
        return other;
    }
};

} // namespace pinwheel
