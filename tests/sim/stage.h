#pragma once

#include "sim/fields.h"
#include "sim/hierarchy.h"
#include "sim/lifecycle.h"
#include "support/project_of.h"

namespace pinwheel {

/// A world with these objects, and no logic.
struct Stage {
    Project project;
    World world;

    explicit Stage(const std::string& objects, Files files = {}) : project(with_scene(objects, files)), world(project) {
        load_scene(world, *project.start_scene());
    }

    Entity operator[](std::string_view name) { return world.names.find(world, world.symbols.intern(name)); }
    Vec2 place(std::string_view name) { return world_position(world, (*this)[name]).xy(); }
    bool set(std::string_view name, std::string_view field, Slot value) {
        return write_field(world, (*this)[name], *find_field(field), value);
    }

private:
    static Project with_scene(const std::string& objects, Files& files) {
        files["main.scene.json"] = holding(objects);
        return project_of(files);
    }
};

} // namespace pinwheel
