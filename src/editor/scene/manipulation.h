#pragma once

#include "editor/actions/value_actions.h"
#include "editor/scene/handles.h"

namespace pinwheel {

/// The selected objects as a drag found them, and the values that the drag so far gives them. Offsets are in the world.
class Manipulation {
public:
    Manipulation() = default;
    /// Objects that are switched off are left out.
    Manipulation(const ShownWorld& shown, const Selection& selection);

    /// With a `grid`, the first object lands on it and the others keep their distance. Without, the offset is whole.
    std::vector<ObjectValue> moved(Vec2 offset, std::optional<double> grid) const;

    std::vector<ObjectValue> turned(const SelectionBox& box, double degrees) const;

    struct Pull {
        /// As `Handle::side`.
        Vec2 side;
        Vec2 offset;
        std::optional<double> grid{};
        bool keeps_proportions = false;
        /// Whether the middle stays where it is, rather than the opposite side.
        bool from_middle = false;
    };

    /// One object that has a size of its own gets another. Anything else is scaled.
    std::vector<ObjectValue> resized(const SelectionBox& box, const Pull& pull) const;

private:
    struct Start {
        std::string id;
        Vec2 in_world;
        /// From the world to its parent's space.
        Affine to_local;
        Vec3 position;
        double rotation = 0;
        Vec2 scale;
    };

    /// A property that grows with the box along one axis.
    struct Size {
        std::string name;
        double Vec2::* axis;
        double value;
        double least;
        double most;
        double step;
    };

    static ObjectValue moved_to(const Start& start, Vec2 in_world);

    std::vector<Start> starts_;
    /// Only where there is one object.
    std::vector<Size> sizes_;
};

Vec2 snapped(Vec2 point, double grid);

} // namespace pinwheel
