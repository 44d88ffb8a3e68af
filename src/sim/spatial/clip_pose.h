// A skeleton's pose, as its list holds it: for each clip its name or number, its seconds and its weight, and then
// `false` if it stays at its end instead of looping.
#pragma once

#include "sim/packed.h"

#include <string>
#include <vector>

namespace pinwheel {

struct PosedClip {
    std::string clip;
    double seconds = 0;
    double weight = 1;
    bool loops = true;
};

using ClipPose = std::vector<PosedClip>;

constexpr std::size_t max_posed_clips = 16;
constexpr std::string_view pose_objection =
    "expected a pose: a list of a clip, its seconds and its weight in turn, for 16 clips at most";

/// Nothing if the list has another form.
std::optional<ClipPose> read_pose(std::string_view packed);
/// Leaves out the clips that have no weight.
void pack_pose(const ClipPose& pose, Packer& packer);

} // namespace pinwheel
