#include "scenery/models.h"

#include "media/model/gltf.h"
#include "media/model/posing.h"
#include "model/model_files.h"
#include "model/schema/compounds.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel {
namespace {

std::shared_ptr<const std::string> bytes_at(const Project& project, std::string_view path) {
    const Asset* asset = project.find(path);
    return asset != nullptr ? asset->media : nullptr;
}

} // namespace

Result<Model> read_model(const Project& project, const Asset& asset) {
    if (!asset.media) {
        return Problem{"the model's file cannot be read"};
    }
    const std::vector<std::string> uris = uris_in(*asset.media);
    const Json files = model_files(asset);
    return read_gltf(*asset.media, [&](std::string_view uri) -> Result<std::string_view> {
        const auto index = static_cast<std::size_t>(std::ranges::find(uris, uri) - uris.begin());
        const std::string_view path = untagged(files.item(index)).text();
        if (path.empty()) {
            return Problem{fmt::format("{} is no file of this project; import the model, which brings its files along",
                                       in_quotes(uri))};
        }
        if (const std::shared_ptr<const std::string> bytes = bytes_at(project, path)) {
            return std::string_view(*bytes);
        }
        return Problem{fmt::format("there is no {}{}", in_quotes(path),
                                   type_of_path(path) == nullptr ? "; expected a picture or a .bin file" : "")};
    });
}

std::shared_ptr<const Model> Models::of(const Project& project, std::string_view path) {
    const Asset* asset = project.find(path, TypeId::model);
    if (asset == nullptr) {
        return nullptr;
    }
    Loaded& loaded = loaded_[asset->path];
    const auto is_same = [&](const auto& file) {
        const std::shared_ptr<const std::string> now = bytes_at(project, file.first);
        return now == file.second || (now && file.second && *now == *file.second);
    };
    if (loaded.files.empty() || loaded.stated != asset->value("files") || !std::ranges::all_of(loaded.files, is_same)) {
        Result<Model> model = read_model(project, *asset);
        loaded = {asset->value("files"),
                  {{asset->path, nullptr}},
                  model ? std::make_shared<const Model>(std::move(*model)) : nullptr};
        for (const Json files = model_files(*asset); const Json& file : files.items()) {
            loaded.files.emplace_back(untagged(file).text(), nullptr);
        }
    }
    // So that bytes which were read again are compared only once.
    for (auto& [file, bytes] : loaded.files) {
        bytes = bytes_at(project, file);
    }
    return loaded.model;
}

ModelShape shape_of(const Model& model) {
    const std::vector<Affine3> nodes = posed_nodes(model);
    ModelShape shape{posed_points(model, nodes), {}, model.bounds};
    std::uint32_t first = 0;
    for (const ModelPart& part : model.parts) {
        const Geometry& geometry = model.geometries[part.geometry];
        const bool is_mirrored = part.skin < 0 && nodes[part.node].scale().x < 0;
        for (std::size_t at = 0; at < geometry.indices.size(); at += 3) {
            const std::uint32_t* corners = &geometry.indices[at];
            shape.triangles.insert(shape.triangles.end(), {first + corners[0], first + corners[is_mirrored ? 2 : 1],
                                                           first + corners[is_mirrored ? 1 : 2]});
        }
        first += static_cast<std::uint32_t>(geometry.vertices.size());
    }
    return shape;
}

Affine3 fitted(const Box3& model_bounds, Vec3 mesh_size) {
    const Vec3 size = model_bounds.size();
    std::optional<double> most;
    for (const auto& [room, wanted] : {std::pair(mesh_size.x, size.x), {mesh_size.y, size.y}, {mesh_size.z, size.z}}) {
        if (wanted > 0) {
            most = std::min(most.value_or(room / wanted), room / wanted);
        }
    }
    const double scale = most.value_or(1);
    const Vec3 foot{model_bounds.center().x, model_bounds.min.y, model_bounds.center().z};
    return Affine3::of(Vec3{0, -mesh_size.y / 2, 0} - foot * scale, {}, {scale, scale, scale});
}

} // namespace pinwheel
