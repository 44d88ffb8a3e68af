#include "importer/merge_cells.h"

#include "model/schema/compounds.h"
#include "model/tiles/tile_grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

/// A map's cells, with their tile sets counted as in a list that all three maps share.
class Version {
public:
    Version(const Asset& map, std::vector<std::string_view>& all_sets) {
        grid_.follow(map);
        for (const std::string_view path : tile_set_paths(map)) {
            const auto index = static_cast<std::size_t>(std::ranges::find(all_sets, path) - all_sets.begin());
            if (index == all_sets.size()) {
                all_sets.push_back(path);
            }
            sets_.push_back(static_cast<int>(index));
        }
    }

    const TileGrid& grid() const { return grid_; }
    const std::vector<int>& sets() const { return sets_; }

    Tile at(GridCell cell) const {
        const Tile tile = grid_.at(cell);
        const bool is_known = tile && tile.set() < std::ssize(sets_) && sets_[tile.set()] < Tile::max_sets;
        return is_known ? Tile(tile.number(), sets_[tile.set()], tile.flips()) : Tile();
    }

private:
    TileGrid grid_;
    std::vector<int> sets_;
};

} // namespace

void merge_cells(const Asset& original, const Asset& mine, const Asset& theirs, Asset& result, Problems& warnings) {
    std::vector<std::string_view> all_sets;
    const Version newer(theirs, all_sets);
    const Version own(mine, all_sets);
    const Version older(original, all_sets);
    std::set<GridCell> chunks;
    for (const Version* version : {&newer, &own}) {
        for (const auto& [key, chunk] : version->grid().chunks()) {
            chunks.insert(key);
        }
    }
    std::vector<PlacedTile> tiles;
    std::size_t contested = 0;
    for (const GridCell key : chunks) {
        for (int index = 0; index < TileChunk::side * TileChunk::side; ++index) {
            const GridCell cell =
                TileChunk::cells_of(key).first + GridCell{index % TileChunk::side, index / TileChunk::side};
            const Tile before = older.at(cell);
            const Tile painted = own.at(cell);
            const Tile imported = newer.at(cell);
            contested += painted != before && imported != before && painted != imported ? 1 : 0;
            if (const Tile tile = painted == before ? imported : painted) {
                tiles.push_back({cell, tile});
            }
        }
    }
    // The list can only be cut at its end, where no tile's number changes by it.
    int last_needed = newer.sets().empty() ? -1 : std::ranges::max(newer.sets());
    for (const int set : own.sets()) {
        last_needed = std::ranges::count(older.sets(), set) == 0 ? std::max(last_needed, set) : last_needed;
    }
    for (const PlacedTile& placed : tiles) {
        last_needed = std::max(last_needed, placed.tile.set());
    }
    Json& paths = result.fields.set("tilesets", Json::array());
    for (int set = 0; set <= last_needed; ++set) {
        paths.push(tagged(Kind::asset, all_sets[set]));
    }
    fill_tile_map(result, std::move(tiles));
    if (contested > 0) {
        warnings.push_back(
            {.message = fmt::format("what was painted here stays in {} that the imported file changed too",
                                    counted(contested, "cell")),
             .file = mine.path,
             .severity = Severity::warning});
    }
}

} // namespace pinwheel
