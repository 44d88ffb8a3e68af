#include "editor/panels/idle_rows.h"

#include "base/text.h"

#include <algorithm>

namespace pinwheel {
namespace {

/// The `rows` of a type count only while its property `on` is switched on, above 0, or one of the `choices`.
struct Condition {
    TypeId type;
    std::string_view rows;
    std::string_view on;
    std::string_view choices{};
};

constexpr auto conditions = std::to_array<Condition>({
    {TypeId::shape, "width height", "shape", "box"},
    {TypeId::shape, "radius", "shape", "circle"},
    {TypeId::shape, "points", "shape", "line polygon"},
    {TypeId::shape, "thickness", "shape", "line"},
    {TypeId::shape, "outline_color", "outline"},
    {TypeId::collider, "width height", "shape", "box"},
    {TypeId::collider, "radius", "shape", "circle"},
    {TypeId::collider, "points", "shape", "polygon"},
    {TypeId::mesh, "model collides_as", "shape", "model"},
    {TypeId::mesh, "texture texture_size roughness metallic", "shape", "cube sphere cylinder capsule ramp"},
    {TypeId::mesh, "collision_layer collision_mask friction bounce", "collision", "by_tag solid trigger"},
    {TypeId::environment, "ground_y ground_color collision_layer collision_mask friction bounce", "ground"},
    {TypeId::camera, "distance rise swing avoids", "view", "orbit follow side"},
    {TypeId::body, "mass gravity_scale damping spin_damping fast", "motion", "dynamic"},
    {TypeId::body, "spin fixed_rotation", "motion", "dynamic kinematic"},
    {TypeId::joint, "other_x other_y other_z length rope", "joint", "distance"},
    {TypeId::joint, "limited lower_limit upper_limit", "joint", "hinge distance slider ball"},
    {TypeId::joint, "lower_limit upper_limit", "limited"},
    {TypeId::joint, "motor motor_speed motor_force", "joint", "hinge slider ball"},
    {TypeId::joint, "motor_speed motor_force", "motor"},
    {TypeId::joint, "spring_damping", "spring"},
});

bool has_word(std::string_view words, std::string_view word) {
    return std::ranges::count(words_of(words), word) > 0;
}

} // namespace

bool is_idle(const ShownObject& object, const Property& property) {
    return std::ranges::any_of(conditions, [&](const Condition& condition) {
        if (condition.type != object.placed.type->id || !has_word(condition.rows, property.name)) {
            return false;
        }
        const Json& value = object.value(condition.on);
        return !value.boolean() && value.number() <= 0 && !has_word(condition.choices, value.text());
    });
}

} // namespace pinwheel
