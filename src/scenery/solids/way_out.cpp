// The depth of an overlap. It grows a polyhedron inside the shapes' difference, until its nearest face is one of that.
#include "scenery/solids/convex.h"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace pinwheel::physics {
namespace {

class Polyhedron {
public:
    struct Face {
        std::array<std::size_t, 3> corners;
        Vec3 normal;
        double distance;
    };

    explicit Polyhedron(const std::array<Vec3, 4>& corners)
        : corners_(corners.begin(), corners.end()), inside_((corners[0] + corners[1] + corners[2] + corners[3]) / 4) {
        for (std::size_t first = 0; first < 4; ++first) {
            add_face({first, (first + 1) % 4, (first + 2) % 4});
        }
    }

    const Face* nearest() const {
        return faces_.empty() ? nullptr : &*std::ranges::min_element(faces_, {}, &Face::distance);
    }

    void grow_to(Vec3 corner) {
        std::vector<std::pair<std::size_t, std::size_t>> rim;
        const auto is_seen = [&](const Face& face) { return dot(face.normal, corner) - face.distance > 1e-10; };
        for (const Face& face : faces_) {
            for (std::size_t side = 0; side < 3 && is_seen(face); ++side) {
                const std::pair<std::size_t, std::size_t> edge =
                    std::minmax(face.corners[side], face.corners[(side + 1) % 3]);
                if (std::erase(rim, edge) == 0) {
                    rim.push_back(edge);
                }
            }
        }
        std::erase_if(faces_, is_seen);
        corners_.push_back(corner);
        for (const auto& [from, to] : rim) {
            add_face({from, to, corners_.size() - 1});
        }
    }

    std::size_t size() const { return faces_.size(); }

private:
    void add_face(const std::array<std::size_t, 3>& corners) {
        const Vec3 first = corners_[corners[0]];
        const Vec3 across = unit(cross(corners_[corners[1]] - first, corners_[corners[2]] - first));
        if (across != Vec3()) {
            const Vec3 normal = dot(across, first - inside_) < 0 ? -across : across;
            faces_.push_back({corners, normal, dot(normal, first)});
        }
    }

    std::vector<Vec3> corners_;
    Vec3 inside_;
    std::vector<Face> faces_;
};

} // namespace

Gap way_out(const Convex& a, const Convex& b, const Concern& concern) {
    const Gap gap = gap_between(a, b, concern);
    if (!gap.is_deep || b.core == Core::ground) {
        return gap;
    }
    const auto support = [&](Vec3 direction) { return a.support(direction) - b.support(-direction); };
    // Any direction will do that is unlikely to lie along a face.
    const Vec3 first = support({0.31, 0.83, 0.47});
    const Vec3 second = support({-0.31, -0.83, -0.47});
    const auto farther = [&](Vec3 direction) {
        const Vec3 ahead = support(direction);
        const Vec3 behind = support(-direction);
        return dot(ahead - first, direction) >= dot(first - behind, direction) ? ahead : behind;
    };
    const Vec3 third = farther(cross(second - first, Vec3{0.83, -0.31, 0}));
    Polyhedron inner({first, second, third, farther(cross(second - first, third - first))});

    // Upwards wins a tie.
    Vec3 best = -upwards;
    double depth = dot(support(best), best);
    for (int round = 0; round < 96 && inner.nearest() != nullptr && inner.size() < 400; ++round) {
        const Polyhedron::Face face = *inner.nearest();
        const Vec3 corner = support(face.normal);
        if (dot(corner, face.normal) < depth - 1e-9) {
            depth = dot(corner, face.normal);
            best = face.normal;
        }
        if (depth - face.distance < 1e-8) {
            break;
        }
        inner.grow_to(corner);
    }
    return {-depth - a.rounding - b.rounding, -best, gap.point, true};
}

} // namespace pinwheel::physics
