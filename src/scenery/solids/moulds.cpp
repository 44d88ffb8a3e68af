#include "scenery/solids/moulds.h"

namespace pinwheel::physics {

Mould Moulds::of(const World& world, const Terrain& terrain) {
    const std::shared_ptr<const HeightField> field = fields_.of(world, terrain);
    std::shared_ptr<const Shell>& shell = shells_[field];
    if (!shell) {
        shell = std::make_shared<const Shell>(field);
    }
    return {.shape = MeshShape::model, .size = {terrain.width, terrain.height, terrain.depth}, .shell = shell};
}

Mould Moulds::of_model(const World& world, const Mesh& mesh) {
    const std::shared_ptr<const Model> model = models_.of(*world.project, world.symbols.text(mesh.model));
    if (!model) {
        return {.size = mesh.size()};
    }
    std::shared_ptr<const Shell>& shell = shells_[model];
    if (!shell) {
        shell = std::make_shared<const Shell>(shape_of(*model));
    }
    // With no triangles, it is its box too.
    return shell->hull().empty() || !is_finite(shell->bounds().size())
               ? Mould{.size = mesh.size()}
               : Mould{MeshShape::model, mesh.collides_as, mesh.size(), shell};
}

void Moulds::trim() {
    constexpr std::size_t spare = 32;
    if (shells_.size() > spare) {
        std::erase_if(shells_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
}

} // namespace pinwheel::physics
