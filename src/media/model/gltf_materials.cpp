#include "base/trig.h"
#include "media/image_file.h"
#include "media/model/gltf_source.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// Not a number counts as 0.
float within(float number, float most = 1) {
    return number > 0 ? std::min(number, most) : 0;
}

/// In the order of `MapUse`.
std::array<const cgltf_texture_view*, map_use_count> maps_of(const cgltf_material& material) {
    const cgltf_pbr_metallic_roughness& surface = material.pbr_metallic_roughness;
    return {&surface.base_color_texture, &surface.metallic_roughness_texture, &material.emissive_texture,
            &material.normal_texture, &material.occlusion_texture};
}

TextureSampling sampling_of(const cgltf_sampler* sampler) {
    // The file has GL's numbers.
    constexpr int nearest = 9728;
    constexpr int clamp_to_edge = 33071;
    constexpr int mirrored_repeat = 33648;
    const auto wrap = [](int mode) {
        return mode == clamp_to_edge     ? TextureWrap::clamp
               : mode == mirrored_repeat ? TextureWrap::mirror
                                         : TextureWrap::repeat;
    };
    return sampler == nullptr
               ? TextureSampling()
               : TextureSampling{wrap(sampler->wrap_s), wrap(sampler->wrap_t), sampler->mag_filter == nearest};
}

ModelMap read_map(GltfSource& source, const cgltf_texture& texture, Model& model) {
    if (texture.image == nullptr) {
        source.omit(numbered("texture", texture, source.data().textures) + " has no PNG or JPEG, and is left out");
        return {};
    }
    const auto index = static_cast<int>(texture.image - source.data().images);
    if (std::string& bytes = model.images[index]; bytes.empty()) {
        bytes = source.bytes_of(*texture.image);
        if (const Result<PixelSize> size = read_image_size(bytes); !size) {
            source.fail(numbered("image", *texture.image, source.data().images) + ": " + size.problem().message);
        }
    }
    return {index, sampling_of(texture.sampler)};
}

ModelMaterial read_material(GltfSource& source, const cgltf_material& stated, Model& model) {
    const cgltf_pbr_metallic_roughness& surface = stated.pbr_metallic_roughness;
    const float strength = stated.has_emissive_strength != 0 ? stated.emissive_strength.emissive_strength : 1;
    const auto emitted = [&](int channel) { return within(stated.emissive_factor[channel] * strength, 1000); };
    ModelMaterial material{
        .color = from_linear(std::span(surface.base_color_factor).first<3>(), surface.base_color_factor[3]),
        .roughness = within(surface.roughness_factor),
        .metallic = within(surface.metallic_factor),
        .emission = {emitted(0), emitted(1), emitted(2)},
        .alpha = stated.alpha_mode == cgltf_alpha_mode_blend  ? AlphaMode::blend
                 : stated.alpha_mode == cgltf_alpha_mode_mask ? AlphaMode::mask
                                                              : AlphaMode::opaque,
        .cutoff = within(stated.alpha_cutoff, 2),
        .normal_scale = within(stated.normal_texture.scale, 100),
        .occlusion = within(stated.occlusion_texture.scale),
        .is_two_sided = stated.double_sided != 0,
        .is_unlit = stated.unlit != 0};
    const auto maps = maps_of(stated);
    for (std::size_t use = 0; use < map_use_count; ++use) {
        if (maps[use]->texture == nullptr) {
            continue;
        }
        if (maps[use]->texcoord == leading_map(&stated)->texcoord) {
            material.maps[use] = read_map(source, *maps[use]->texture, model);
        } else {
            source.omit(numbered("material", stated, source.data().materials) +
                        " has a picture with a second set of coordinates, which is left out");
        }
    }
    return material;
}

} // namespace

Color from_linear(std::span<const float, 3> channels, float alpha) {
    const auto byte = [](double share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
    const auto encoded = [&](float channel) {
        const double linear = within(channel);
        return byte(linear <= 0.0031308 ? linear * 12.92 : 1.055 * trig::pow(linear, 1 / 2.4) - 0.055);
    };
    return {encoded(channels[0]), encoded(channels[1]), encoded(channels[2]), byte(within(alpha))};
}

const cgltf_texture_view* leading_map(const cgltf_material* material) {
    if (material != nullptr) {
        for (const cgltf_texture_view* map : maps_of(*material)) {
            if (map->texture != nullptr) {
                return map;
            }
        }
    }
    return nullptr;
}

void read_materials(GltfSource& source, Model& model) {
    const cgltf_data& data = source.data();
    model.images.resize(data.images_count);
    for (const cgltf_material& material : std::span(data.materials, data.materials_count)) {
        model.materials.push_back(read_material(source, material, model));
    }
    model.materials.emplace_back();
}

} // namespace pinwheel
