// Where a game's saved values are kept between two plays.
#pragma once

#include "sim/value_store.h"

namespace pinwheel {

class SavedGame {
public:
    /// One that is damaged is set aside, and the game starts with none. One that cannot be read or set aside, or that
    /// is from a newer Pinwheel, is never written to. Either is noted in `warnings`.
    SavedGame(std::string path, Problems& warnings);

    const ValueStore& values() const { return values_; }
    /// Writes only what differs from the last time. A failure is returned once, until a write has worked again.
    std::optional<Problem> keep(const ValueStore& values);

private:
    Status set_aside(std::string_view text, std::string& place) const;

    std::string path_;
    ValueStore values_;
    bool may_write_ = true;
    bool has_failed_ = false;
};

} // namespace pinwheel
