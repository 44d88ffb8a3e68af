// What can be added to a graph, and how it is found.
#pragma once

#include "editor/graph/diagram/card.h"

namespace pinwheel {

struct PaletteEntry {
    std::string title;
    std::string help;
    /// The heading that it stands under.
    std::string_view group;
    const Function* function = nullptr;
    /// The node to add, without an id.
    Json record;
};

/// Every node type by category, and ready-made nodes for variables, properties and other graphs. With `held`, only
/// those that a wire from that pin of `card` can reach.
std::vector<PaletteEntry> palette_entries(const Project& project, const Asset& behavior, const Card* card = nullptr,
                                          const Pin* held = nullptr);

/// The entries that have every word of `query` in their title, type name, group or help, or that go by that name
/// elsewhere, the best match first. All of them, as they stand, if it has no words.
std::vector<PaletteEntry> search_palette(std::span<const PaletteEntry> entries, std::string_view query);

} // namespace pinwheel
