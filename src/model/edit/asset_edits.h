// Moving, copying and deleting whole assets.
#pragma once

#include "model/references.h"

namespace pinwheel {

/// Why no asset can be kept at `path`, whatever else the project holds; empty if one can.
std::string path_objection(std::string_view path);
/// Why the assets cannot have these new paths; nothing if they can.
std::optional<Problem> moves_objection(const Project& project, const Moves& moves);
/// Every reference follows.
Status move_assets(Transaction& transaction, const Moves& moves);

/// Adds a copy beside the asset, and returns its path.
std::string duplicate_asset(Transaction& transaction, const Asset& asset);

/// How many objects are placed from the asset, not counting the content of instances.
std::size_t count_placed(const Project& project, std::string_view path);
/// Those objects go with it, and so does all below them. Other references stay, as problems, until it is back.
void delete_asset(Transaction& transaction, const std::string& path);

} // namespace pinwheel
