// Meshes, terrains, water and the ground, into a `Lineup`.
#pragma once

#include "media/model/posing.h"
#include "render/scenery/lineup.h"
#include "render/scenery/scenery_painter.h"
#include "scenery/height_field.h"
#include "scenery/models.h"

namespace pinwheel {

class MeshPainter {
public:
    MeshPainter(TextureStore& textures, Lineup& lineup) : textures_(textures), lineup_(lineup) {}

    /// Both must stay while the picture is made.
    void begin(const SceneryRequest& request, SceneryList& list);

    void add(Entity object, const Mesh& mesh, const Affine3& place, bool is_seen);
    void add(const Terrain& terrain, const Affine3& place);
    void add(const Water& water, Vec3 middle);
    void add_ground(const Environment& environment);

    /// Whether a clip was shown at the preview's seconds.
    bool previews_clips() const { return previews_clips_; }

private:
    /// A model, with its materials as coats.
    struct Dressed {
        std::shared_ptr<const Model> model;
        std::vector<Coat> coats{};
        std::vector<Affine3> at_rest{};
    };
    /// One frame of a sheet, as a texture that can repeat.
    struct Cutting {
        TextureId sheet;
        std::uint64_t revision;
        PixelRect source;

        bool operator==(const Cutting&) const = default;
    };
    using Squares = std::vector<Geometry>;

    void add_primitive(const Mesh& mesh, const Affine3& place, Showing showing);
    void add_model(Entity object, const Mesh& mesh, const Dressed& dressed, const Affine3& place, Showing showing);
    std::vector<ClipSample> samples_for(Entity object, const Model& model);
    const Dressed& dressed_model(Symbol path);
    CoatMap map_of(Symbol reference);

    TextureStore& textures_;
    Lineup& lineup_;
    const SceneryRequest* request_ = nullptr;
    SceneryList* list_ = nullptr;
    bool previews_clips_ = false;

    /// By shape, and then coarse and fine.
    std::array<std::array<std::shared_ptr<const Geometry>, 2>, 6> primitives_{};
    std::shared_ptr<const Geometry> plain_;
    Models models_;
    std::map<std::string, Dressed, std::less<>> dressed_;
    std::map<std::string, Cutting> cuttings_;
    HeightFields height_fields_;
    std::map<std::shared_ptr<const HeightField>, std::shared_ptr<const Squares>> terrains_;

    // What has been met in this picture.
    std::map<Symbol, const Dressed*> models_met_;
    std::map<Symbol, CoatMap> maps_met_;
    decltype(terrains_) terrains_met_;
};

} // namespace pinwheel
