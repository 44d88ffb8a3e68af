// When the program's code runs.
#include "sdk/part.h"

#include "sdk/installed.h"
#include "sim/lifecycle.h"
#include "sim/scenes.h"

#include <fmt/core.h>

#include <ranges>

namespace pinwheel::sdk {
namespace {

bool is_called(std::string_view path, std::string_view name) {
    constexpr std::string_view ending = ".scene.json";
    return path.size() == name.size() + ending.size() && path.starts_with(name);
}

} // namespace

Part::Part(Game& game, const Definition& prepared)
    : world(game.world()), entities(world.entities), definition(prepared), claims(prepared.pools.size()), game_(game) {
    static_assert(sizeof(v1::Position) == sizeof(Position) && sizeof(v1::Velocity) == sizeof(Velocity));
    const auto stand_for = [&](const DataType& type, ecs::ComponentId id) {
        use_of(type).component = objects_own_.emplace_back(id);
        state.types.resize(entities.component_count());
        state.types[ecs::index_of(id)] = &type;
    };
    stand_for(*v1::detail::type_of<v1::Position>(), entities.component<Position>());
    stand_for(*v1::detail::type_of<v1::Velocity>(), entities.component<Velocity>());
    for (const InstalledType& installed : seal_installed_types()) {
        stand_for(*installed.described.type, world.own_components[static_cast<std::size_t>(installed.id)]);
    }
    const auto tag = [&] { return entities.define_component(0, 1); };
    tags = {tag(), {}, std::vector<ecs::ComponentId>(prepared.pools.size())};
    std::ranges::generate(tags.levels, tag);
    std::ranges::generate(tags.pools, tag);
    state.random = {scramble(world.seed)};
    world.may_have_velocity = true;
}

void Part::run(Moment moment) {
    deliver();
    switch (moment) {
    case Moment::early: run_stage(v1::Stage::early); break;
    case Moment::collisions: send_collisions(); break;
    case Moment::logic: run_stage(v1::Stage::logic); break;
    case Moment::late: run_stage(v1::Stage::late); break;
    case Moment::closing: close_scenes(); break;
    case Moment::opened: open_scenes(); break;
    }
    world.acting = 0;
}

template <typename Visit>
void Part::each_system(Level level, Visit visit) {
    for (const v1::System& system : definition.systems) {
        if (system.scene.empty() ? level == 0 : is_called(world.symbols.text(scene_at(world, level)), system.scene)) {
            visit(system);
        }
    }
}

const v1::Scene* Part::scene_of(Level level) const {
    const auto found = std::ranges::find_if(definition.scenes, [&](const v1::Scene& scene) {
        return is_called(world.symbols.text(scene_at(world, level)), scene.name);
    });
    return found != definition.scenes.end() ? &*found : nullptr;
}

void Part::run_stage(v1::Stage stage) {
    for (Level level = 0; level <= top_level(world); ++level) {
        if (rests(world, level)) {
            continue;
        }
        if (const v1::Scene* scene = stage == v1::Stage::logic ? scene_of(level) : nullptr) {
            call(scene->tick, level, "scene", scene->name);
        }
        each_system(level, [&](const v1::System& system) {
            if (system.stage == stage) {
                call(system.tick, level, "system", system.name);
            }
        });
    }
}

void Part::send_collisions() {
    for (const auto& [phase, contact] : game_.contact_events()) {
        if (phase != ContactPhase::stay) {
            const Presence* presence = entities.get<Presence>(contact.sides[0].body);
            world.acting = presence != nullptr ? presence->level : 0;
            const auto& [first, second] = contact.sides;
            face.send(v1::Collision{outer(first.body), outer(second.body), phase == ContactPhase::enter,
                                    outer(first.collider), outer(second.collider)});
        }
    }
    deliver();
}

void Part::tell_scenes(std::span<const Notice> notices) {
    for (const Notice& notice : notices) {
        const std::string change(world.symbols.text(from_slot<Symbol>(notice.arguments[0].value)));
        const Level level = notice.level.value_or(0);
        const auto tell_systems = [&](v1::Callback v1::System::* hook) {
            each_system(level, [&](const v1::System& system) { call(system.*hook, level, "system", system.name); });
        };
        if (change == "exit") {
            tell_systems(&v1::System::stop);
        }
        if (const v1::Scene* scene = scene_of(level)) {
            call(change == "enter"   ? scene->enter
                 : change == "exit"  ? scene->exit
                 : change == "pause" ? scene->pause
                                     : scene->resume,
                 level, "scene", scene->name);
        }
        if (change == "enter") {
            tell_systems(&v1::System::start);
        }
    }
}

void Part::close_scenes() {
    if (!world.scene_steps.empty()) {
        // The behaviours have had their notices, and a late system may have asked for more steps since.
        std::vector<Notice> others = std::exchange(world.notices, {});
        Meter* const meter = std::exchange(world.meter, nullptr);
        announce_scene_steps(world);
        world.meter = meter;
        tell_scenes(std::exchange(world.notices, std::move(others)));
        scenes_are_closing_ = true;
    }
}

void Part::open_scenes() {
    scenes_are_closing_ = false;
    std::vector<Notice> notices;
    auto lowest_closed = static_cast<Level>(top_level(world) + 1);
    for (const Notice& notice : world.notices) {
        if (notice.event == Event::scene) {
            notices.push_back(notice);
            const bool enters = world.symbols.text(from_slot<Symbol>(notice.arguments[0].value)) == "enter";
            lowest_closed = enters ? std::min(lowest_closed, notice.level.value_or(0)) : lowest_closed;
        }
    }
    if (notices.empty()) {
        return;
    }
    for (const Entity entity : bare_entities(lowest_closed)) {
        entities.destroy(entity);
    }
    tell_scenes(notices);
    read_awaited_world();
    remove_doomed(world);
}

void Part::call(const v1::Callback& hook, Level level, std::string_view kind, std::string_view name) {
    if (hook) {
        // The engine's own systems may have the same names.
        const Timed timed(world.meter, Topic::system,
                          world.meter != nullptr ? fmt::format("C++ {} {}", kind, name) : "");
        world.acting = level;
        running_ = {kind, name};
        hook(face);
        deliver();
    }
}

void Part::add_delivery(const DataType& type, Cause cause, Entity entity, const void* value) {
    constexpr std::size_t most = 1'000'000;
    if (cause == Cause::event && state.deliveries.size() >= most) {
        fail(fmt::format("more than {} events were sent in a row; do handlers answer each other for ever?", most));
        return;
    }
    state.deliveries.push_back({&type, cause, entity, world.acting, state.payloads.size()});
    state.payloads.insert(state.payloads.end(), static_cast<const std::byte*>(value),
                          static_cast<const std::byte*>(value) + type.size);
}

void Part::deliver() {
    // Hooks may answer each other too, and one tick can destroy all the entities that there can be.
    constexpr std::size_t most_answers = 4'000'000;
    greet_the_newborn();
    hide_the_doomed();
    const std::size_t most = state.deliveries.size() + most_answers;
    std::vector<std::max_align_t> value;
    for (std::size_t next = 0; next < std::min(state.deliveries.size(), most); ++next) {
        const Delivery delivery = state.deliveries[next];
        value.resize(delivery.type->size / sizeof(std::max_align_t) + 1);
        std::ranges::copy(std::span(state.payloads).subspan(delivery.offset, delivery.type->size),
                          reinterpret_cast<std::byte*>(value.data()));
        if (world.meter != nullptr) {
            constexpr auto words = std::to_array<std::string_view>({"event", "added", "removed", "changed"});
            world.meter->note(words[static_cast<std::size_t>(delivery.cause)], name_in_code(*delivery.type));
        }
        for (const Definition::Handler& handler : definition.handlers_for(*delivery.type, delivery.cause)) {
            world.acting = std::min(delivery.level, top_level(world));
            running_ = {"handler", ""};
            handler(face, outer(delivery.entity), value.data());
        }
        if (next + 1 == state.deliveries.size()) {
            greet_the_newborn();
        }
    }
    if (state.deliveries.size() > most) {
        fail("hooks were stopped, because they answer each other for ever");
    }
    state.deliveries.clear();
    state.payloads.clear();
    running_ = {};
    tell_of_moves();
    has_lent_positions = false;
}

std::string Part::run_node(const std::function<void()>& code) {
    std::string failure;
    std::string* const outer_failure = std::exchange(node_failure_, &failure);
    if (queries_running == 0) {
        hide_the_doomed();
    }
    code();
    node_failure_ = outer_failure;
    tell_of_moves();
    has_lent_positions = has_lent_positions && !running_.kind.empty();
    return failure;
}

void Part::fail(std::string_view message) {
    constexpr std::size_t most = 100;
    if (node_failure_ != nullptr) {
        *node_failure_ = node_failure_->empty() ? std::string(message) : *node_failure_;
        return;
    }
    const auto& [kind, name] = running_;
    std::string whole = kind.empty()   ? std::string(message)
                        : name.empty() ? fmt::format("in a {}: {}", kind, message)
                                       : fmt::format("in the {} {}: {}", kind, in_quotes(name), message);
    if (reported_.size() < most && reported_.insert(whole).second) {
        world.errors.push_back({valid_utf8(whole)});
    }
}

void Part::tell_of_moves() {
    if (has_lent_positions) {
        world.solids.forget();
    }
}

NativePart::Checkpoint Part::checkpoint() const {
    auto copy = std::make_shared<State>(state);
    copy->scene_steps = world.scene_steps;
    return copy;
}

void Part::restore(const Checkpoint& checkpoint) {
    state = *static_cast<const State*>(checkpoint.get());
    world.scene_steps = std::exchange(state.scene_steps, {});
    shortcut = {};
    unheard_table.reset();
    // What went wrong in a tick that has been taken back may go wrong again.
    reported_.clear();
}

} // namespace pinwheel::sdk
