#include "player/diagnose.h"
#include "sdk/part.h"
#include "sim/world_hash.h"

namespace pinwheel::sdk {

struct Playing {
    Playing(Definition stated, std::uint64_t seed) : definition(std::move(stated)) {
        Result<Opened> opened = definition.prepare();
        if (opened) {
            project = std::move(opened->project);
            problems = diagnose(project);
        } else {
            definition = {};
            project.put(make_asset(std::string(project_file)));
            problems = {opened.problem()};
        }
        const NativeCode code = code_of(definition);
        game.emplace(project, seed, VmMode::fastest, Systems::all, std::string_view(), ValueStore(), &code);
        game->world().state = opened ? game->world().state : GameState::stopped;
    }

    Part& part() { return static_cast<Part&>(*game->native()); }

    Definition definition;
    Project project;
    Problems problems;
    /// Always there.
    std::optional<Game> game;
    std::vector<InputEvent> events;
    bool is_ticking = false;
};

} // namespace pinwheel::sdk

namespace pinwheel::v1 {

Play::Play(const Game& game, std::uint64_t seed) : playing_(std::make_unique<sdk::Playing>(*game.definition_, seed)) {}
Play::Play(Play&&) noexcept = default;
Play& Play::operator=(Play&&) noexcept = default;
Play::~Play() = default;

World& Play::world() {
    return playing_->part().face;
}

void Play::hold(std::string_view action, bool is_down) {
    if (const Result<std::size_t> index = find_action(playing_->game->world().actions, action)) {
        playing_->events.push_back({is_down ? InputEvent::Type::press : InputEvent::Type::release, *index});
    } else {
        world().fail(index.problem().message);
    }
}

void Play::input(std::string_view event) {
    const Result<Json> json = parse_json(event, {});
    const Result<InputEvent> read = json && json->members().size() == 1
                                        ? read_input_event(json->members().front(), playing_->game->world().actions)
                                        : Problem{R"(expected one event as on a tape, such as {"key_down": "KeyW"})"};
    if (read) {
        playing_->events.push_back(*read);
    } else {
        world().fail(read.problem().message);
    }
}

void Play::tick(int count) {
    if (playing_->is_ticking || playing_->part().queries_running > 0) {
        world().fail("a play cannot tick inside a query, or inside its own tick");
        return;
    }
    playing_->is_ticking = true;
    for (; count > 0; --count) {
        playing_->game->tick(std::exchange(playing_->events, {}));
    }
    playing_->is_ticking = false;
}

std::string Play::hash() const {
    return world_hash(playing_->game->world());
}

std::vector<std::string> Play::take_errors() {
    append(playing_->problems, playing_->game->take_errors());
    std::vector<std::string> errors;
    for (const Problem& problem : std::exchange(playing_->problems, {})) {
        if (problem.severity == Severity::error) {
            errors.push_back(describe(problem));
        }
    }
    return errors;
}

std::vector<std::string> Play::take_log() {
    return playing_->game->take_log();
}

} // namespace pinwheel::v1
