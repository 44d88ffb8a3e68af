// Objects on the clipboard, as JSON text that holds every asset they need, so that they can go into any project.
#pragma once

#include "model/edit/history.h"

namespace pinwheel {

struct Clip {
    /// Stands for the project that it comes from.
    std::string origin;
    /// Never empty.
    Json::Array objects;
    /// Each after those that it refers to.
    std::vector<Asset> assets;
};

/// `folder` is the project's. `objects` are records that stand by themselves.
std::string write_clip(const Project& project, std::string_view folder, Json::Array objects);
/// Nothing for any other text.
std::optional<Clip> read_clip(std::string_view text);

/// Adds the assets that the project lacks, and returns the objects with references that lead to them. Back in its own
/// project, a clip uses the assets as they are now. Elsewhere, one whose path is taken by another gets a number.
Json::Array take_in_assets(Transaction& transaction, const Clip& clip, std::string_view folder);

} // namespace pinwheel
