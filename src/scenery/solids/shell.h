// The triangles of a model or a terrain, and a way to find those near a place.
#pragma once

#include "scenery/height_field.h"
#include "scenery/models.h"
#include "scenery/solids/corridor.h"

#include <array>
#include <functional>

namespace pinwheel::physics {

using Triangle = std::array<Vec3, 3>;

/// It never changes, so checkpoints share it.
class Shell {
public:
    /// Those with no area are left out.
    explicit Shell(const ModelShape& shape);
    /// It reaches from -0.5 to 0.5 along x and z, and from 0 to 1 along y.
    explicit Shell(std::shared_ptr<const HeightField> field);

    const Box3& bounds() const { return bounds_; }
    /// Of a model: at most about a hundred of its outermost corners.
    std::span<const Vec3> hull() const { return hull_; }
    bool is_terrain() const { return field_ != nullptr; }
    /// A file that is read again, as after a rewind past an edit, makes another shell with the same hash.
    std::uint64_t hash() const { return hash_; }

    /// Returns whether to go on.
    using Visit = std::function<bool(const Triangle&)>;
    /// Visits those whose bounds the corridor meets, always in the same order. The visit may shorten the corridor.
    void each(const Corridor& corridor, const Visit& visit) const;

private:
    bool each_listed(std::size_t node, std::size_t first, std::size_t end, const Corridor& corridor,
                     const Visit& visit) const;
    /// The cells from the first column and row up to the second.
    bool each_cell(std::array<int, 2> first, std::array<int, 2> end, const Corridor& corridor,
                   const Visit& visit) const;
    void sort_out(std::size_t node, std::size_t first, std::size_t end);
    void find_hull();

    std::shared_ptr<const HeightField> field_;
    std::vector<Triangle> triangles_;
    /// A tree, laid out as a heap is. Each node has half of its parent's triangles.
    std::vector<Box3> nodes_;
    std::vector<Vec3> hull_;
    Box3 bounds_;
    std::uint64_t hash_ = 0;
};

} // namespace pinwheel::physics
