#include "editor/space/arrangement.h"

#include "sim/spatial/eye.h"
#include "sim/spatial/meshes.h"
#include "sim/spatial/places.h"

#include <algorithm>

namespace pinwheel {
namespace {

constexpr double fine = 0.001;
constexpr std::array coordinates = {&Vec3::x, &Vec3::y, &Vec3::z};
constexpr std::array size_names = {"width", "height", "depth"};

Vec3 tidied(Vec3 vector) {
    return {in_steps_of(vector.x, fine), in_steps_of(vector.y, fine), in_steps_of(vector.z, fine)};
}

Vec3 times(Vec3 a, Vec3 b) {
    return {a.x * b.x, a.y * b.y, a.z * b.z};
}

ObjectValue placement(const std::string& id, const char* name, Json value) {
    return {id, {name, true}, std::move(value)};
}

bool has_place(const World& world, Entity object) {
    const Presence& presence = world.get<Presence>(object);
    const bool is_logic = presence.type == TypeId::behavior || presence.type == TypeId::environment ||
                          (type_info(presence.type).shelf != Shelf::general && presence.type != TypeId::joint);
    return presence.active && !is_logic && is_in_3d(world, object);
}

} // namespace

double in_steps_of(double number, double step) {
    // Adding zero turns -0 into 0.
    return std::round(std::round(number / step) * step / fine) / std::round(1 / fine) + 0.0;
}

Arrangement::Arrangement(const ShownWorld& shown, const Selection& selection) {
    const World& world = shown.world();
    Entity first;
    Box3 around;
    for (const Entity top :
         selection.of == Selection::Of::objects ? shown.topmost(selection.ids) : std::vector<Entity>()) {
        if (has_place(world, top)) {
            const Affine3 place = world_place(world, top);
            const Pose& pose = world.get<Pose>(top);
            starts_.push_back({shown.id_of(top),
                               place,
                               parent_place(world, top).inverse(),
                               {pose.scale_x, pose.scale_y, world.get<Tilt>(top).scale_z}});
            around = first ? around.joined({place.origin, place.origin}) : Box3{place.origin, place.origin};
            first = first ? first : top;
        }
    }
    if (!first) {
        return;
    }
    frame_ = starts_.front().in_world.rigid();
    frame_.origin = around.center();
    const std::optional<Box3> own = own_box(world, first);
    const std::optional<Box3> whole = box_of_meshes(world, first);
    const bool is_sized = starts_.size() == 1 && own && (!whole || whole == own);
    size_ = is_sized ? own->size() : times(whole.value_or(Box3::around({}, {1, 1, 1})).size(), starts_.front().scale);
    for (std::size_t axis = 0; axis < coordinates.size(); ++axis) {
        has_size_[axis] = is_sized && find_property(type_info(world.get<Presence>(first).type).properties,
                                                    size_names[axis]) != nullptr;
    }
}

ObjectValue Arrangement::moved_to(const Start& start, Vec3 in_world) {
    return placement(start.id, "pos", to_json(tidied(start.to_local.point(in_world))));
}

std::vector<ObjectValue> Arrangement::moved(Vec3 offset, double step) const {
    std::vector<ObjectValue> values;
    for (const Start& start : starts_) {
        Vec3 to = start.in_world.origin;
        for (double Vec3::* const axis : coordinates) {
            const double first = starts_.front().in_world.origin.*axis;
            to.*axis += offset.*axis == 0 ? 0 : in_steps_of(first + offset.*axis, step) - first;
        }
        values.push_back(moved_to(start, to));
    }
    return values;
}

std::vector<ObjectValue> Arrangement::turned(Vec3 axis, double degrees) const {
    const Affine3 turn =
        Affine3{.origin = frame_.origin} * Affine3::turn_about(axis, degrees) * Affine3{.origin = -frame_.origin};
    std::vector<ObjectValue> values;
    for (const Start& start : starts_) {
        const Affine3 place = turn * start.in_world;
        const Vec3 rotation = tidied((start.to_local * place).rotation());
        values.insert(values.end(), {moved_to(start, place.origin), placement(start.id, "rot_x", rotation.x),
                                     placement(start.id, "rot_y", rotation.y), placement(start.id, "rot", rotation.z)});
    }
    return values;
}

std::vector<ObjectValue> Arrangement::grown(Vec3 metres, double step) const {
    std::vector<ObjectValue> values;
    Vec3 factor{1, 1, 1};
    for (std::size_t index = 0; index < coordinates.size() && !empty(); ++index) {
        const double before = std::abs(size_.*coordinates[index]);
        const double after = std::max(in_steps_of(before + metres.*coordinates[index], step), step);
        if (metres.*coordinates[index] != 0 && has_size_[index]) {
            values.push_back({starts_.front().id, {size_names[index]}, after});
        } else if (metres.*coordinates[index] != 0 && before > 0) {
            factor.*coordinates[index] = after / before;
        }
    }
    for (const Start& start : has_size_[0] ? std::span<const Start>() : starts_) {
        values.push_back(moved_to(start, frame_.point(times(frame_.inverse().point(start.in_world.origin), factor))));
        values.push_back(placement(start.id, "scale", scale_to_json(tidied(times(start.scale, factor)))));
    }
    return values;
}

std::vector<ObjectValue> Arrangement::dropped(const ShownWorld& shown) const {
    const Feeler feeler(shown.world());
    std::vector<ObjectValue> values;
    for (const Start& start : starts_) {
        const Entity object = shown.find(start.id);
        const Box3 box = bounds_in_3d(shown.world(), object);
        const Sight sight{.ignored = {&object, 1}};
        // Its footprint, a little narrower so that it slips down beside a wall.
        const Volume sole{{box.size().x * 0.9, 2 * fine, box.size().z * 0.9}};
        const Vec3 top{box.center().x, box.max.y, box.center().z};
        const Vec3 far{0, Eye::farthest / 4, 0};
        Hit3 hit = feeler.cast(top, top - far, sight, sole);
        hit = hit.part ? hit : feeler.cast(top + far, top, sight, sole);
        values.push_back(moved_to(start, start.in_world.origin + Vec3{0, (hit.part ? hit.point.y : 0) - box.min.y, 0}));
    }
    return values;
}

} // namespace pinwheel
