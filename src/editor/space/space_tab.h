#pragma once

#include "editor/easel.h"
#include "editor/space/space_pointer.h"
#include "editor/workbench.h"

#include <map>

namespace pinwheel {

/// What the Scene and Container tabs show below their header, for a holder that is 3D.
class SpaceTab {
public:
    void draw(Workbench& bench, Easel& easel, const ShownWorld& shown);

private:
    /// All that the picture of a world at rest follows from.
    struct Source {
        std::uint64_t stage_revision;
        std::uint64_t project_revision;
        SpaceView view;
        double grid_size;
        int graphics_revision;

        bool operator==(const Source&) const = default;
    };

    void place_view(Workbench& bench, const ShownWorld& shown);
    void follow_pointer(Workbench& bench);
    void draw_world(Workbench& bench, Easel& easel, const ShownWorld& shown);
    void draw_advice(const Workbench& bench, const ShownWorld& shown) const;

    SpacePointer pointer_;
    bool is_navigating_ = false;
    bool keys_are_shortcut_ = false;
    /// Whether the right button has turned or flown the view since it went down, so that it opens no menu.
    bool has_looked_ = false;
    /// The holder in view, and where the view was in those that have been left.
    std::string holder_;
    std::map<std::string, SpaceView> views_;
    ImTextureID picture_{};
    std::optional<Source> source_;
};

} // namespace pinwheel
