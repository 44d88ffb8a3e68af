// The part of `MeshPainter` that knows models and their skeletons.
#include "media/image_file.h"
#include "model/schema/skeleton_types.h"
#include "render/scenery/mesh_painter.h"
#include "sim/hierarchy.h"
#include "sim/spatial/clip_pose.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

/// Textures have their alpha multiplied in, so a picture whose alpha does not count must lose it first.
TextureId put_image(TextureStore& textures, const std::string& name, std::string_view bytes, bool keeps_alpha) {
    Result<Image> image = decode_image(bytes);
    if (!image) {
        return TextureId::none;
    }
    for (Color& pixel : image->pixels) {
        pixel.a = keeps_alpha ? pixel.a : 255;
    }
    return textures.put(name, std::move(*image), TextureFilter::smooth);
}

std::vector<Coat> coats_of(const Model& model, std::string_view path, TextureStore& textures) {
    std::map<std::string, TextureId> stored;
    std::vector<Coat> coats;
    for (const ModelMaterial& material : model.materials) {
        Coat coat{.kind = CoatKind::model,
                  .is_two_sided = material.is_two_sided,
                  .is_unlit = material.is_unlit,
                  .alpha = material.alpha,
                  .numbers = {to_floats(to_doubles(material.emission), material.cutoff),
                              Float4{material.normal_scale, material.occlusion}}};
        for (std::size_t use = 0; use < map_use_count; ++use) {
            if (const auto& [image, sampling] = material.maps[use]; image >= 0) {
                const bool keeps_alpha = use == 0 && material.alpha != AlphaMode::opaque;
                const auto [entry, is_new] =
                    stored.try_emplace(fmt::format("/models/{}/{}/{}", path, image, keeps_alpha));
                if (is_new) {
                    entry->second = put_image(textures, entry->first, model.images[image], keeps_alpha);
                }
                coat.maps[use] = {entry->second, sampling};
            }
        }
        coats.push_back(coat);
    }
    return coats;
}

/// The first that is switched on; null if the mesh has none.
const Skeleton* skeleton_of(const World& world, Entity mesh) {
    const Skeleton* found = nullptr;
    each_child(world, mesh, [&](Entity child) {
        if (found == nullptr && world.get<Presence>(child).shown) {
            found = world.entities.get<Skeleton>(child);
        }
    });
    return found;
}

} // namespace

const MeshPainter::Dressed& MeshPainter::dressed_model(Symbol path) {
    const Dressed*& met = models_met_[path];
    if (met == nullptr) {
        const std::string_view text = request_->world.symbols.text(path);
        const std::shared_ptr<const Model> model = models_.of(*request_->world.project, text);
        Dressed& dressed = dressed_[std::string(text)];
        if (dressed.model != model) {
            dressed = model ? Dressed{model, coats_of(*model, text, textures_), posed_nodes(*model)} : Dressed();
        }
        met = &dressed;
    }
    return *met;
}

std::vector<ClipSample> MeshPainter::samples_for(Entity object, const Model& model) {
    const SymbolTable& symbols = request_->world.symbols;
    const Skeleton* skeleton = skeleton_of(request_->world, object);
    if (skeleton == nullptr) {
        return {};
    }
    ClipPose pose = read_pose(symbols.text(skeleton->pose)).value_or(ClipPose());
    // Before its first tick, and in a world that never ticks, it shows what it is about to play.
    if (const Symbol first = skeleton->clip != Symbol::empty ? skeleton->clip : skeleton->idle_clip;
        !skeleton->has_begun && pose.empty() && first != Symbol::empty) {
        pose.push_back({std::string(symbols.text(first)), request_->preview_seconds.value_or(0) * skeleton->speed});
        previews_clips_ = previews_clips_ || request_->preview_seconds.has_value();
    }
    const double early = skeleton->plays_clips ? (1 - request_->blend) * tick_seconds * skeleton->speed : 0;
    std::vector<ClipSample> samples;
    for (const PosedClip& posed : pose) {
        if (const ModelClip* clip = model.find_clip(posed.clip); clip != nullptr && posed.weight > 0) {
            double seconds = posed.seconds - (posed.loops || !skeleton->clip_ended ? early : 0);
            if (posed.loops && clip->seconds > 0) {
                seconds -= std::floor(seconds / clip->seconds) * clip->seconds;
            }
            samples.push_back({clip, seconds, posed.weight});
        }
    }
    list_->clips_sampled += samples.size();
    return samples;
}

void MeshPainter::add_model(Entity object, const Mesh& mesh, const Dressed& dressed, const Affine3& place,
                            Showing showing) {
    const Model& model = *dressed.model;
    const Affine3 space = place * fitted(model.bounds, mesh.size());
    const std::vector<ClipSample> samples = samples_for(object, model);
    const std::vector<Affine3> moved = samples.empty() ? std::vector<Affine3>() : posed_nodes(model, samples);
    const std::vector<Affine3>& nodes = samples.empty() ? dressed.at_rest : moved;
    // Each skin's joints, and where they lie in the list.
    std::vector<std::pair<std::vector<Affine3>, float>> skins(model.skins.size());
    for (const ModelPart& part : model.parts) {
        const Geometry& geometry = model.geometries[part.geometry];
        const ModelMaterial& material = model.materials[part.material];
        Coat coat = dressed.coats[part.material];
        if (mesh.texture != Symbol::empty) {
            coat.maps[0] = map_of(mesh.texture);
        }
        SceneryInstance instance{.color = tinted(material.color, mesh.color),
                                 .roughness = material.roughness,
                                 .metallic = material.metallic,
                                 .glow = static_cast<float>(mesh.glow)};
        if (mesh.color.a < 255 && coat.alpha != AlphaMode::blend) {
            coat.alpha = AlphaMode::blend;
            instance.color.a = mesh.color.a;
        }
        if (part.skin < 0) {
            const Affine3 own = space * nodes[part.node];
            lineup_.add({dressed.model, &geometry}, coat, instance, own, own.bounds(geometry.bounds), showing);
            continue;
        }
        auto& [joints, first] = skins[part.skin];
        if (joints.empty()) {
            joints = posed_joints(model.skins[part.skin], nodes);
            first = lineup_.add_joints(joints);
        }
        // A vertex lies between the places where its joints would each put it.
        Box3 bounds = joints.front().bounds(geometry.bounds);
        for (const Affine3& joint : joints) {
            bounds = bounds.joined(joint.bounds(geometry.bounds));
        }
        coat.kind = CoatKind::skinned;
        instance.first_joint = first;
        lineup_.add({dressed.model, &geometry}, coat, instance, space, space.bounds(bounds), showing);
    }
}

} // namespace pinwheel
