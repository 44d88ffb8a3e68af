#include "editor/tiles/tile_palette.h"

#include "editor/panels/property_row.h"
#include "editor/pictures/picture_size.h"
#include "editor/tiles/tile_actions.h"
#include "editor/tiles/tile_shapes.h"
#include "editor/ui/icons.h"
#include "editor/ui/layout.h"
#include "editor/ui/theme.h"
#include "editor/ui/widget_record.h"
#include "editor/ui/widgets.h"
#include "render/tile_painter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pinwheel {
namespace {

/// A sheet's tiles as they lie in it, and after them those that have pictures of their own.
class PaletteGrid {
public:
    PaletteGrid(const Project& project, const Asset& asset) : set_(asset) {
        const Vec2 sheet = picture_size(project, set_.texture).value_or(Vec2());
        const PixelSize layout = set_.layout_of({static_cast<int>(sheet.x), static_cast<int>(sheet.y)});
        in_sheet_ = std::min(layout.width * layout.height, Tile::max_number);
        for (const auto& [number, info] : set_.tiles) {
            if (number >= in_sheet_ && !info.texture.empty()) {
                loose_.push_back(number);
            }
        }
        // With no picture at all there is still a plain block to paint with.
        in_sheet_ = count() == 0 ? 1 : in_sheet_;
        constexpr int loose_columns = 7;
        columns_ = layout.empty() ? std::min(count(), loose_columns) : layout.width;
    }

    const TileSet& set() const { return set_; }
    CellRange all() const { return {{}, {columns_ - 1, (count() - 1) / columns_}}; }

    /// -1 beyond the last.
    int number_at(GridCell cell) const {
        const int index = cell.row * columns_ + cell.column;
        return !all().contains(cell) || index >= count() ? -1 : index < in_sheet_ ? index : loose_[index - in_sheet_];
    }

    GridCell cell_of(int number) const {
        const int index = number < in_sheet_
                              ? number
                              : in_sheet_ + static_cast<int>(std::ranges::find(loose_, number) - loose_.begin());
        return {index % columns_, index / columns_};
    }

    /// Never empty.
    CellRange marked(const TileTools& tools) const {
        const CellRange range = CellRange::between(tools.marked_from, tools.marked_to).within(all());
        return range.empty() || number_at(range.first) < 0 ? CellRange{{}, {0, 0}} : range;
    }

    TileStamp stamp_of(const CellRange& range) const {
        TileStamp stamp{{set_.path}, range.last.column - range.first.column + 1, {}};
        for (const GridCell cell : cells_in(range)) {
            stamp.tiles.push_back(number_at(cell) >= 0 ? Tile(number_at(cell)) : Tile());
        }
        return stamp;
    }

private:
    int count() const { return in_sheet_ + static_cast<int>(loose_.size()); }

    TileSet set_;
    int in_sheet_ = 0;
    int columns_ = 1;
    std::vector<int> loose_;
};

void paint_entry(Easel& easel, const Project& project, const TileSet& set, int number, const Rect& box) {
    const TileInfo& info = set.info(number);
    const double zoom = std::min(box.size().x / info.size.x, box.size().y / info.size.y);
    const Affine place{{zoom, 0}, {0, zoom}, box.center()};
    paint_tile(easel, project, set, number, place);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const std::vector<Vec2>& polygon : info.polygons) {
        for (const Vec2 corner : polygon) {
            list.PathLineTo(to_imgui(place.point(corner - info.size / 2)));
        }
        list.PathStroke(theme::good, ImDrawFlags_Closed, px(1));
    }
    name_area(fmt::format("Tile {}", number), box);
}

void follow_pointer(TileTools& tools, const PaletteGrid& grid, GridCell hovered) {
    if (ImGui::IsItemActivated()) {
        tools.marked_from = hovered;
        tools.tool = tools.tool == TileTool::rectangle || tools.tool == TileTool::fill ? tools.tool : TileTool::brush;
    }
    if (ImGui::IsItemActive()) {
        tools.marked_to = hovered;
        tools.stamp = grid.stamp_of(grid.marked(tools));
    } else if (grid.number_at(hovered) >= 0) {
        tooltip(fmt::format("Tile {}. Drag to take several.", grid.number_at(hovered)));
    }
}

} // namespace

void paint_tile(Easel& easel, const Project& project, const TileSet& set, int number, const Affine& place,
                double opacity) {
    const Picture picture = tile_picture(easel.painter.pictures(), project, set, number);
    const Vec2 size = set.info(number).size;
    const auto at = [&](double x, double y) { return to_imgui(place.point({size.x * x, size.y * y})); };
    const ImU32 tint = theme::faded(IM_COL32_WHITE, opacity);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (!picture) {
        list.AddQuadFilled(at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5), at(-0.5, 0.5), tint);
        return;
    }
    const Texture& texture = easel.desktop.textures()[picture.texture];
    const Vec2 sheet = texture.image.size().vec();
    // Smoothing would reach half a texel into the neighbouring tiles.
    const Vec2 texels = picture.source.size().vec() - (texture.filter == TextureFilter::pixel ? Vec2() : Vec2{1, 1});
    const Vec2 middle = picture.source.rect().center();
    const auto uv = [&](double x, double y) {
        return to_imgui(Vec2{(middle.x + texels.x * x) / sheet.x, (middle.y + texels.y * y) / sheet.y});
    };
    list.AddImageQuad(easel.desktop.texture(picture.texture), at(-0.5, -0.5), at(0.5, -0.5), at(0.5, 0.5),
                      at(-0.5, 0.5), uv(-0.5, -0.5), uv(0.5, -0.5), uv(0.5, 0.5), uv(-0.5, 0.5), tint);
}

void mark_tile(TileTools& tools, const Project& project, const std::string& set, int number) {
    if (const Asset* asset = project.find(set, TypeId::tileset)) {
        tools.palette = set;
        tools.marked_from = PaletteGrid(project, *asset).cell_of(number);
        tools.marked_to = tools.marked_from;
    }
}

void draw_tile_palette(Workbench& bench, Easel& easel, const Asset& set) {
    const Project& project = bench.session.project();
    TileTools& tools = bench.scene.tiles;
    if (tools.palette != set.path) {
        tools = {tools.tool, {{set.path}}, tools.auto_tiles, set.path};
        tools.stamp = PaletteGrid(project, set).stamp_of({{}, {0, 0}});
    }
    const PaletteGrid grid(project, set);
    const Vec2 count{grid.all().last.column + 1.0, grid.all().last.row + 1.0};
    const double bar = ImGui::GetStyle().ScrollbarSize;
    const double width = ImGui::GetContentRegionAvail().x;
    const double side = std::clamp<double>(std::floor((width - bar) / count.x), px(22), px(48));
    const double height = std::min<double>(count.y * side + (count.x * side > width - bar ? bar : 0), px(220));

    ImGui::BeginChild("palette", to_imgui(Vec2{width, height}), 0, ImGuiWindowFlags_HorizontalScrollbar);
    const Vec2 seen = from_imgui(ImGui::GetWindowPos());
    ImGui::InvisibleButton("tiles", to_imgui(count * side));
    name_widget("Palette");
    const Vec2 corner = item_rect().min;
    const auto cell_at = [&](Vec2 pixel) {
        const auto index = [&](double along, double most) {
            return static_cast<int>(std::clamp(along / side, 0.0, most - 1));
        };
        return GridCell{index(pixel.x - corner.x, count.x), index(pixel.y - corner.y, count.y)};
    };
    const auto box_of = [&](const CellRange& range) {
        return Rect{corner + Vec2{range.first.column * side, range.first.row * side},
                    corner + Vec2{(range.last.column + 1) * side, (range.last.row + 1) * side}};
    };
    follow_pointer(tools, grid, cell_at(from_imgui(ImGui::GetMousePos())));
    paint_box(item_rect(), theme::canvas);
    for (const GridCell cell : cells_in({cell_at(seen), cell_at(seen + Vec2{width - 1, height - 1})})) {
        if (grid.number_at(cell) >= 0) {
            paint_entry(easel, project, grid.set(), grid.number_at(cell), inset(box_of({cell, cell}), 1));
        }
    }
    const Rect marked = inset(box_of(grid.marked(tools)), 1);
    ImGui::GetWindowDrawList()->AddRect(to_imgui(marked.min), to_imgui(marked.max), theme::backdrop, 0, 0, px(4));
    ImGui::GetWindowDrawList()->AddRect(to_imgui(marked.min), to_imgui(marked.max), theme::accent, 0, 0, px(2));
    ImGui::EndChild();
}

void draw_tile_rows(Workbench& bench, const Asset& set) {
    Session& session = bench.session;
    const PaletteGrid grid(session.project(), set);
    const CellRange marked = grid.marked(bench.scene.tiles);
    std::vector<int> numbers;
    std::vector<std::pair<int, unsigned>> block;
    for (const GridCell cell : cells_in(marked)) {
        if (const int number = grid.number_at(cell); number >= 0) {
            numbers.push_back(number);
            block.emplace_back(number, joins_in_block(cell, marked));
        }
    }
    if (numbers.empty()) {
        return;
    }
    const auto value_of = [&](int number, const Property& property) -> const Json& {
        const Json* record = set.records(Section::tiles).find(std::to_string(number));
        return record != nullptr ? property.or_default((*record)[property.name]) : property.default_value();
    };
    const WidgetScope scope("Tile");
    ImGui::PushID(numbers.front());
    draw_heading(numbers.size() == 1 ? fmt::format("Tile {}", numbers.front())
                                     : fmt::format("{} tiles", numbers.size()));
    const bool is_polygon = value_of(numbers.front(), *find_property(tile_properties(), "collision")) == "polygon";
    for (const Property& property : tile_properties()) {
        const Json& value = value_of(numbers.front(), property);
        if ((property.is_quiet && value == property.default_value()) || (property.name == "points" && !is_polygon)) {
            continue;
        }
        const bool mixed =
            std::ranges::any_of(numbers, [&](int number) { return value_of(number, property) != value; });
        edit_tile_values(session, draw_property_row(session.project(), property, value, {.mixed = mixed}).field,
                         set.path, numbers, property);
    }
    ImGui::BeginDisabled(numbers.size() < 2);
    if (button("Make terrain", icon::tilemap, ButtonStyle::normal, ImGui::GetContentRegionAvail().x)) {
        make_terrain(session, set.path, std::move(block));
    }
    ImGui::EndDisabled();
    tooltip("Mark a block that shows a terrain's edges and middle, such as 3 × 3. Painting then picks what fits.");
    ImGui::PopID();
}

} // namespace pinwheel
