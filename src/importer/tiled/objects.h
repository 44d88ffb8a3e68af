// Tiled's objects: a tile becomes a sprite, a text a text, a point a group, and a shape a group with a collider.
#pragma once

#include "importer/tiled/holder_writer.h"
#include "importer/tiled/solidity.h"
#include "importer/tiled/tiled_set.h"

namespace pinwheel {

class ObjectReader {
public:
    /// `projection` takes the positions and shapes that the file gives to where they are seen.
    ObjectReader(HolderWriter& writer, TiledSets& sets, const TileNumbering& numbering, const Affine& projection)
        : writer_(&writer), sets_(&sets), numbering_(&numbering), projection_(projection) {}

    /// What an object takes from the layer that it lies on.
    struct Layer {
        std::string id;
        std::string name;
        Color tint{};
        Solidity solidity = Solidity::unknown;
    };

    void read(const Element& object, const Layer& layer);

private:
    struct Template {
        Element object;
        TileNumbering numbering{};
    };

    /// An object, and behind it its template.
    struct Source {
        Element own;
        const Template* base;

        const Element& with(std::string_view key) const { return own.has(key) || !base ? own : base->object; }
        const Element& with_shape() const { return states_shape(own) || !base ? own : base->object; }
        Vec2 size() const { return {with("width").length("width"), with("height").length("height")}; }
    };

    const Template* template_of(const Element& object);
    std::optional<TileNumbering::Found> tile_of(const Source& source) const;

    // Each of these moves `object` from Tiled's origin to its middle, adds it, and returns its id.
    std::string add_tile(HolderWriter::Object object, const TileNumbering::Found& found, Vec2 size, Color tint,
                         Solidity solidity);
    std::string add_text(HolderWriter::Object object, const Element& text, Vec2 size, Color tint);
    std::string add_shape(HolderWriter::Object object, const Contour& contour, Solidity solidity);

    void add_collider(const std::string& owner, const Contour& contour, Vec2 position, Solidity solidity);

    HolderWriter* writer_;
    TiledSets* sets_;
    const TileNumbering* numbering_;
    Affine projection_;
    std::map<std::string, Template> templates_;
    int count_ = 0;
};

/// Makes a container of it.
void read_tiled_template(const Element& document);

} // namespace pinwheel
