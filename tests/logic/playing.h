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
