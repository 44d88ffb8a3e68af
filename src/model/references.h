// Where assets name each other. Logic may make a path of any text, so every text that spells one counts, except those
// that are surely words: ids, names, tags, and what a text object says.
#pragma once

#include "model/edit/history.h"

#include <functional>

namespace pinwheel {

/// Visits each text that has the form of a reference, whether or not it leads to anything.
void each_reference(const Project& project, const Asset& asset, const std::function<void(std::string_view)>& visit);

struct Use {
    const Asset* user;
    /// How often it names the asset, or a frame of it.
    std::size_t count;
};

/// By other assets.
std::vector<Use> uses_of(const Project& project, std::string_view path);
/// Those that no scene leads to, directly or through others.
std::vector<const Asset*> unused_assets(const Project& project);

/// What a reference is to become; nothing to leave it as it is.
using Redirection = std::function<std::optional<std::string>(std::string_view reference)>;
/// New paths by old ones.
using Moves = std::map<std::string, std::string, std::less<>>;
/// Frames go with their textures. `moves` must outlive it.
Redirection following(const Moves& moves);

/// Throughout the project. Nothing else in a file changes.
void redirect_references(Transaction& transaction, const Redirection& redirection);
/// In an asset that is no part of `project` yet.
void redirect_references(const Project& project, Asset& asset, const Redirection& redirection);

} // namespace pinwheel
