// Scenes of rigid bodies, written briefly.
#pragma once

#include "logic/playing.h"
#include "model/schema/physics_types.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

namespace pinwheel {

constexpr std::string_view ball = R"("shape": "circle")";
constexpr std::string_view weightless = R"("gravity_scale": 0)";

/// A sprite with the children `NAME_body` and `NAME_shape`. The last two are what stands in their `props`.
inline std::string rigid(std::string_view name, Vec2 at, std::string_view body = "", std::string_view collider = "") {
    return fmt::format(R"({{"id": "{0}", "type": "sprite", "pos": [{1}, {2}]}},
        {{"id": "{0}_body", "parent": "{0}", "type": "body", "props": {{{3}}}}},
        {{"id": "{0}_shape", "parent": "{0}", "type": "collider", "props": {{{4}}}}},)",
                       name, at.x, at.y, body, collider);
}

/// A collider with no body.
inline std::string wall(std::string_view name, Vec2 at, Vec2 size, std::string_view props = "") {
    return fmt::format(
        R"({{"id": "{}", "type": "collider", "pos": [{}, {}], "props": {{"width": {}, "height": {}, {}}}}},)", name,
        at.x, at.y, size.x, size.y, props);
}

/// Its top is at 100.
inline std::string ground(std::string_view props = "") {
    return wall("ground", {0, 150}, {4000, 100}, props);
}

/// `OWNER_joint`, at `at` within its owner.
inline std::string joint(std::string_view owner, Vec2 at, std::string_view props) {
    return fmt::format(
        R"({{"id": "{0}_joint", "parent": "{0}", "type": "joint", "pos": [{1}, {2}], "props": {{{3}}}}},)", owner, at.x,
        at.y, props);
}

/// It must end with no errors.
class Dropped : public Playing {
public:
    explicit Dropped(const std::string& objects, Files files = {}) : Playing(objects, std::move(files)) {}
    Dropped(const Dropped&) = delete;
    Dropped& operator=(const Dropped&) = delete;
    ~Dropped() { EXPECT_THAT(errors(), testing::IsEmpty()); }

    Entity find(std::string_view name) { return objects_called(world(), name).at(0); }
    Vec2 at(std::string_view name) { return world_position(world(), find(name)).xy(); }
    double get(std::string_view name, std::string_view field) {
        return *read_field(world(), find(name), *find_field(field));
    }
    void set(std::string_view name, std::string_view field, Slot value) {
        EXPECT_TRUE(write_field(world(), find(name), *find_field(field), value));
    }
};

} // namespace pinwheel
