#include "importer/tiled/layer_data.h"

#include "base/base64.h"
#include "importer/compression.h"
#include "media/byte_reader.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace pinwheel {
namespace {

using Cells = std::vector<GlobalTile>;

Problem no_tile(std::string_view word) {
    return {fmt::format("the layer's data holds {}; expected the numbers of tiles", shortened(word))};
}

Result<Cells> from_list(const Json& list) {
    Cells cells;
    for (const Json& item : list.items()) {
        const std::optional<GlobalTile> tile = global_tile_in(item);
        if (!tile) {
            return no_tile(json_line(item));
        }
        cells.push_back(*tile);
    }
    return cells;
}

Result<Cells> from_csv(std::string_view text) {
    constexpr std::string_view gaps = ", \t\r\n";
    Cells cells;
    for (std::size_t at = text.find_first_not_of(gaps); at < text.size(); at = text.find_first_not_of(gaps, at)) {
        const std::string_view word = text.substr(at, text.find_first_of(gaps, at) - at);
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), cells.emplace_back());
        if (error != std::errc() || end != word.data() + word.size()) {
            return no_tile(in_quotes(word));
        }
        at += word.size();
    }
    return cells;
}

Result<Cells> from_bytes(const Element& layer, std::string text, std::size_t count) {
    std::erase_if(text, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; });
    std::optional<std::string> bytes = from_base64(text);
    if (!bytes) {
        return Problem{"the layer's data is damaged; expected base64"};
    }
    if (const std::string method = layer.text("compression"); !method.empty()) {
        const bool is_zstd = layer.choice("compression", {"zstd", "zlib", "gzip"}) == 0;
        bytes = (is_zstd ? from_zstd : from_zlib)(*bytes, count * sizeof(GlobalTile));
        if (!bytes) {
            return Problem{fmt::format("the layer's {} data is damaged, or holds more than its {}", method,
                                       counted(count, "cell"))};
        }
    }
    const ByteReader reader{*bytes, false};
    Cells cells(bytes->size() / sizeof(GlobalTile));
    for (std::size_t index = 0; index < cells.size(); ++index) {
        cells[index] = static_cast<GlobalTile>(reader.u32(index * sizeof(GlobalTile)));
    }
    return cells;
}

/// `area` is the layer, or one of its chunks.
void read_area(const Element& layer, const Element& area, GridCell corner, std::size_t& budget,
               const std::function<void(GridCell, GlobalTile)>& visit) {
    const Json& data = area.json()["data"];
    // An empty layer of an infinite map has a size, and no chunks.
    if (data.is_text() && data.text().find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return;
    }
    const int width = area.whole("width", 0, max_grid_reach - std::max(corner.column, 0));
    const int height = area.whole("height", 0, max_grid_reach - std::max(corner.row, 0));
    if (std::int64_t{width} * height > static_cast<std::int64_t>(budget)) {
        area.fail(fmt::format("with {} × {} more, the map has more cells than can be imported", width, height));
    }
    if (layer.parcel().failure()) {
        return;
    }
    const std::size_t count = static_cast<std::size_t>(width) * height;
    budget -= count;
    const bool is_base64 = layer.choice("encoding", {"csv", "base64"}) == 1;
    const Result<Cells> cells = !data.is_text() ? from_list(data)
                                : is_base64     ? from_bytes(layer, std::string(data.text()), count)
                                                : from_csv(data.text());
    if (!cells || cells->size() != count) {
        (area.has("data") ? area["data"] : area)
            .fail(cells ? fmt::format("the layer's data holds {}; expected {} × {}", counted(cells->size(), "cell"),
                                      width, height)
                        : cells.problem().message);
        return;
    }
    for (int index = 0; index < width * height; ++index) {
        if (const GlobalTile tile = (*cells)[index]; tile != 0) {
            visit(corner + GridCell{index % width, index / width}, tile);
        }
    }
}

} // namespace

std::optional<GlobalTile> global_tile_in(const Json& value) {
    const double number = number_in(value).value_or(-1);
    const bool fits = number >= 0 && number <= std::numeric_limits<GlobalTile>::max() && number == std::floor(number);
    return fits ? std::optional(static_cast<GlobalTile>(number)) : std::nullopt;
}

void each_cell(const Element& layer, std::size_t& budget, const std::function<void(GridCell, GlobalTile)>& visit) {
    if (!layer.has("chunks")) {
        read_area(layer, layer, {}, budget, visit);
    }
    for (const Element& chunk : layer.list("chunks")) {
        const GridCell corner{chunk.whole("x", -max_grid_reach, max_grid_reach),
                              chunk.whole("y", -max_grid_reach, max_grid_reach)};
        read_area(layer, chunk, corner, budget, visit);
    }
}

} // namespace pinwheel
