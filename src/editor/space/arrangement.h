#pragma once

#include "editor/actions/value_actions.h"
#include "editor/space/space_picking.h"

namespace pinwheel {

/// The selected objects of a 3D scene as a drag found them, and the values that the drag so far gives them. Those that
/// have no place of their own, such as behaviours, are left out.
class Arrangement {
public:
    Arrangement() = default;
    Arrangement(const ShownWorld& shown, const Selection& selection);

    bool empty() const { return starts_.empty(); }
    /// Where its handles stand: in the middle of the objects, and turned as the first is.
    Affine3 frame() const { return frame_; }
    /// Of the first, along the axes of `frame`.
    Vec3 size() const { return size_; }

    /// Along each axis on which it moves, the first lands on a multiple of `step`, and the others keep their distance.
    std::vector<ObjectValue> moved(Vec3 offset, double step) const;
    /// About an axis of the world through its middle.
    std::vector<ObjectValue> turned(Vec3 axis, double degrees) const;
    /// By so many metres along the axes of `frame`, about its middle. One object that has a size of its own gets
    /// another, in steps and no less than one. Anything else is scaled.
    std::vector<ObjectValue> grown(Vec3 metres, double step) const;
    /// Each rests on the solid below it. One that has sunk into that comes up, and with nothing there it goes to y = 0.
    std::vector<ObjectValue> dropped(const ShownWorld& shown) const;

private:
    struct Start {
        std::string id;
        Affine3 in_world;
        /// From the world to its parent's space.
        Affine3 to_local;
        Vec3 scale;
    };

    static ObjectValue moved_to(const Start& start, Vec3 in_world);

    std::vector<Start> starts_;
    Affine3 frame_;
    Vec3 size_;
    /// Those of `width`, `height` and `depth` that the only object has, unless others hang on it.
    std::array<bool, 3> has_size_{};
};

/// To the nearest multiple of `step`, with no noise in its last digits.
double in_steps_of(double number, double step);

} // namespace pinwheel
