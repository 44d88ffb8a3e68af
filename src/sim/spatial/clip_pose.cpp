#include "sim/spatial/clip_pose.h"

#include "base/text.h"

#include <cmath>

namespace pinwheel {

std::optional<ClipPose> read_pose(std::string_view packed) {
    const Parts parts(packed);
    const auto is_number = [&](std::size_t index) {
        return index < parts.size() && parts[index].kind == Kind::number && std::isfinite(parts[index].number);
    };
    ClipPose pose;
    for (std::size_t at = 0; at < parts.size();) {
        const bool is_named = parts[at].kind == Kind::text;
        if (!(is_named || is_number(at)) || !is_number(at + 1) || !is_number(at + 2) ||
            pose.size() == max_posed_clips) {
            return std::nullopt;
        }
        pose.push_back({is_named ? std::string(parts[at].bytes) : number_text(parts[at].number), parts[at + 1].number,
                        parts[at + 2].number});
        at += 3;
        if (at < parts.size() && parts[at].kind == Kind::boolean) {
            pose.back().loops = parts[at++].number != 0;
        }
    }
    return pose;
}

void pack_pose(const ClipPose& pose, Packer& packer) {
    for (const auto& [clip, seconds, weight, loops] : pose) {
        if (weight > 0) {
            packer.add({.kind = Kind::text, .bytes = clip});
            packer.add({.number = seconds});
            packer.add({.number = weight});
            if (!loops) {
                packer.add({.kind = Kind::boolean});
            }
        }
    }
}

} // namespace pinwheel
