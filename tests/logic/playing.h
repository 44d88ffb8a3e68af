#pragma once

#include "player/diagnose.h"
#include "player/game.h"
#include "sim/fields.h"
#include "sim/input/tape.h"
#include "support/project_of.h"

#include <gmock/gmock.h>

namespace pinwheel {

inline std::string graph(const std::string& nodes, const std::string& variables = "") {
    return R"({"variables": [)" + variables + R"(], "nodes": [)" + nodes + "]}";
}

/// A Log node whose message is fixed, or with a `<` in front, comes from that output.
inline std::string say(const std::string& id, const std::string& message, const std::string& next = "") {
    return R"({"id": ")" + id + R"(", "type": "log", "in": {"message": )" +
           (message.starts_with('<') ? R"({"from": ")" + message.substr(1) + "\"}" : '"' + message + '"') + "}" +
           (next.empty() ? "" : R"(, "next": {"then": ")" + next + "\"}") + "},";
}

inline std::string on(const std::string& event, const std::string& next) {
    return R"({"id": ")" + event + R"(", "type": "on_)" + event + R"(", "next": {"then": ")" + next + "\"}},";
}

/// A sprite called `name`, with the behaviour `a.behavior.json` as `NAME_logic`.
inline std::string actor(const std::string& name, const std::string& props = "{}") {
    return R"({"id": ")" + name + R"(", "type": "sprite"}, {"id": ")" + name + R"(_logic", "parent": ")" + name +
           R"(", "asset": "a.behavior.json", "props": )" + props + "},";
}

/// What is wrong with these files, in a project that is otherwise sound.
inline std::vector<std::string> faults_in(Files files) {
    files["main.scene.json"] = holding(R"({"id": "camera", "type": "camera"})");
    return described(diagnose(project_of(files)));
}

/// A game whose scene has a camera and these objects. The project must have no errors.
class Playing {
public:
    Playing(const std::string& objects, Files files, VmMode mode = VmMode::fastest, std::uint64_t seed = 1)
        : project_(with_scene(objects, files)), game_(project_, seed, mode) {
        const Problems problems = diagnose(project_);
        EXPECT_FALSE(has_errors(problems)) << testing::PrintToString(described(problems));
    }

    Game& game() { return game_; }
    World& world() { return game_.world(); }

    /// Runs `count` ticks, with tape events such as `"press": "jump"` before the first. Returns what they logged.
    std::string tick(int count = 1, const std::string& events = "") {
        Problems problems;
        std::vector<InputEvent> inputs;
        const std::string tape = events.empty() ? "[]" : R"([{"f": 1, )" + events + "}]";
        for (const Tape::Event& event : read_tape(tape, "", world().actions, problems).events) {
            inputs.push_back(event.input);
        }
        EXPECT_THAT(described(problems), testing::IsEmpty());
        std::string log;
        for (; count > 0; --count) {
            game_.tick(std::exchange(inputs, {}));
            for (const std::string& line : game_.take_log()) {
                log += (log.empty() ? "" : " ") + line;
            }
        }
        return log;
    }

    std::vector<std::string> errors() { return described(game_.take_errors()); }
    Json properties(std::string_view name) { return properties_of(world(), objects_called(world(), name).at(0)); }
    Position position(std::string_view name) { return world().get<Position>(objects_called(world(), name).at(0)); }

private:
    static Project with_scene(const std::string& objects, Files& files) {
        files["main.scene.json"] = holding(R"({"id": "camera", "type": "camera"}, )" + objects);
        return project_of(files);
    }

    Project project_;
    Game game_;
};

} // namespace pinwheel
