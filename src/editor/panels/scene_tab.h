#pragma once

#include "editor/easel.h"
#include "editor/scene/scene_pointer.h"
#include "editor/space/space_tab.h"
#include "editor/tiles/tile_brush.h"
#include "editor/workbench.h"

namespace pinwheel {

/// The Scene and Container tabs: a holder's objects, for looking around in and arranging.
class SceneTab {
public:
    void draw(Workbench& bench, Easel& easel);

private:
    /// All that the picture of a world at rest follows from.
    struct PictureSource {
        std::uint64_t stage_revision;
        std::uint64_t project_revision;
        SceneView view;
        double grid_size;
        ImU32 canvas;
        int graphics_revision;

        bool operator==(const PictureSource&) const = default;
    };

    void place_view(Workbench& bench, const ShownWorld& shown);
    void follow_pointer(Workbench& bench, const ShownWorld& shown);
    void follow_brush(Workbench& bench, const ShownWorld& shown);
    void draw_world(Workbench& bench, Easel& easel, const ShownWorld& shown);
    void draw_advice(const SceneView& view, const ShownWorld& shown) const;

    SpaceTab space_;
    ScenePointer pointer_;
    TileBrush brush_;
    bool panning_ = false;
    bool is_painting_ = false;
    /// The holder in view, and where the view was in those that have been left.
    std::string holder_;
    std::map<std::string, SceneView> views_;

    /// It is drawn again only when its source has changed.
    ImTextureID picture_{};
    std::optional<PictureSource> picture_source_;
};

} // namespace pinwheel
