#include "scenery/solids/shell.h"

#include "base/hash.h"

#include <utility>

namespace pinwheel::physics {
namespace {

constexpr std::size_t most_in_a_leaf = 4;

Box3 bounds_of(const Triangle& corners) {
    return Box3{corners[0], corners[0]}.joined({corners[1], corners[1]}).joined({corners[2], corners[2]});
}

bool offer(const Triangle& triangle, const Corridor& corridor, const Shell::Visit& visit) {
    return !corridor.meets(bounds_of(triangle)) || visit(triangle);
}

} // namespace

Shell::Shell(const ModelShape& shape) : bounds_(shape.bounds) {
    for (std::size_t first = 0; first + 2 < shape.triangles.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return shape.points[shape.triangles[first + index]]; };
        if (const double area = length(cross(corner(1) - corner(0), corner(2) - corner(0)));
            area > 0 && std::isfinite(area)) {
            triangles_.push_back({corner(0), corner(1), corner(2)});
        }
    }
    Hasher hasher;
    for (const Triangle& triangle : triangles_) {
        for (const Vec3 corner : triangle) {
            hasher.add_number(corner.x);
            hasher.add_number(corner.y);
            hasher.add_number(corner.z);
        }
    }
    hash_ = hasher.value();
    if (!triangles_.empty()) {
        sort_out(1, 0, triangles_.size());
        find_hull();
    }
}

Shell::Shell(std::shared_ptr<const HeightField> field)
    : field_(std::move(field)), bounds_{{-0.5, 0, -0.5}, {0.5, 1, 0.5}} {
    Hasher hasher;
    for (const float height : field_->heights) {
        hasher.add_number(height);
    }
    hash_ = hasher.value();
}

void Shell::sort_out(std::size_t node, std::size_t first, std::size_t end) {
    const std::span own = std::span(triangles_).subspan(first, end - first);
    Box3 box = bounds_of(own.front());
    for (const Triangle& triangle : own) {
        box = box.joined(bounds_of(triangle));
    }
    nodes_.resize(std::max(nodes_.size(), node + 1));
    nodes_[node] = box;
    if (own.size() > most_in_a_leaf) {
        const Vec3 size = box.size();
        const auto axis = size.x >= std::max(size.y, size.z) ? &Vec3::x : size.y >= size.z ? &Vec3::y : &Vec3::z;
        std::ranges::stable_sort(own, {},
                                 [&](const Triangle& corners) { return (corners[0] + corners[1] + corners[2]).*axis; });
        sort_out(2 * node, first, (first + end) / 2);
        sort_out(2 * node + 1, (first + end) / 2, end);
    }
}

void Shell::find_hull() {
    const Vec3 size = bounds_.size();
    const auto share = [](int step, double side) { return side > 0 ? (step % 5 - 2) / side : 0; };
    // The farthest corner in each direction of a 5 by 5 by 5 lattice, which is stretched as the model is.
    for (int step = 0; step < 125; ++step) {
        const Vec3 direction{share(step, size.x), share(step / 5, size.y), share(step / 25, size.z)};
        Vec3 farthest = triangles_.front().front();
        for (const Triangle& triangle : triangles_) {
            for (const Vec3 corner : triangle) {
                farthest = dot(corner - farthest, direction) > 0 ? corner : farthest;
            }
        }
        if (std::ranges::count(hull_, farthest) == 0) {
            hull_.push_back(farthest);
        }
    }
}

void Shell::each(const Corridor& corridor, const Visit& visit) const {
    if (field_) {
        each_cell({0, 0}, {field_->side - 1, field_->side - 1}, corridor, visit);
    } else if (!triangles_.empty()) {
        each_listed(1, 0, triangles_.size(), corridor, visit);
    }
}

bool Shell::each_listed(std::size_t node, std::size_t first, std::size_t end, const Corridor& corridor,
                        const Visit& visit) const {
    if (!corridor.meets(nodes_[node])) {
        return true;
    }
    if (end - first > most_in_a_leaf) {
        return each_listed(2 * node, first, (first + end) / 2, corridor, visit) &&
               each_listed(2 * node + 1, (first + end) / 2, end, corridor, visit);
    }
    return std::ranges::all_of(std::span(triangles_).subspan(first, end - first),
                               [&](const Triangle& triangle) { return offer(triangle, corridor, visit); });
}

bool Shell::each_cell(std::array<int, 2> first, std::array<int, 2> end, const Corridor& corridor,
                      const Visit& visit) const {
    const double cells = field_->side - 1;
    const auto at = [&](int column, int row, double y) { return Vec3{column / cells - 0.5, y, row / cells - 0.5}; };
    if (!corridor.meets({at(first[0], first[1], 0), at(end[0], end[1], 1)})) {
        return true;
    }
    const std::size_t axis = end[0] - first[0] >= end[1] - first[1] ? 0 : 1;
    if (end[axis] - first[axis] > 1) {
        std::array<int, 2> lower_end = end;
        std::array<int, 2> upper_first = first;
        lower_end[axis] = upper_first[axis] = (first[axis] + end[axis]) / 2;
        return each_cell(first, lower_end, corridor, visit) && each_cell(upper_first, end, corridor, visit);
    }
    const auto corner = [&](int column, int row) { return at(column, row, field_->at(column, row)); };
    const Vec3 right = corner(end[0], first[1]);
    const Vec3 front = corner(first[0], end[1]);
    return offer({corner(first[0], first[1]), front, right}, corridor, visit) &&
           offer({corner(end[0], end[1]), right, front}, corridor, visit);
}

} // namespace pinwheel::physics
