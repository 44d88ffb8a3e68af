#include "scenery/bullet/bulk.h"

#include "base/trig.h"

namespace pinwheel::physics {
namespace {

/// How a shape fills its box.
struct Filling {
    Affine3 box;
    double fullness = 1;
    /// The mean square of each coordinate about `center`, all in the box's space.
    Vec3 spread{1.0 / 3, 1.0 / 3, 1.0 / 3};
    Vec3 center{};
};

Filling filling_of(const Piece& piece) {
    const Convex convex = piece.mould.solid(piece.place).convex;
    switch (convex.core) {
    case Core::cylinder: return {convex.place, trig::pi / 4, {0.25, 1.0 / 3, 0.25}};
    case Core::rod:
    case Core::capsule: {
        // A cylinder between the halves of a ball.
        const double stem = convex.stem;
        const double volume = stem + 2.0 / 3;
        const double across = (stem / 4 + 2.0 / 15) / volume;
        const double along = (stem * stem * (stem + 2) / 3 + stem / 2 + 2.0 / 15) / volume;
        return {convex.place * Affine3::of({}, {}, {1, 1 + stem, 1}),
                trig::pi / 4 * volume / (1 + stem),
                {across, along / ((1 + stem) * (1 + stem)), across}};
    }
    case Core::points: {
        if (piece.mould.shape == MeshShape::ramp) {
            return {convex.place, 0.5, {1.0 / 3, 2.0 / 9, 2.0 / 9}, {0, -1.0 / 3, -1.0 / 3}};
        }
        // A hull is taken for something between its box and the ball in that.
        const Box3 box = piece.mould.shell->bounds();
        const Vec3 least = Vec3{1, 1, 1} * (length(box.size()) * 1e-3);
        return {convex.place * Affine3::of(box.center(), {}, box.size() / 2 + least), 0.7, {0.26, 0.26, 0.26}};
    }
    default: return {convex.place};
    }
}

Vec3 squares(Vec3 vector) {
    return {vector.x * vector.x, vector.y * vector.y, vector.z * vector.z};
}

} // namespace

Bulk Bulk::of(std::span<const Piece> pieces) {
    std::vector<Filling> fillings;
    std::ranges::transform(pieces, std::back_inserter(fillings), filling_of);
    if (fillings.empty()) {
        fillings.push_back({Affine3::of({}, {}, {0.5, 0.5, 0.5})});
    }
    Bulk bulk{{}, {}, {}, 1e9};
    double whole = 0;
    for (const Filling& filling : fillings) {
        const auto& [x, y, z, origin] = filling.box;
        whole +=
            bulk.lumps.emplace_back(Lump{filling.box, std::abs(dot(x, cross(y, z))) * filling.fullness + 1e-30}).share;
        bulk.thinnest = std::min({bulk.thinnest, length(x), length(y), length(z)});
    }
    for (std::size_t index = 0; index < fillings.size(); ++index) {
        bulk.lumps[index].share /= whole;
        bulk.center = bulk.center + fillings[index].box.point(fillings[index].center) * bulk.lumps[index].share;
    }
    Vec3 spread;
    for (std::size_t index = 0; index < fillings.size(); ++index) {
        const auto& [box, fullness, own, center] = fillings[index];
        spread = spread + (squares(box.x_axis) * own.x + squares(box.y_axis) * own.y + squares(box.z_axis) * own.z +
                           squares(box.point(center) - bulk.center)) *
                              bulk.lumps[index].share;
    }
    // A needle would spin about its length faster than the solver can follow.
    const double least = std::max((spread.x + spread.y + spread.z) / 200, 1e-6);
    bulk.inertia = {std::max(spread.y + spread.z, least), std::max(spread.z + spread.x, least),
                    std::max(spread.x + spread.y, least)};
    return bulk;
}

Draught draught_of(const Bulk& bulk, const Affine3& frame, double level) {
    Draught draught;
    for (const Bulk::Lump& lump : bulk.lumps) {
        // By eighths, so that the side which is deeper is lifted more.
        const Affine3 box = frame * lump.box;
        const double height = std::abs(box.x_axis.y) + std::abs(box.y_axis.y) + std::abs(box.z_axis.y) + 1e-9;
        for (unsigned corner = 0; corner < 8; ++corner) {
            const Vec3 middle = box.point(Box3::around({}, {1, 1, 1}).corner(corner));
            const double share = std::clamp((level - middle.y) / height + 0.5, 0.0, 1.0) * lump.share / 8;
            draught.share += share;
            draught.center = draught.center + middle * share;
        }
    }
    draught.center = draught.share > 0 ? draught.center / draught.share : Vec3();
    return draught;
}

double area_towards(const Bulk& bulk, const Affine3& frame, Vec3 direction) {
    double area = 0;
    for (const Bulk::Lump& lump : bulk.lumps) {
        const auto [x, y, z, origin] = frame * lump.box;
        area += 4 * (std::abs(dot(cross(x, y), direction)) + std::abs(dot(cross(y, z), direction)) +
                     std::abs(dot(cross(z, x), direction)));
    }
    return area;
}

} // namespace pinwheel::physics
