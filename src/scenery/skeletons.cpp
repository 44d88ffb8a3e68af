#include "scenery/skeletons.h"

#include "model/schema/scenery_types.h"
#include "model/schema/skeleton_types.h"
#include "scenery/models.h"
#include "sim/ready/acting.h"
#include "sim/spatial/clip_pose.h"
#include "sim/spatial/places.h"

#include <algorithm>
#include <set>

namespace pinwheel {
namespace {

/// In metres a second. What is slower stands.
constexpr double walking_speed = 0.05;
/// A sum of sixtieths may fall a hair short.
constexpr double hair = 1e-9;

/// The one that is to play now, or none.
Symbol pick_clip(Skeleton& skeleton, Vec3 place) {
    const Vec2 step =
        place.xz() - Vec2{std::exchange(skeleton.stood_x, place.x), std::exchange(skeleton.stood_z, place.z)};
    const bool moves = skeleton.has_begun && length(step) > walking_speed * tick_seconds;
    return skeleton.clip != Symbol::empty                 ? skeleton.clip
           : moves && skeleton.move_clip != Symbol::empty ? skeleton.move_clip
                                                          : skeleton.idle_clip;
}

/// Makes it the last of the pose. One that loops and is still fading out goes on from where it is.
void lead_with(ClipPose& pose, PosedClip wanted) {
    const auto fading = std::ranges::find_if(
        pose, [&](const PosedClip& posed) { return posed.clip == wanted.clip && posed.loops && wanted.loops; });
    if (fading != pose.end()) {
        wanted = *fading;
        pose.erase(fading);
    } else if (pose.size() == max_posed_clips) {
        pose.erase(std::ranges::min_element(pose, {}, &PosedClip::weight));
    }
    pose.push_back(std::move(wanted));
}

/// The last clip, if it leads, gains `step` of weight. The others, and the rest pose, share what that leaves.
void fade(ClipPose& pose, bool has_lead, double step) {
    const std::span<PosedClip> others = std::span(pose).first(pose.size() - (has_lead ? 1 : 0));
    double had = has_lead ? 1 - pose.back().weight : 0;
    for (const PosedClip& posed : others) {
        had += has_lead ? 0 : posed.weight;
    }
    const double left = had > step + hair ? had - step : 0;
    for (PosedClip& posed : others) {
        posed.weight = left > 0 ? posed.weight * left / had : 0;
    }
    if (has_lead) {
        pose.back().weight = 1 - left;
    }
}

/// Returns whether it is at its end.
bool run_clock(PosedClip& posed, double length, double step) {
    posed.seconds += step;
    if (posed.loops) {
        posed.seconds = length > 0 ? posed.seconds - std::floor(posed.seconds / length) * length : 0;
        return false;
    }
    // A file's times are floats.
    const bool is_over = step >= 0 ? posed.seconds >= length * (1 - 1e-6) : posed.seconds <= length * 1e-6;
    posed.seconds = !is_over ? posed.seconds : step >= 0 ? length : 0;
    return is_over;
}

class ClipPlayer final : public SkeletonSystem {
public:
    void advance(World& world) override {
        finished_.clear();
        for (const Entity object : all_active<Skeleton>(world)) {
            const Entity parent = world.get<Links>(object).parent;
            const Mesh* mesh = world.entities.get<Mesh>(parent);
            if (mesh == nullptr) {
                report(world, object, "it has nothing to animate; expected a mesh as its parent");
            } else if (const auto model = models_.of(*world.project, world.symbols.text(mesh->model))) {
                advance(world, world.get<Skeleton>(object), parent, *model);
            }
        }
    }

    std::span<const FinishedAnimation> finished() const override { return finished_; }

private:
    void advance(World& world, Skeleton& skeleton, Entity mesh, const Model& model) {
        const Symbol wanted = pick_clip(skeleton, world_place(world, mesh).origin);
        const bool is_first = !std::exchange(skeleton.has_begun, true);
        std::optional<ClipPose> pose = read_pose(world.symbols.text(skeleton.pose));
        if (!pose) {
            report(world, mesh, std::string(pose_objection));
            pose.emplace();
        }
        if (wanted != Symbol::empty || skeleton.plays_clips) {
            play(world, skeleton, mesh, model, *pose, wanted, is_first);
        }
        for (const PosedClip& posed : *pose) {
            if (model.find_clip(posed.clip) == nullptr) {
                report(world, mesh, model.clip_objection(posed.clip));
            }
        }
    }

    void play(World& world, Skeleton& skeleton, Entity mesh, const Model& model, ClipPose& pose, Symbol wanted,
              bool is_first) {
        const std::string name(world.symbols.text(wanted));
        const bool has_lead = wanted != Symbol::empty;
        const bool loops = skeleton.loop || skeleton.clip == Symbol::empty;
        const auto length_of = [&](std::string_view clip_name) {
            const ModelClip* clip = model.find_clip(clip_name);
            return clip != nullptr ? clip->seconds : 0;
        };
        if (has_lead && (wanted != skeleton.current_clip || pose.empty() || pose.back().clip != name)) {
            lead_with(pose, {name, skeleton.speed < 0 ? length_of(name) : 0, is_first ? 1.0 : 0.0, loops});
            skeleton.clip_ended = false;
        }
        skeleton.current_clip = wanted;
        fade(pose, has_lead, skeleton.fade_time > 0 ? tick_seconds / skeleton.fade_time : max_posed_clips);
        for (PosedClip& posed : pose) {
            const bool leads = has_lead && &posed == &pose.back();
            posed.loops = leads ? loops : posed.loops;
            const bool is_over = run_clock(posed, length_of(posed.clip), skeleton.speed * tick_seconds);
            if (leads && !std::exchange(skeleton.clip_ended, is_over) && is_over) {
                finished_.push_back({mesh, wanted});
            }
        }
        pack_pose(pose, packer_);
        skeleton.pose = world.symbols.intern(packer_.finish());
        skeleton.plays_clips = skeleton.pose != Symbol::empty;
    }

    /// Once, and not in every tick.
    void report(World& world, Entity object, const std::string& message) {
        if (reported_.emplace(world.symbols.hash(world.get<Identity>(object).name), message).second) {
            complain(world, object, {message});
        }
    }

    Models models_;
    Packer packer_;
    std::vector<FinishedAnimation> finished_;
    std::set<std::pair<std::uint64_t, std::string>> reported_;
};

} // namespace

std::unique_ptr<SkeletonSystem> make_skeleton_system() {
    return std::make_unique<ClipPlayer>();
}

} // namespace pinwheel
