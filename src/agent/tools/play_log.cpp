#include "agent/tools/play_log.h"

#include "model/check_values.h"
#include "player/report.h"
#include "sim/hierarchy.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

namespace pinwheel::agent {

Result<Tape> tape_of_input(const Json& arguments, std::span<const Action> actions) {
    Json document = Json::object();
    for (Json& event :
         document.set("events", arguments["input"].is_array() ? arguments["input"] : Json::array()).items()) {
        if (event.find("f") == nullptr) {
            event.set("f", 1);
        }
    }
    if (Json claims = arguments["until"]; claims.is_object()) {
        claims.set("f", 0);
        document.set("expect", Json::array({std::move(claims)}));
    }
    Problems faults;
    Tape tape = read_tape(json_line(document), {}, actions, faults);
    if (!faults.empty() || !tape.edits.empty()) {
        return Problem{faults.empty() ? "input cannot change files; the tool edit does" : faults.front().message};
    }
    return tape;
}

Status set_start(Tape& tape, const Json& arguments, const Project& project) {
    tape.seed = static_cast<std::uint64_t>(arguments["seed"].number(static_cast<double>(tape.seed)));
    if (const Json* scene = arguments.find("scene")) {
        if (project.find(scene->text(), TypeId::scene) == nullptr) {
            const std::string objection = reference_objection(project, scene->text(), "scene");
            return Problem{objection.empty() ? "expected the path of a scene" : objection};
        }
        tape.scene = scene->text();
    }
    return {};
}

PlayLog::PlayLog(const Json& arguments)
    : names_(texts_in(arguments["probe"])), properties_(texts_in(arguments["props"])),
      every_(static_cast<std::int64_t>(arguments["every"].number())) {
    if (names_.empty() && (every_ > 0 || !properties_.empty())) {
        names_ = {"player"};
    }
}

void PlayLog::before_tick(const World& world) {
    places_.clear();
    for (const std::string& name : names_) {
        for (const Entity object : objects_called(world, name)) {
            places_[world.get<Identity>(object).serial] = world_position(world, object);
        }
    }
}

void PlayLog::take_log(Game& game) {
    for (const std::string& line : game.take_log()) {
        lines_.add(fmt::format("tick {}: log: {}", game.world().tick, line));
    }
}

void PlayLog::after_tick(Game& game) {
    take_log(game);
    if (every_ > 0 && game.world().tick % every_ == 0) {
        add_probes(game.world());
    }
}

void PlayLog::add_probes(const World& world) {
    if (std::exchange(probed_at_, world.tick) == world.tick) {
        return;
    }
    std::set<std::uint64_t> reported;
    for (const std::string& name : names_) {
        const std::vector<Entity> objects = objects_called(world, name);
        if (objects.empty()) {
            lines_.add(fmt::format("tick {}: nothing has the name or tag {}", world.tick, in_quotes(name)));
        }
        for (const Entity object : objects) {
            const std::uint64_t serial = world.get<Identity>(object).serial;
            if (!reported.insert(serial).second) {
                continue;
            }
            Json probe = probe_of(world, object);
            if (const auto before = places_.find(serial); before != places_.end()) {
                const Vec3 speed = (world_position(world, object) - before->second) * ticks_per_second;
                probe.set("vel", Json::array({speed.x, speed.y, speed.z}));
            }
            lines_.add(probe_line(probe, properties_));
        }
    }
}

void PlayLog::finish(Game& game, ToolReply& reply) {
    take_log(game);
    add_probes(game.world());
    reply.text += lines_.text;
}

std::string standing_of(const World& world) {
    return fmt::format("tick {}, {}, score {}, hash {}", world.tick, state_name(world.state), json_line(world.score),
                       world_hash(world));
}

} // namespace pinwheel::agent
