#include "logic/api/clips.h"

#include "model/schema/skeleton_types.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "sim/spatial/clip_pose.h"

namespace pinwheel::api {
namespace {

/// The object's own if it is one, or else that of the mesh, which gets one if need be. Null after a failure.
Skeleton* require_skeleton(Call& call, Entity target) {
    World& world = call.world;
    Skeleton* found = world.entities.get<Skeleton>(target);
    if (found != nullptr || !call.require_type(target, TypeId::mesh)) {
        return found;
    }
    each_child(world, target, [&](Entity child) {
        found = found == nullptr && world.exists(child) ? world.entities.get<Skeleton>(child) : found;
    });
    if (found != nullptr) {
        return found;
    }
    const Result<Entity> made = spawn(world, type_info(TypeId::skeleton), {}, target);
    if (!made) {
        call.error = made.problem().message;
    }
    return made ? &world.get<Skeleton>(*made) : nullptr;
}

ClipPose require_pose(Call& call, Symbol pose) {
    std::optional<ClipPose> read = read_pose(call.text(pose));
    if (!read) {
        call.error = pose_objection;
    }
    return std::move(read).value_or(ClipPose());
}

Symbol make_pose(Call& call, const ClipPose& pose) {
    pack_pose(pose, call.packer);
    const Symbol made = call.make_packed();
    require_pose(call, made);
    return made;
}

Symbol mix_poses(Call& call, Symbol a, Symbol b, double share) {
    const double later = kept_within(share, 0, 1);
    ClipPose all;
    for (const auto& [pose, part] : {std::pair(a, 1 - later), std::pair(b, later)}) {
        for (PosedClip& posed : require_pose(call, pose)) {
            posed.weight *= part;
            all.push_back(std::move(posed));
        }
    }
    return make_pose(call, all);
}

} // namespace

void add_clips(Table& table) {
    const Property clip = text("clip", "", "Its name, or its number from 0.");
    const Property loop = boolean("loop", true, "If not, it stays at its end.").optional();

    table.begin(Category::space);
    table
        .action("play_clip", "Play clip",
                "Fades a mesh's model to one of its clips. Saying it again restarts only a clip that has ended.")
        .bound_as("object:play_clip")
        .takes({object(), clip, loop})
        .calls(Reach::ordered, [](Call& call, Entity mesh, Symbol name, bool loops) {
            if (Skeleton* skeleton = require_skeleton(call, mesh)) {
                skeleton->clip = name;
                skeleton->loop = loops;
                skeleton->current_clip = skeleton->clip_ended ? Symbol::empty : skeleton->current_clip;
            }
        });
    table.value("clip_pose", "Clip pose", "The pose of a clip at so many seconds, such as a state's time.")
        .takes({clip, number("seconds"), loop})
        .gives({list("pose")})
        .calls(Reach::still, [](Call& call, Symbol name, double seconds, bool loops) {
            return make_pose(call, {{std::string(call.text(name)), kept_within(seconds, -1e12, 1e12), 1, loops}});
        });
    table.value("mix_poses", "Mix poses", "The pose between two others: a at the share 0, and b at 1.")
        .takes({list("a"), list("b"), number("share", 0.5)})
        .gives({list("pose")})
        .calls(Reach::still, [](Call& call, Symbol a, Symbol b, double share) { return mix_poses(call, a, b, share); });
    table.action("set_pose", "Set pose", "Puts a mesh's model into a pose, in place of the clip that it plays.")
        .bound_as("object:set_pose")
        .takes({object(), list("pose")})
        .calls(Reach::ordered, [](Call& call, Entity mesh, Symbol pose) {
            require_pose(call, pose);
            if (Skeleton* skeleton = call.error.empty() ? require_skeleton(call, mesh) : nullptr) {
                skeleton->pose = pose;
                skeleton->clip = skeleton->current_clip = Symbol::empty;
                skeleton->plays_clips = skeleton->clip_ended = false;
            }
        });
}

} // namespace pinwheel::api
