// Where the nodes and vertices of a model are, at rest or under clips. It gives the same bits on every machine.
#pragma once

#include "media/model/model.h"

#include <span>

namespace pinwheel {

struct ClipSample {
    const ModelClip* clip;
    /// Before its first key and after its last, a channel stands still.
    double seconds;
    /// Above 0.
    double weight = 1;
};

/// Each node in the model's space. What the weights lack of 1 goes to the rest pose; if they have more, they share it.
std::vector<Affine3> posed_nodes(const Model& model, std::span<const ClipSample> samples = {});

/// For each joint, what takes a vertex to the model's space.
std::vector<Affine3> posed_joints(const ModelSkin& skin, std::span<const Affine3> nodes);

/// The vertices of all its parts in turn, in the model's space.
std::vector<Vec3> posed_points(const Model& model, std::span<const Affine3> nodes);

/// For no points, the origin.
Box3 box_around(std::span<const Vec3> points);

} // namespace pinwheel
