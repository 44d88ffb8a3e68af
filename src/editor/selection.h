#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pinwheel {

/// What the inspector shows and commands act on. It holds names, never pointers, so it outlives every edit.
struct Selection {
    enum class Of : std::uint8_t { nothing, objects, asset, nodes, frames };

    Of of = Of::nothing;
    /// The selected asset, or the one that holds the objects, nodes or frames.
    std::string asset{};
    /// Of the objects as an outline gives them, or of the records; in the order they were selected in.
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

/// A property, variable or node input of something that can be selected.
struct ValuePlace {
    Selection owner;
    std::string property;
    /// If not empty, only this field of the struct that is there.
    std::string field{};

    bool operator==(const ValuePlace&) const = default;
};

} // namespace pinwheel
