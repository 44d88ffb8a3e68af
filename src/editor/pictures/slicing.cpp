#include "editor/pictures/slicing.h"

#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace pinwheel {
namespace {

bool is_empty(const Image& sheet, const PixelRect& cell) {
    for (int y = cell.y; y < cell.y + cell.height; ++y) {
        if (std::ranges::any_of(std::span(&sheet.at(cell.x, y), cell.width), &Color::a)) {
            return false;
        }
    }
    return true;
}

Cut too_many(std::size_t count) {
    return {{}, fmt::format("That would be {} frames; one cut makes {} at most.", count, max_sliced_frames)};
}

} // namespace

Cut cut_by(const Grid& grid, const Image& sheet) {
    const PixelSize cell{(sheet.width - grid.offset_x - grid.spacing_x * (grid.columns - 1)) / grid.columns,
                         (sheet.height - grid.offset_y - grid.spacing_y * (grid.rows - 1)) / grid.rows};
    if (cell.empty()) {
        return {{}, fmt::format("That leaves no room for frames in {} × {} pixels.", sheet.width, sheet.height)};
    }
    if (const std::size_t count = static_cast<std::size_t>(grid.columns) * grid.rows; count > max_sliced_frames) {
        return too_many(count);
    }
    Cut cut;
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const PixelRect frame{grid.offset_x + column * (cell.width + grid.spacing_x),
                                  grid.offset_y + row * (cell.height + grid.spacing_y), cell.width, cell.height};
            if (!grid.skip_empty || !is_empty(sheet, frame)) {
                cut.frames.push_back(frame);
            }
        }
    }
    cut.summary = cut.frames.empty()
                      ? "Every cell is empty."
                      : fmt::format("{} of {} × {} px", counted(cut.frames.size(), "frame"), cell.width, cell.height);
    return cut;
}

Cut cut_by(const Detection& detection, const Image& sheet) {
    Result<std::vector<PixelRect>> sprites = detect_sprites(sheet, detection);
    if (!sprites) {
        return {{}, sprites.problem().message};
    }
    if (sprites->empty()) {
        return {{}, "Nothing stands out from the background."};
    }
    if (sprites->size() > max_sliced_frames) {
        return too_many(sprites->size());
    }
    std::string summary = fmt::format("{}, up to {} × {} px", counted(sprites->size(), "frame"),
                                      std::ranges::max(*sprites, {}, &PixelRect::width).width,
                                      std::ranges::max(*sprites, {}, &PixelRect::height).height);
    return {std::move(*sprites), std::move(summary)};
}

} // namespace pinwheel
