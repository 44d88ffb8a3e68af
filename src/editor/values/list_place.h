// The list that the List tab shows, wherever it is kept: a variable's default, an object's value, or a node's.
#pragma once

#include "editor/session.h"

namespace pinwheel {

struct PlacedList {
    Property property;
    Json items;
    /// Whose it is, for a heading.
    std::string owner;
};

/// Nothing if the place is gone, holds no list, or is an input that a link now feeds.
std::optional<PlacedList> list_at(Session& session, const ValuePlace& place);
/// Inside an `Edit`.
void store_list_at(Session& session, Transaction& transaction, const ValuePlace& place, Json items);

} // namespace pinwheel
