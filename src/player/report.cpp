#include "player/report.h"

#include "sim/fields.h"
#include "sim/hierarchy.h"

#include <fmt/core.h>

#include <cmath>

namespace pinwheel {
namespace {

template <typename Triple>
Json triple(const Triple& value) {
    return Json::array({value.x, value.y, value.z});
}

/// To three places.
std::string rounded(const Json& value) {
    if (value.is_number()) {
        constexpr double too_large = 1e12;
        return number_text(std::abs(value.number()) < too_large ? std::round(value.number() * 1000) / 1000 + 0.0
                                                                : value.number());
    }
    if (!kind_info(Kind::vector).accepts(value)) {
        return json_line(value);
    }
    std::string text;
    for (const Json& part : value.items()) {
        text += (text.empty() ? "[" : ", ") + rounded(part);
    }
    return text + ']';
}

} // namespace

Json probe_of(const World& world, Entity object) {
    const Pose& pose = world.get<Pose>(object);
    const Tilt& tilt = world.get<Tilt>(object);
    return Json::object(
        {{"f", world.tick},
         {"name", world.symbols.text(world.get<Identity>(object).name)},
         {"pos", triple(world.get<Position>(object))},
         {"world", triple(world_position(world, object))},
         {"rot", world.is_3d ? Json::array({tilt.rotation_x, tilt.rotation_y, pose.rotation}) : Json(pose.rotation)},
         {"scale", world.is_3d ? Json::array({pose.scale_x, pose.scale_y, tilt.scale_z})
                               : Json::array({pose.scale_x, pose.scale_y})},
         {"vel", triple(world.get<Velocity>(object))},
         {"on_floor", world.get<Presence>(object).on_floor},
         {"props", reported_properties(world, object)}});
}

void probe(const World& world, std::span<const std::string> names, Json::Array& probes) {
    for (const std::string& name : names) {
        for (const Entity object : objects_called(world, name)) {
            probes.push_back(probe_of(world, object));
        }
    }
}

std::string probe_line(const Json& probe, std::span<const std::string> properties) {
    std::string line =
        fmt::format("tick {}: {} at {}", json_line(probe["f"]), probe["name"].text(), rounded(probe["world"]));
    line += to_vector(probe["vel"]) != Vec3() ? ", moving " + rounded(probe["vel"]) : "";
    line += probe["on_floor"].boolean() ? ", on the floor" : "";
    for (const std::string& name : properties) {
        const Json* value = probe["props"].find(name);
        value = value != nullptr ? value : probe.find(name);
        line += value != nullptr ? fmt::format(", {} {}", name, rounded(*value)) : ", has no " + name;
    }
    return line;
}

std::string tally(const Problems& problems) {
    const auto errors = std::ranges::count(problems, Severity::error, &Problem::severity);
    return counted(errors, "error") + ", " + counted(std::ssize(problems) - errors, "warning");
}

Problems problems_in(const Json& report) {
    Problems problems;
    for (const Severity severity : {Severity::error, Severity::warning}) {
        for (const Json& entry : report[severity == Severity::error ? "errors" : "warnings"].items()) {
            problems.push_back({std::string(entry["message"].text()), std::string(entry["file"].text()),
                                static_cast<int>(std::clamp(entry["line"].number(), 0.0, 1e9)),
                                std::string(entry["node"].text()), severity});
        }
    }
    return problems;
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
