#pragma once

#include "editor/scene/shown_world.h"

namespace pinwheel {

using HolderEdit = std::function<Status(Transaction&, const ShownWorld&, const Asset& holder)>;

/// An edit of the scene or container that is open now, whichever is by the time that it runs.
inline Session::Edit in_open_holder(Session& session, HolderEdit change) {
    return [&session, path = session.holder_path(), change = std::move(change)](Transaction& transaction) -> Status {
        const ShownWorld shown(session, path);
        if (shown.stage().holder() == nullptr) {
            return Problem{"There is nowhere to put objects. Make a scene with + in Assets."};
        }
        return change(transaction, shown, *shown.stage().holder());
    };
}

} // namespace pinwheel
