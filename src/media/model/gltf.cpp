#include "media/model/gltf.h"

#include "media/model/gltf_source.h"
#include "media/model/posing.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

ModelNode node_of(const cgltf_node& stated, int parent) {
    const auto vector = [](const float* numbers) { return Vec3{numbers[0], numbers[1], numbers[2]}; };
    const float* turn = stated.rotation;
    return {parent,
            {vector(stated.translation), Versor{turn[0], turn[1], turn[2], turn[3]}.normalized(), vector(stated.scale)},
            stated.has_matrix != 0 ? std::optional(from_columns(stated.matrix)) : std::nullopt};
}

/// Parents come before their children. Nodes in a cycle are never reached.
std::vector<const cgltf_node*> in_order(const cgltf_data& data) {
    std::vector<const cgltf_node*> order;
    for (const cgltf_node& node : std::span(data.nodes, data.nodes_count)) {
        if (node.parent == nullptr) {
            order.push_back(&node);
        }
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        const std::span children(order[next]->children, order[next]->children_count);
        order.insert(order.end(), children.begin(), children.end());
    }
    return order;
}

/// Triangles that the nodes with one mesh share.
struct Piece {
    std::uint32_t geometry;
    std::uint32_t material;
    /// How many a skin must have for it; 0 if it has no weights.
    std::size_t joints;
};

std::vector<Piece> read_pieces(GltfSource& source, const cgltf_mesh& mesh, Model& model) {
    const cgltf_data& data = source.data();
    std::vector<Piece> pieces;
    for (const cgltf_primitive& primitive : std::span(mesh.primitives, mesh.primitives_count)) {
        std::optional<Geometry> geometry = read_geometry(source, primitive, numbered("mesh", mesh, data.meshes));
        if (!geometry) {
            continue;
        }
        Piece piece{static_cast<std::uint32_t>(model.geometries.size()),
                    static_cast<std::uint32_t>(data.materials_count), 0};
        if (primitive.material != nullptr) {
            piece.material = static_cast<std::uint32_t>(primitive.material - data.materials);
        }
        for (const GeometryVertex& vertex : geometry->vertices) {
            if (std::ranges::max(vertex.weights) > 0) {
                piece.joints = std::max(piece.joints, std::size_t{1} + std::ranges::max(vertex.joints));
            }
        }
        pieces.push_back(piece);
        model.geometries.push_back(std::move(*geometry));
    }
    return pieces;
}

void read_parts(GltfSource& source, std::span<const cgltf_node* const> order, std::span<const std::uint32_t> indices,
                Model& model) {
    const cgltf_data& data = source.data();
    const cgltf_scene* scene = data.scene != nullptr ? data.scene : data.scenes_count > 0 ? data.scenes : nullptr;
    std::vector<bool> is_shown(order.size(), scene == nullptr);
    for (std::size_t root = 0; scene != nullptr && root < scene->nodes_count; ++root) {
        is_shown[indices[scene->nodes[root] - data.nodes]] = true;
    }
    if (data.scenes_count > 1) {
        source.omit(fmt::format("of its {} scenes, only the default one is shown", data.scenes_count));
    }
    std::vector<std::optional<std::vector<Piece>>> meshes(data.meshes_count);
    for (std::uint32_t index = 0; index < order.size() && !source.failure(); ++index) {
        const cgltf_node& node = *order[index];
        if (const int parent = model.nodes[index].parent; parent >= 0) {
            is_shown[index] = is_shown[parent];
        }
        if (!is_shown[index] || node.mesh == nullptr) {
            continue;
        }
        std::optional<std::vector<Piece>>& pieces = meshes[node.mesh - data.meshes];
        if (!pieces) {
            pieces = read_pieces(source, *node.mesh, model);
        }
        for (const Piece& piece : *pieces) {
            const bool is_skinned = node.skin != nullptr && piece.joints > 0;
            if (is_skinned && piece.joints > node.skin->joints_count) {
                source.fail(fmt::format("{} names joint {}, and its skin has only {}",
                                        numbered("mesh", *node.mesh, data.meshes), piece.joints - 1,
                                        node.skin->joints_count));
            }
            // What it takes as a shape to collide with.
            const Geometry& geometry = model.geometries[piece.geometry];
            source.afford(6 * std::uint64_t{geometry.vertices.size()} + geometry.indices.size());
            model.parts.push_back(
                {piece.geometry, piece.material, index, is_skinned ? static_cast<int>(node.skin - data.skins) : -1});
        }
    }
}

} // namespace

Affine3 from_columns(const float* numbers) {
    const auto column = [&](std::size_t first) { return Vec3{numbers[first], numbers[first + 1], numbers[first + 2]}; };
    return {column(0), column(4), column(8), column(12)};
}

Result<Model> read_gltf(std::string_view bytes, const ModelFileReader& read_named) {
    GltfSource source(bytes, read_named);
    if (source.failure()) {
        return *source.failure();
    }
    const cgltf_data& data = source.data();
    const std::vector<const cgltf_node*> order = in_order(data);
    if (order.size() != data.nodes_count) {
        return Problem{"the model's nodes go round in a circle: one is below itself"};
    }
    Model model;
    std::vector<std::uint32_t> indices(order.size());
    for (const cgltf_node* node : order) {
        indices[node - data.nodes] = static_cast<std::uint32_t>(model.nodes.size());
        const int parent = node->parent != nullptr ? static_cast<int>(indices[node->parent - data.nodes]) : -1;
        model.nodes.push_back(node_of(*node, parent));
    }
    read_materials(source, model);
    read_skins_and_clips(source, indices, model);
    read_parts(source, order, indices, model);
    if (source.failure()) {
        return *source.failure();
    }
    const std::vector<Vec3> points = posed_points(model, posed_nodes(model));
    if (!std::ranges::all_of(points, [](Vec3 point) { return length(point) < 1e30; })) {
        return Problem{"the model's nodes put a vertex at no finite place"};
    }
    if (points.empty()) {
        source.omit("the model has no triangles to show");
    }
    model.bounds = box_around(points);
    model.omissions = source.omissions();
    return model;
}

} // namespace pinwheel
