#include "media/model/posing.h"

#include <algorithm>

namespace pinwheel {
namespace {

using Target = ModelChannel::Target;
using Curve = ModelChannel::Curve;

/// A position or a scale is in its first three numbers.
Versor value_at(const ModelChannel& channel, double seconds) {
    const std::size_t width = channel.target == Target::turn ? 4 : 3;
    const auto stored = [&](std::size_t index) {
        const float* numbers = &channel.values[index * width];
        return Versor{numbers[0], numbers[1], numbers[2], width == 4 ? numbers[3] : 0};
    };
    const auto value = [&](std::size_t key) { return stored(channel.curve == Curve::cubic ? 3 * key + 1 : key); };
    const std::vector<float>& times = channel.times;
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(times, seconds, {}, [](float time) -> double { return time; }) - times.begin());
    if (next == 0 || next == times.size() || channel.curve == Curve::step) {
        return value(next == 0 ? 0 : next - 1);
    }
    const std::size_t last = next - 1;
    const double span = static_cast<double>(times[next]) - times[last];
    const double t = (seconds - times[last]) / span;
    if (channel.curve == Curve::cubic) {
        const double u = 1 - t;
        return value(last) * (u * u * (1 + 2 * t)) + stored(3 * last + 2) * (span * t * u * u) +
               value(next) * (t * t * (1 + 2 * u)) + stored(3 * next) * (-span * t * t * u);
    }
    return channel.target == Target::turn ? turned_towards(value(last).normalized(), value(next).normalized(), t)
                                          : value(last) * (1 - t) + value(next) * t;
}

std::vector<NodePlace> at_rest(const Model& model) {
    std::vector<NodePlace> places(model.nodes.size());
    std::ranges::transform(model.nodes, places.begin(), &ModelNode::rest);
    return places;
}

std::vector<NodePlace> sampled(const Model& model, const ClipSample& sample) {
    std::vector<NodePlace> places = at_rest(model);
    for (const ModelChannel& channel : sample.clip->channels) {
        const Versor value = value_at(channel, sample.seconds);
        NodePlace& place = places[channel.node];
        if (channel.target == Target::turn) {
            place.turn = value.normalized();
        } else {
            (channel.target == Target::position ? place.position : place.scale) = {value.x, value.y, value.z};
        }
    }
    return places;
}

void mix_in(std::span<NodePlace> places, std::span<const NodePlace> others, double share) {
    for (std::size_t node = 0; node < places.size(); ++node) {
        NodePlace& place = places[node];
        place.position = place.position * (1 - share) + others[node].position * share;
        place.turn = turned_towards(place.turn, others[node].turn, share);
        place.scale = place.scale * (1 - share) + others[node].scale * share;
    }
}

} // namespace

std::vector<Affine3> posed_nodes(const Model& model, std::span<const ClipSample> samples) {
    double so_far = 1;
    for (const ClipSample& sample : samples) {
        so_far = std::max(so_far - sample.weight, 0.0);
    }
    std::vector<NodePlace> places = at_rest(model);
    for (const ClipSample& sample : samples) {
        if (so_far == 0) {
            places = sampled(model, sample);
        } else {
            mix_in(places, sampled(model, sample), sample.weight / (so_far + sample.weight));
        }
        so_far += sample.weight;
    }
    std::vector<Affine3> nodes(places.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const ModelNode& node = model.nodes[index];
        const auto& [position, turn, scale] = places[index];
        const Affine3 local = node.fixed ? *node.fixed : turn.place(position, scale);
        nodes[index] = node.parent < 0 ? local : nodes[node.parent] * local;
    }
    return nodes;
}

std::vector<Affine3> posed_joints(const ModelSkin& skin, std::span<const Affine3> nodes) {
    std::vector<Affine3> joints(skin.joints.size());
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        joints[joint] = nodes[skin.joints[joint]] * skin.from_bind[joint];
    }
    return joints;
}

std::vector<Vec3> posed_points(const Model& model, std::span<const Affine3> nodes) {
    std::vector<std::vector<Affine3>> skins;
    for (const ModelSkin& skin : model.skins) {
        skins.push_back(posed_joints(skin, nodes));
    }
    std::vector<Vec3> points;
    for (const ModelPart& part : model.parts) {
        for (const GeometryVertex& vertex : model.geometries[part.geometry].vertices) {
            const Vec3 own = to_doubles(vertex.position);
            Vec3 point = part.skin < 0 ? nodes[part.node].point(own) : Vec3();
            for (std::size_t slot = 0; slot < vertex.joints.size() && part.skin >= 0; ++slot) {
                point = point + skins[part.skin][vertex.joints[slot]].point(own) * vertex.weights[slot];
            }
            points.push_back(point);
        }
    }
    return points;
}

Box3 box_around(std::span<const Vec3> points) {
    Box3 box = Box3::around(points.empty() ? Vec3() : points.front(), {});
    for (const Vec3 point : points) {
        box = box.joined({point, point});
    }
    return box;
}

} // namespace pinwheel
