#include "editor/tiles/tile_brush.h"

#include "editor/panels/scene_overlay.h"
#include "editor/tiles/tile_actions.h"
#include "editor/tiles/tile_palette.h"
#include "editor/tiles/tile_shapes.h"
#include "editor/ui/theme.h"
#include "editor/ui/widgets.h"
#include "sim/hierarchy.h"
#include "sim/tiles/tile_maps.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// More would hide the map, and slow the editor.
constexpr std::size_t most_previewed = 1024;

GridCell cell_under(const SceneView& view, const World& world, Entity map, Vec2 pixel) {
    return TileMapView(world, map).shape().cell_at(world_transform(world, map).inverse().point(view.to_world(pixel)));
}

TileStamp stamp_of(const TileMapView& map, const CellRange& range) {
    TileStamp stamp{{}, range.last.column - range.first.column + 1, {}};
    for (const TileSet& set : map.sets()) {
        stamp.sets.push_back(set.path);
    }
    for (const GridCell cell : cells_in(range)) {
        stamp.tiles.push_back(map.at(cell));
    }
    return stamp;
}

/// Takes a point of the map into the window.
Affine to_pixels(const SceneView& view, const World& world, Entity map) {
    const double zoom = view.pixels_a_unit();
    return Affine{{zoom, 0}, {0, zoom}, view.to_pixel({})} * world_transform(world, map);
}

void paint_cell_outline(const Affine& pixels, const GridShape& shape, GridCell cell, ImU32 color) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Vec2 corner : shape.outline_of(cell)) {
        list.PathLineTo(to_imgui(pixels.point(corner)));
    }
    list.PathStroke(color, ImDrawFlags_Closed, px(1));
}

void paint_ghost(Easel& easel, const Project& project, const Affine& pixels, const GridShape& shape,
                 const TileStamp& stamp, GridCell at) {
    std::vector<TileSet> sets;
    for (const std::string& path : stamp.sets) {
        const Asset* asset = project.find(path, TypeId::tileset);
        sets.push_back(asset != nullptr ? TileSet(*asset) : TileSet());
    }
    for (const GridCell cell : cells_in({{}, {stamp.columns - 1, stamp.rows() - 1}})) {
        if (const Tile tile = stamp.at(cell); tile && tile.set() < std::ssize(sets)) {
            const TileSet& set = sets[tile.set()];
            const Affine place = shape.place_of(at + cell, tile, set.info(tile.number()).size, set.offset);
            paint_tile(easel, project, set, tile.number(), pixels * place, 0.6);
        }
        paint_cell_outline(pixels, shape, at + cell, theme::accent);
    }
}

} // namespace

Entity TileBrush::target(const Workbench& bench, const ShownWorld& shown) {
    return bench.scene.tiles.tool != TileTool::none ? selected_tile_map(shown, bench.session.selection()) : Entity();
}

void TileBrush::press(Workbench& bench, const ShownWorld& shown, Vec2 pixel, bool picks) {
    tool_ = picks ? TileTool::pick : bench.scene.tiles.tool;
    first_ = cell_under(bench.scene.view, shown.world(), target(bench, shown), pixel);
    last_ = first_;
    cells_.clear();
    reach(bench, shown, first_);
}

void TileBrush::drag(Workbench& bench, const ShownWorld& shown, Vec2 pixel) {
    const GridCell cell = cell_under(bench.scene.view, shown.world(), target(bench, shown), pixel);
    if (tool_ != TileTool::none && tool_ != TileTool::fill && cell != last_) {
        reach(bench, shown, cell);
    }
}

void TileBrush::reach(Workbench& bench, const ShownWorld& shown, GridCell cell) {
    const World& world = shown.world();
    const Entity map = target(bench, shown);
    const std::string path(world.symbols.text(world.get<Identity>(map).asset));
    const TileTools& tools = bench.scene.tiles;
    const GridCell before = std::exchange(last_, cell);
    if (tool_ == TileTool::pick) {
        return;
    }
    if (tool_ == TileTool::rectangle) {
        cells_ = cells_in(CellRange::between(first_, cell));
    } else if (tool_ == TileTool::fill) {
        const CellRange seen =
            TileMapView(world, map).cells_near(world_transform(world, map), bench.scene.view.world_area());
        cells_ = cells_flooded(world.tiles->find(*world.project, path), cell, seen);
    } else {
        const GridCell size =
            tool_ == TileTool::brush ? GridCell{tools.stamp.columns - 1, tools.stamp.rows() - 1} : GridCell();
        for (const GridCell step : before == cell ? std::vector{cell} : cells_along(before, cell)) {
            const std::vector<GridCell> covered = cells_in({step, step + size});
            cells_.insert(cells_.end(), covered.begin(), covered.end());
        }
        std::ranges::sort(cells_);
        cells_.erase(std::ranges::unique(cells_).begin(), cells_.end());
    }
    if (cells_.empty()) {
        bench.session.console().notify(fmt::format("One stroke can reach {} cells at most.", max_stroke_cells));
    }
    paint_cells(bench.session, path, cells_, first_,
                tool_ == TileTool::erase ? std::nullopt : std::optional(tools.stamp), tools.auto_tiles);
}

void TileBrush::release(Workbench& bench, const ShownWorld& shown) {
    const TileTool tool = std::exchange(tool_, TileTool::none);
    const Entity map = target(bench, shown);
    if (tool != TileTool::pick) {
        if (tool != TileTool::none) {
            bench.session.end_gesture();
        }
    } else if (map) {
        TileTools& tools = bench.scene.tiles;
        const TileStamp stamp = stamp_of(TileMapView(shown.world(), map), CellRange::between(first_, last_));
        const auto first = std::ranges::find_if(stamp.tiles, [](Tile tile) { return static_cast<bool>(tile); });
        tools.tool = first != stamp.tiles.end() ? TileTool::brush : TileTool::erase;
        if (first != stamp.tiles.end() && first->set() < std::ssize(stamp.sets)) {
            tools.stamp = stamp;
            mark_tile(tools, bench.session.project(), stamp.sets[first->set()], first->number());
        }
    }
}

void TileBrush::cancel(Session& session) {
    if (std::exchange(tool_, TileTool::none) != TileTool::none) {
        session.cancel_gesture();
    }
}

void TileBrush::paint(Workbench& bench, Easel& easel, const ShownWorld& shown, std::optional<Vec2> pixel) const {
    const World& world = shown.world();
    const SceneView& view = bench.scene.view;
    const Entity map = target(bench, shown);
    const TileMapView tiles(world, map);
    const Affine pixels = to_pixels(view, world, map);
    if (world.get<TileMap>(map).collides && length(pixels.direction(tiles.shape().cell_size())) > px(24)) {
        tiles.each_shape(view.world_area(), [&](const TileShape& tile) {
            paint_outline(view, tile.shape, theme::faded(tile.info->one_way ? theme::warning : theme::good, 0.45),
                          px(1));
        });
    }
    if (!pixel) {
        return;
    }
    const TileTools& tools = bench.scene.tiles;
    const GridCell cell = cell_under(view, world, map, *pixel);
    if (tool_ == TileTool::pick) {
        const std::vector<GridCell> cells = cells_in(CellRange::between(first_, last_));
        for (const GridCell each : std::span(cells).first(std::min(cells.size(), most_previewed))) {
            paint_cell_outline(pixels, tiles.shape(), each, theme::accent);
        }
    } else if (tool_ != TileTool::none || tools.tool >= TileTool::erase || tools.stamp.tiles.size() > most_previewed) {
        paint_cell_outline(pixels, tiles.shape(), cell, theme::accent);
    } else {
        paint_ghost(easel, bench.session.project(), pixels, tiles.shape(), tools.stamp, cell);
    }
    paint_hint(view, fmt::format("Cell {}, {}. Alt picks a tile; V goes back to selecting.", cell.column, cell.row),
               theme::text);
}

} // namespace pinwheel
