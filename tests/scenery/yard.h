// A 3D scene to try physics in.
#pragma once

#include "player/diagnose.h"
#include "player/game.h"
#include "sim/fields.h"
#include "sim/names.h"
#include "sim/spatial/physics_3d.h"
#include "sim/spatial/places.h"
#include "support/project_of.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace pinwheel {

inline std::string listed(Vec3 vector) {
    return fmt::format("[{}, {}, {}]", vector.x, vector.y, vector.z);
}

/// `props` and `more` are members of the object's properties and of the object.
inline std::string mesh_at(const std::string& id, Vec3 place, Vec3 size = {1, 1, 1}, const std::string& props = "",
                           const std::string& more = "") {
    return fmt::format(
        R"({{"id": "{}", "type": "mesh", "pos": {}, "props": {{"width": {}, "height": {}, "depth": {}, {}}}, {}}},)",
        id, listed(place), size.x, size.y, size.z, props, more);
}

/// A child that is called `PARENT_TYPE`.
inline std::string below(const std::string& parent, const std::string& type, const std::string& props = "",
                         const std::string& more = "") {
    return fmt::format(R"({{"id": "{0}_{1}", "parent": "{0}", "type": "{1}", "props": {{{2}}}, {3}}},)", parent, type,
                       props, more);
}

inline std::string script_on(const std::string& parent) {
    return fmt::format(R"({{"id": "{0}_script", "parent": "{0}", "asset": "a.lua"}},)", parent);
}

inline const std::string level_ground = R"({"id": "ground", "type": "environment", "props": {"ground": true}},)";
inline const std::string as_sphere = R"("shape": "sphere",)";

/// A model of a gutter: two slopes of 45 degrees that meet along z, 2 wide, 1 high and 2 deep.
inline const Files gutter = {
    {"gutter.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}],
    "bufferViews": [{"buffer": 0, "byteLength": 144}],
    "buffers": [{"byteLength": 144, "uri": "data:application/octet-stream;base64,)"
                    "AACAvwAAgD8AAIC/AAAAAAAAAAAAAIC/AAAAAAAAAAAAAIA/AACAvwAAgD8AAIC/AAAAAAAAAAAAAIA/AACAvwAAgD8AAIA/"
                    "AACAPwAAgD8AAIC/AAAAAAAAAAAAAIA/AAAAAAAAAAAAAIC/AACAPwAAgD8AAIC/AACAPwAAgD8AAIA/AAAAAAAAAAAAAIA/"
                    R"("}]})"}};
inline const std::string as_gutter = R"("shape": "model", "model": "gutter.gltf",)";

inline auto is_at(Vec3 place, double tolerance) {
    return testing::Truly([=](Vec3 found) { return length(found - place) <= tolerance; });
}

inline void PrintTo(const Vec3& vector, std::ostream* out) {
    *out << listed(vector);
}

/// Its gravity is 10. The project must have no errors, and the game must report none.
class Yard {
public:
    explicit Yard(const std::string& objects, const std::string& script = "", const Files& media = {},
                  VmMode mode = VmMode::fastest)
        : project_(with_scene(objects, script, media)), game_(project_, 1, mode) {
        for (const Problem& problem : diagnose(project_)) {
            EXPECT_NE(problem.severity, Severity::error) << problem.message;
        }
    }

    Game& game() { return game_; }
    World& world() { return game_.world(); }
    Physics3d& physics() { return *world().physics; }

    /// Returns what they logged.
    std::string tick(int count = 1) {
        std::string log;
        for (; count > 0; --count) {
            game_.tick();
            for (const std::string& line : game_.take_log()) {
                log += (log.empty() ? "" : " ") + line;
            }
        }
        for (const Problem& problem : game_.take_errors()) {
            ADD_FAILURE() << problem.message;
        }
        return log;
    }

    Entity operator[](std::string_view name) { return objects_called(world(), name).at(0); }
    Affine3 place(std::string_view name) { return world_place(world(), (*this)[name]); }
    Vec3 at(std::string_view name) { return place(name).origin; }
    double get(std::string_view name, std::string_view field) {
        return *read_field(world(), (*this)[name], *find_field(field));
    }
    void set(std::string_view name, std::string_view field, Slot value) {
        EXPECT_TRUE(write_field(world(), (*this)[name], *find_field(field), value));
    }

    /// Ticks, and after each tick walks the object at that speed. Gives the last walk.
    Walked walk(std::string_view name, Vec3 speed, int ticks, const Stride& stride = {}) {
        Walked walked;
        for (; ticks > 0; --ticks) {
            walk_log += tick();
            walked = physics().walk(world(), (*this)[name], speed / 60, stride);
        }
        return walked;
    }

    std::string walk_log;

private:
    static Project with_scene(const std::string& objects, const std::string& script, const Files& media) {
        Files files;
        files["a.lua"] = script;
        files["main.scene.json"] = R"({"space": "3d", "gravity": [0, -10, 0], "objects": [)" + objects +
                                   R"({"id": "camera", "type": "camera"}]})";
        return project_of(files, media);
    }

    Project project_;
    Game game_;
};

} // namespace pinwheel
