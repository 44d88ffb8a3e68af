// The heights of a terrain, as drawing and collision share them.
#pragma once

#include "model/schema/scenery_types.h"
#include "sim/world.h"

#include <memory>
#include <vector>

namespace pinwheel {

/// A square of heights from 0 to 1, in rows from -z to +z, each from -x to +x. Each cell is two triangles, which meet
/// along the line from its corner at +x and -z to that at -x and +z.
struct HeightField {
    int side = 0;
    std::vector<float> heights;

    float at(int column, int row) const { return heights[static_cast<std::size_t>(row) * side + column]; }
};

/// Remembers the last few that were asked for. While a terrain's shape stays the same, so does the pointer.
class HeightFields {
public:
    /// One whose picture cannot be read is level.
    std::shared_ptr<const HeightField> of(const World& world, const Terrain& terrain);

private:
    struct Recipe {
        std::shared_ptr<const std::string> picture;
        double resolution;
        double noise;
        double seed;

        bool operator==(const Recipe&) const = default;
    };

    std::vector<std::pair<Recipe, std::shared_ptr<const HeightField>>> known_;
};

} // namespace pinwheel
