#include "model/schema/skeleton_types.h"

#include "model/schema/type_table.h"

namespace pinwheel {

std::vector<Type> skeleton_types() {
    using enum Kind;
    // clang-format off
    return {
        {.id = TypeId::model, .name = "model", .title = "Model", .help = "A glTF file, which meshes can show.",
         .spaces = Spaces::only_3d, .properties = {
            Property{"files", list, {}, "The buffers and pictures that it names, in order, once they are no longer where it says."}.quiet(),
        }, .media_endings = {"glb", "gltf", "bin"}},
        {.id = TypeId::skeleton, .name = "skeleton", .title = "Animate model", .help = "Plays the clips of its parent's model, and blends between them.",
         .placeable = true, .shelf = Shelf::ready_made, .spaces = Spaces::only_3d, .properties = with_common({
            stored(&Skeleton::clip, "clip", text, "", "The one that plays: its name, or its number from 0."),
            stored(&Skeleton::idle_clip, "idle_clip", text, "", "With no such clip, the one that plays while its parent stands."),
            stored(&Skeleton::move_clip, "move_clip", text, "", "The same, while that moves."),
            stored(&Skeleton::speed, "speed", 1, -100, 100, "2 is twice as fast."),
            stored(&Skeleton::loop, "loop", boolean, true, "If not, the clip stays at its end. The two others always loop."),
            stored(&Skeleton::fade_time, "fade_time", 0.2, 0, 60, "The seconds in which one clip blends into the next."),
            stored(&Skeleton::pose, "pose", list, {}, "What is drawn now: a clip, its seconds and its weight, in turn.").quiet(),
            stored(&Skeleton::plays_clips, "plays_clips", boolean, false, "Whether the pose comes from its clips now, and not from logic.").quiet(),
            stored(&Skeleton::current_clip, "current_clip", text, "", "The one that it plays, or fades to.").quiet(),
            stored(&Skeleton::clip_ended, "clip_ended", boolean, false, "Whether that has come to its end.").quiet(),
            stored(&Skeleton::has_begun, "has_begun", boolean, false, "Whether it has run for a tick.").quiet(),
            stored(&Skeleton::stood_x, "stood_x", number, 0, "Where its parent was in that tick.").quiet(),
            stored(&Skeleton::stood_z, "stood_z", number, 0, "The same along z.").quiet(),
        })},
    };
    // clang-format on
}

} // namespace pinwheel
