#pragma once

#include "editor/scene/shown_world.h"

#include <set>

namespace pinwheel {

/// The hierarchy as a list of rows, and which of them are unfolded.
class ObjectTree {
public:
    struct Row {
        Entity object;
        int depth = 0;
    };

    /// Costs nothing for what is folded away.
    std::vector<Row> rows(const ShownWorld& shown) const;

    bool is_open(std::string_view id) const { return open_.contains(id); }
    void toggle(const std::string& id);
    /// Unfolds the way down to `object`.
    void reveal(const ShownWorld& shown, Entity object);

private:
    void add_rows(const ShownWorld& shown, Entity first, int depth, std::vector<Row>& rows) const;

    std::set<std::string, std::less<>> open_;
};

} // namespace pinwheel
