#include "sim/tiles/paths.h"

#include "sim/hierarchy.h"
#include "sim/tiles/tile_maps.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace pinwheel {
namespace {

struct Walls {
    TileMapView view;
    Affine place;
    Affine back;
};

/// A*. Its table is only asked and never walked, so the order of that cannot show.
class Search {
public:
    Search(std::vector<Walls> walls, Vec2 from, Vec2 to, bool diagonal)
        : walls_(std::move(walls)), start_(cell_at(walls_.front(), from)), goal_(cell_at(walls_.front(), to)),
          diagonal_(diagonal) {
        // A way may lead around the outside of the map, but no farther out.
        const CellRange all = walls_.front().view.extent().joined(CellRange::between(start_, goal_));
        room_ = {all.first - GridCell{2, 2}, all.last + GridCell{2, 2}};
    }

    FoundPath run(Vec2 to) {
        offer(start_, start_, 0);
        FoundPath found;
        while (!open_.empty() && found.cells < max_path_cells) {
            const GridCell cell = open_.top().cell;
            open_.pop();
            if (cell == goal_) {
                found.points = trace_back(to);
                break;
            }
            if (Visit& visit = visits_[key_of(cell)]; !std::exchange(visit.is_done, true)) {
                ++found.cells;
                spread(cell, visit.cost);
            }
        }
        return found;
    }

private:
    struct Visit {
        GridCell from;
        double cost = 0;
        bool is_done = false;
    };

    /// The least comes first, and no two are equal.
    struct Candidate {
        double estimate;
        double left;
        GridCell cell;

        bool operator<(const Candidate& other) const {
            return std::tie(estimate, left, cell) > std::tie(other.estimate, other.left, other.cell);
        }
    };

    static GridCell cell_at(const Walls& walls, Vec2 point) {
        return walls.view.shape().cell_at(walls.back.point(point));
    }
    static std::int64_t key_of(GridCell cell) { return std::int64_t{cell.column} * 4 * max_grid_reach + cell.row; }

    const GridShape& grid() const { return walls_.front().view.shape(); }
    Vec2 middle_of(GridCell cell) const { return walls_.front().place.point(grid().box_of(cell).center()); }

    /// The goal is always free, since a target may lean into a wall.
    bool is_free(GridCell cell) const {
        const auto blocks = [&](const Walls& walls) {
            const Tile tile = walls.view.at(&walls == walls_.data() ? cell : cell_at(walls, middle_of(cell)));
            return tile && walls.view.info_of(tile).has_shape() && !walls.view.info_of(tile).one_way;
        };
        return cell == goal_ || (room_.contains(cell) && std::ranges::none_of(walls_, blocks));
    }

    void offer(GridCell cell, GridCell from, double cost) {
        const auto [entry, is_new] = visits_.try_emplace(key_of(cell));
        if (is_new || (!entry->second.is_done && cost < entry->second.cost)) {
            entry->second = {from, cost};
            const double left = length(middle_of(goal_) - middle_of(cell));
            open_.push({cost + left, left, cell});
        }
    }

    void spread(GridCell cell, double cost) {
        const std::vector<GridCell> sides = grid().neighbours_of(cell, false);
        const std::vector<GridCell> all = diagonal_ ? grid().neighbours_of(cell, true) : sides;
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (is_free(all[index]) && (index < sides.size() || is_corner_free(sides, all[index]))) {
                offer(all[index], cell, cost + length(middle_of(all[index]) - middle_of(cell)));
            }
        }
    }

    /// Whether both cells are free that a step across a corner passes between.
    bool is_corner_free(std::span<const GridCell> sides, GridCell across) const {
        return std::ranges::all_of(grid().neighbours_of(across, false), [&](GridCell beside) {
            return std::ranges::find(sides, beside) == sides.end() || is_free(beside);
        });
    }

    std::vector<Vec2> trace_back(Vec2 to) {
        std::vector<Vec2> points{to};
        for (GridCell cell = visits_[key_of(goal_)].from; cell != start_; cell = visits_[key_of(cell)].from) {
            points.push_back(middle_of(cell));
        }
        std::ranges::reverse(points);
        return points;
    }

    std::vector<Walls> walls_;
    GridCell start_;
    GridCell goal_;
    bool diagonal_;
    CellRange room_;
    std::unordered_map<std::int64_t, Visit> visits_;
    std::priority_queue<Candidate> open_;
};

} // namespace

FoundPath find_path(const World& world, Level level, Vec2 from, Vec2 to, bool diagonal) {
    std::vector<Walls> walls;
    for (const Entity map : colliding_maps(world, level)) {
        if (!world.get<TileMap>(map).trigger) {
            const Affine place = world_transform(world, map);
            walls.push_back({TileMapView(world, map), place, place.inverse()});
        }
    }
    return walls.empty() ? FoundPath{std::vector{to}} : Search(std::move(walls), from, to, diagonal).run(to);
}

} // namespace pinwheel
