#pragma once

#include "player/reload/stage.h"

namespace pinwheel {

/// What one `Stage::follow` has to do, and what it has done.
struct Stage::Work {
    bool with_events = false;
    bool redeclare = false;
    /// The ids of objects of which only values have changed.
    std::set<std::string> values;
    /// The ids of records that may have come, gone or moved. Those that are done are taken out.
    std::set<std::string, std::less<>> records;
    /// The ids of records that stay where they are, while their asset or its content has changed.
    std::set<std::string> instances;

    bool removed_any = false;
    StageNews news;

    void tell(StageNews::Event event) {
        if (with_events) {
            news.events.push_back(std::move(event));
        }
    }
};

} // namespace pinwheel
