#pragma once

#include "editor/scene/shown_world.h"

#include <set>

namespace pinwheel {

/// The hierarchy as a list of rows, and which of them are unfolded. Another holder starts with all folded.
class ObjectTree {
public:
    struct Row {
        Entity object;
        int depth = 0;
    };

    /// With a `search`, the objects whose name, type or tags match it, all at the top level. Outside play they are
    /// worked out only when they have changed. Good until the next call.
    const std::vector<Row>& rows(const ShownWorld& shown, const std::string& search);

    bool is_open(std::string_view id) const { return exceptions_.contains(id) != all_open_; }
    void set_open(const std::string& id, bool open);
    void set_all_open(bool open);
    /// Unfolds the way down to `object`.
    void reveal(const ShownWorld& shown, Entity object);

private:
    void follow_holder(const ShownWorld& shown);
    void add_rows(const ShownWorld& shown, Entity first, int depth);

    std::string holder_;
    bool all_open_ = false;
    std::set<std::string, std::less<>> exceptions_;

    std::vector<Row> rows_;
    /// What `rows_` were made from: the stage's revision, and the search.
    std::optional<std::pair<std::uint64_t, std::string>> made_from_;
};

} // namespace pinwheel
