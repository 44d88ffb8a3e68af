#include "base/text.h"
#include "media/model/gltf_source.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Target = ModelChannel::Target;
using Curve = ModelChannel::Curve;

ModelSkin read_skin(GltfSource& source, const cgltf_skin& stated, std::span<const std::uint32_t> indices) {
    const std::string what = numbered("skin", stated, source.data().skins);
    ModelSkin skin;
    for (const cgltf_node* joint : std::span(stated.joints, stated.joints_count)) {
        skin.joints.push_back(indices[joint - source.data().nodes]);
    }
    skin.from_bind.resize(skin.joints.size());
    if (stated.inverse_bind_matrices != nullptr) {
        const std::vector<float> numbers = source.numbers(stated.inverse_bind_matrices, 16, "matrices of " + what);
        if (numbers.size() < 16 * skin.joints.size()) {
            source.fail(what + " has fewer matrices than joints");
            return skin;
        }
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint) {
            skin.from_bind[joint] = from_columns(&numbers[16 * joint]);
        }
    }
    return skin;
}

std::optional<Target> target_of(const cgltf_animation_channel& channel) {
    switch (channel.target_node != nullptr ? channel.target_path : cgltf_animation_path_type_invalid) {
    case cgltf_animation_path_type_translation: return Target::position;
    case cgltf_animation_path_type_rotation: return Target::turn;
    case cgltf_animation_path_type_scale: return Target::scale;
    default: return std::nullopt;
    }
}

ModelClip read_clip(GltfSource& source, const cgltf_animation& stated, std::span<const std::uint32_t> indices) {
    const std::string what = numbered("animation", stated, source.data().animations);
    ModelClip clip{valid_utf8(stated.name != nullptr ? stated.name : "")};
    for (const cgltf_animation_channel& channel : std::span(stated.channels, stated.channels_count)) {
        const std::optional<Target> target = target_of(channel);
        if (!target) {
            source.omit("clips move, turn and scale nodes; what else they change is left out");
            continue;
        }
        const cgltf_animation_sampler& sampler = *channel.sampler;
        const Curve curve = sampler.interpolation == cgltf_interpolation_type_step           ? Curve::step
                            : sampler.interpolation == cgltf_interpolation_type_cubic_spline ? Curve::cubic
                                                                                             : Curve::linear;
        const std::size_t width = target == Target::turn ? 4 : 3;
        std::vector<float> times = source.numbers(sampler.input, 1, "times of " + what);
        std::vector<float> values = source.numbers(sampler.output, width, "values of " + what);
        if (values.size() != times.size() * width * (curve == Curve::cubic ? 3 : 1)) {
            source.fail(what + " has not as many values as times");
        } else if (!std::ranges::is_sorted(times)) {
            source.fail(what + " has times that go backwards");
        }
        if (source.failure()) {
            break;
        }
        clip.seconds = std::max<double>(clip.seconds, times.back());
        clip.channels.push_back(
            {indices[channel.target_node - source.data().nodes], *target, curve, std::move(times), std::move(values)});
    }
    return clip;
}

} // namespace

void read_skins_and_clips(GltfSource& source, std::span<const std::uint32_t> indices, Model& model) {
    const cgltf_data& data = source.data();
    for (const cgltf_skin& skin : std::span(data.skins, data.skins_count)) {
        model.skins.push_back(read_skin(source, skin, indices));
    }
    for (const cgltf_animation& animation : std::span(data.animations, data.animations_count)) {
        model.clips.push_back(read_clip(source, animation, indices));
    }
}

} // namespace pinwheel
