// Objects lifted out of a holder and put down in another: what making, unpacking, copying and pasting come down to.
#pragma once

#include "model/edit/object_edits.h"

namespace pinwheel {

/// New ids of a holder's objects, by their old ones.
using Renaming = std::map<std::string, std::string, std::less<>>;

/// What becomes of `id`, which may be that of a renamed instance's content.
std::string renamed(std::string_view id, const Renaming& renaming);

/// Records for the objects `ids` that stand by themselves: content has its instances' edits worked in. Those whose
/// parents are not among `ids` have none, and lie relative to `space`. Parents must come before their children.
Json::Array lift_objects(const Project& project, const Asset& holder, std::span<const std::string> ids,
                         const Placement& space);

/// Inserts records in front of the record `before`, or last, and under `parent` if they have none. An id is kept if it
/// is free. Returns the new ids, in the order of `records`.
std::vector<std::string> insert_objects(Transaction& transaction, const Asset& holder, Json::Array records,
                                        std::string_view parent, const std::string& before = {});

/// Moves the records `ids`, which include all below them, into a new container at `path`, and leaves one instance of it
/// at their centre. Nothing moves in the world. Returns the instance's id.
Result<std::string> create_container(Transaction& transaction, const Asset& holder, std::span<const std::string> ids,
                                     const std::string& path);

/// Makes a group of a placed container, and ordinary objects of its content, which keep their ids from the template
/// where those are free. Instances inside it stay instances.
Result<Renaming> unpack_container(Transaction& transaction, const Asset& holder, const std::string& id);

} // namespace pinwheel
