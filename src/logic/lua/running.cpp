// Runs a piece of a script as one of its actors, and deals with how that ends.

#include "logic/lua/objects.h"
#include "sim/hierarchy.h"
#include "sim/scenes.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

/// What a script's other actors still get, once one has used up its budget for the tick.
constexpr std::int64_t least_steps = 5000;

void add_keys(lua_State* state, std::vector<std::string_view>& names, bool of_libraries) {
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        if (of_libraries && lua_istable(state, -1)) {
            add_keys(state, names, false);
        } else if (!of_libraries && lua_type(state, -2) == LUA_TSTRING) {
            names.push_back(text_at(state, -2));
        }
    }
}

/// For Lua's own `attempt to call a nil value (global 'prnt')`, and the like.
std::string hint_for(Runtime& runtime, const Actor& actor, std::string_view message) {
    constexpr std::string_view marker = " a nil value (";
    const std::size_t start = message.find(marker);
    const std::size_t quote = message.find('\'', start);
    if (quote == std::string_view::npos || !message.ends_with("')") || quote + 3 > message.size()) {
        return {};
    }
    const std::string_view name = message.substr(quote + 1, message.size() - quote - 3);
    const bool is_global = message.substr(start + marker.size()).starts_with("global");
    constexpr std::array<std::string_view, 7> left_out = {"io", "os", "debug", "package", "load", "loadfile", "dofile"};
    if (is_global && std::ranges::count(left_out, name) > 0) {
        return fmt::format("; scripts have no {}, as they reach nothing outside the game", name);
    }
    lua_State* state = runtime.state();
    std::vector<std::string_view> known;
    if (is_global && push_of_file(state, actor.file, "env") == LUA_TTABLE) {
        add_keys(state, known, false);
    } else if (!is_global) {
        lua_pushglobaltable(state);
        add_keys(state, known, true);
        if (runtime.world.entities.alive(actor.object)) {
            std::ranges::copy(variable_names(runtime.world, actor.object), std::back_inserter(known));
        }
    }
    lua_pop(state, 1);
    return std::ranges::count(known, name) == 0 ? near_hint(name, known) : "";
}

void switch_off(Runtime& runtime, const Actor& actor) {
    if (actor.is_closure) {
        if (Handle* handle = known_handle(runtime.state(), actor.object)) {
            handle->failed = true;
        }
    } else if (const Instance* instance = runtime.world.entities.get<Instance>(actor.object)) {
        // One that fails while starting has not started, so it starts anew when its script is mended.
        runtime.world.behaviors[instance->group].set_flag(instance->row, BehaviorGroup::starting, false);
        runtime.world.behaviors[instance->group].set_flag(instance->row, BehaviorGroup::failed, true);
    }
}

void report(Runtime& runtime, const Actor& actor, Problem error) {
    if (runtime.world.project->find(error.file, TypeId::script) == nullptr) {
        error.file = runtime.files[actor.file].path;
        error.line = std::max(error.line, 1);
    }
    if (runtime.reported.emplace(error.file, error.line).second) {
        error.message += hint_for(runtime, actor, error.message);
        runtime.errors.push_back(std::move(error));
    }
}

void retire_if_worker(Runtime& runtime, lua_State* thread) {
    if (thread == worker(runtime)) {
        lua_newthread(runtime.state());
        shelve(runtime.state(), Shelf::worker);
    }
}

} // namespace

lua_State* worker(Runtime& runtime) {
    push(runtime.state(), Shelf::worker);
    lua_State* thread = lua_tothread(runtime.state(), -1);
    lua_pop(runtime.state(), 1);
    return thread;
}

bool run(Runtime& runtime, Actor actor, lua_State* thread, int arguments) {
    runtime.actor = actor;
    act_for(runtime.world, actor.object);
    runtime.waiter = nullptr;
    const std::int64_t allowed = std::max(max_steps_a_tick - runtime.steps_taken[actor.file], least_steps);
    std::int64_t left = allowed;
    Sandbox::Outcome outcome = runtime.resume(thread, arguments, left);
    runtime.steps_taken[actor.file] += allowed - left;
    if (!runtime.loans.empty()) {
        settle_loans(runtime);
    }
    if (outcome.has_yielded) {
        // A plain `coroutine.yield()` waits for a tick.
        if (runtime.waiter != thread) {
            lua_checkstack(thread, 1);
            lua_pushthread(thread);
            lua_xmove(thread, runtime.state(), 1);
            schedule(runtime, runtime.state(), 1);
        }
        retire_if_worker(runtime, thread);
    }
    if (!outcome.error) {
        return true;
    }
    report(runtime, actor, std::move(*outcome.error));
    retire_if_worker(runtime, thread);
    outcome.is_out_of_memory ? abandon(runtime, actor.file) : switch_off(runtime, actor);
    return false;
}

void abandon(Runtime& runtime, std::uint32_t file) {
    lua_State* state = runtime.state();
    const auto let_go = [&](const Actor& actor) {
        switch_off(runtime, actor);
        if (known_handle(state, actor.object) != nullptr) {
            push_object(state, actor.object);
            lua_pushnil(state);
            lua_setiuservalue(state, -2, Handle::own);
            lua_pop(state, 1);
        }
    };
    runtime.files[file].status = ScriptFile::Status::failed;
    lua_pushnil(state);
    shelve(state, Shelf::files, file);
    for (BehaviorGroup& group : runtime.world.behaviors) {
        for (std::uint32_t row = 0; row < group.size() && runtime.call.text(group.asset) == runtime.files[file].path;
             ++row) {
            let_go({group.selves[row], file});
            group.set_flag(row, BehaviorGroup::started, false);
            lua_pushnil(state);
            shelve(state, Shelf::selves, group.selves[row].index);
        }
    }
    for (const Entity holder : runtime.closure_holders) {
        if (const Handle* handle = known_handle(state, holder); handle != nullptr && handle->file == file) {
            let_go({holder, file, true});
        }
    }
}

bool is_alive(Runtime& runtime, const Actor& actor) {
    const World& world = runtime.world;
    if (!world.exists(actor.object)) {
        return false;
    }
    if (actor.is_closure) {
        return !known_handle(runtime.state(), actor.object)->failed;
    }
    const Instance& instance = world.get<Instance>(actor.object);
    return (world.behaviors[instance.group].flags[instance.row] & BehaviorGroup::failed) == 0;
}

void stir_names(Runtime& runtime, Entity object) {
    each_object(runtime.world, object, [&](Entity part) {
        runtime.stirred_names.insert(runtime.world.get<Identity>(part).name);
        runtime.steps -= 10;
    });
}

Random& random_stream(lua_State* state) {
    Runtime& runtime = Runtime::of(state);
    ++runtime.effects;
    if (runtime.actor.is_closure) {
        return known_handle(state, runtime.actor.object)->random;
    }
    const Instance* instance = runtime.world.entities.get<Instance>(runtime.actor.object);
    return instance != nullptr ? runtime.world.behaviors[instance->group].random[instance->row] : runtime.spare_random;
}

} // namespace pinwheel::lua
