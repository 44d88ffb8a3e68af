#include "player/report.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"

namespace pinwheel {
namespace {

template <typename Triple>
Json triple(const Triple& value) {
    return Json::array({value.x, value.y, value.z});
}

} // namespace

void probe(const World& world, std::span<const std::string> names, Json::Array& probes) {
    for (const std::string& name : names) {
        for (const Entity object : objects_called(world, name)) {
            const Pose& pose = world.get<Pose>(object);
            const Tilt& tilt = world.get<Tilt>(object);
            probes.push_back(
                Json::object({{"f", world.tick},
                              {"name", world.symbols.text(world.get<Identity>(object).name)},
                              {"pos", triple(world.get<Position>(object))},
                              {"world", triple(world_position(world, object))},
                              {"rot", world.is_3d ? Json::array({tilt.rotation_x, tilt.rotation_y, pose.rotation})
                                                  : Json(pose.rotation)},
                              {"scale", world.is_3d ? Json::array({pose.scale_x, pose.scale_y, tilt.scale_z})
                                                    : Json::array({pose.scale_x, pose.scale_y})},
                              {"vel", triple(world.get<Velocity>(object))},
                              {"on_floor", world.get<Presence>(object).on_floor},
                              {"props", reported_properties(world, object)}}));
        }
    }
}

void add_problems(Json& report, const Problems& problems) {
    Json errors = Json::array();
    Json warnings = Json::array();
    for (const Problem& problem : problems) {
        Json entry = Json::object({{"file", problem.file}, {"line", problem.line}});
        if (!problem.node.empty()) {
            entry.set("node", problem.node);
        }
        entry.set("message", problem.message);
        (problem.severity == Severity::error ? errors : warnings).push(std::move(entry));
    }
    report.set("errors", std::move(errors));
    report.set("warnings", std::move(warnings));
}

} // namespace pinwheel
