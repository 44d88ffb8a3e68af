#pragma once

#include "editor/session.h"

namespace pinwheel {

/// What has happened, and after it all that is wrong with the project now. A click on a problem goes to its place.
class ConsolePanel {
public:
    void draw(Session& session);

private:
    /// Changes whenever there is something new at the end.
    std::uint64_t seen_ = 0;
};

} // namespace pinwheel
