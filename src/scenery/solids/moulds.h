#pragma once

#include "scenery/solids/form.h"

namespace pinwheel::physics {

/// Gives parts their moulds. It remembers models and terrains, so that while one stays the same, its mould is equal.
class Moulds {
public:
    Mould of(const World& world, const Mesh& mesh) {
        return mesh.shape == MeshShape::model ? of_model(world, mesh) : Mould{.shape = mesh.shape, .size = mesh.size()};
    }
    Mould of(const World& world, const Terrain& terrain);

    /// Lets go of the shells that nothing else holds.
    void trim();

private:
    Mould of_model(const World& world, const Mesh& mesh);

    HeightFields fields_;
    Models models_;
    /// By the height field or model that each was made of.
    std::map<std::shared_ptr<const void>, std::shared_ptr<const Shell>> shells_;
};

} // namespace pinwheel::physics
