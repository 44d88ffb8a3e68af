#include "logic/lua/script_runner.h"

#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "sim/scenes.h"
#include "sim/view.h"

#include <algorithm>

namespace pinwheel {

struct lua::Checkpoint {
    Sandbox::Image image;
    Memory memory;
};

using namespace lua;

namespace {

/// Leaves the stack as it found it.
class Balanced {
public:
    explicit Balanced(lua_State* state) : state_(state), top_(lua_gettop(state)) {}
    Balanced(const Balanced&) = delete;
    Balanced& operator=(const Balanced&) = delete;
    ~Balanced() { lua_settop(state_, top_); }

private:
    lua_State* state_;
    int top_;
};

std::uint32_t file_of(Runtime& runtime, std::uint32_t group) {
    return file_index(runtime, runtime.call.text(runtime.world.behaviors[group].asset));
}

bool push_global(lua_State* state, std::uint32_t file, std::string_view name, int type) {
    return push_of_file(state, file, "env") == LUA_TTABLE && push_field(state, -1, name) == type;
}

/// The function and its first argument are on top of the main stack, and are taken off.
void call(Runtime& runtime, const Actor& actor, std::span<const Argument> arguments) {
    lua_State* thread = worker(runtime);
    lua_xmove(runtime.state(), thread, 2);
    for (const Argument& argument : arguments) {
        push_value(thread, argument.kind, argument.value);
    }
    run(runtime, actor, thread, 1 + static_cast<int>(arguments.size()));
}

/// The handler is on top of the stack, and stays there.
void call_handler(Runtime& runtime, std::uint32_t file, Instance instance, std::span<const Argument> arguments) {
    const BehaviorGroup& group = runtime.world.behaviors[instance.group];
    if (group.flags[instance.row] == BehaviorGroup::started) {
        lua_pushvalue(runtime.state(), -1);
        if (!push_self(runtime.state(), group.selves[instance.row])) {
            push_new_self(runtime.state(), instance, file);
        }
        call(runtime, {group.selves[instance.row], file}, arguments);
    }
}

bool has_undeclared_vars(lua_State* state, std::uint32_t file) {
    const Balanced balanced(state);
    push_of_file(state, file, "names");
    const int names = lua_gettop(state);
    if (!push_global(state, file, "vars", LUA_TTABLE)) {
        return false;
    }
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 2)) {
        lua_pushvalue(state, -2);
        if (lua_rawget(state, names) == LUA_TNIL) {
            return true;
        }
    }
    return false;
}

void start_one(Runtime& runtime, const Actor& actor, Instance instance) {
    lua_State* state = runtime.state();
    const Balanced balanced(state);
    push_new_self(state, instance, actor.file);
    const int self = lua_gettop(state);
    if (has_undeclared_vars(state, actor.file)) {
        lua_State* thread = worker(runtime);
        push(state, lua::Shelf::prelude);
        push_field(state, -1, "fill");
        lua_pushvalue(state, self);
        push(state, lua::Shelf::files, actor.file);
        lua_xmove(state, thread, 3);
        if (!run(runtime, actor, thread, 2)) {
            return;
        }
    }
    if (push_global(state, actor.file, handler_name(Event::start), LUA_TFUNCTION)) {
        const std::uint64_t before = runtime.world.last_serial;
        lua_pushvalue(state, self);
        call(runtime, actor, {});
        runtime.files[actor.file].built_world |= runtime.world.last_serial != before;
    }
}

/// Null unless the object's closures take events in this tick.
const Handle* listening(Runtime& runtime, Entity object) {
    const Handle* handle = runtime.world.exists(object) ? known_handle(runtime.state(), object) : nullptr;
    return handle != nullptr && handle->has_closures && !handle->failed && handle->since < runtime.world.tick &&
                   runtime.world.get<Presence>(object).active
               ? handle
               : nullptr;
}

void call_closure(Runtime& runtime, Entity object, Event event, std::span<const Argument> arguments) {
    if (const Handle* handle = listening(runtime, object)) {
        lua_State* state = runtime.state();
        const Balanced balanced(state);
        push_object(state, object);
        push_own(state, -1);
        if (push_field(state, -1, handler_name(event)) == LUA_TFUNCTION) {
            lua_pushvalue(state, -3);
            call(runtime, {object, handle->file, true}, arguments);
        }
    }
}

} // namespace

ScriptRunner::ScriptRunner(World& world) : runtime_(std::make_unique<Runtime>(world)) {
    open_shortcuts(*runtime_);
}

ScriptRunner::~ScriptRunner() = default;

void ScriptRunner::begin_tick() {
    Runtime& runtime = *runtime_;
    if (runtime.scene_start != runtime.world.scene_start) {
        runtime.close();
        static_cast<Memory&>(runtime) = {runtime.world.scene_start};
    }
    runtime.steps_taken.assign(runtime.files.size(), 0);
    runtime.stirred_names.clear();
    runtime.solid_moves = 0;
}

void ScriptRunner::start(std::uint32_t group) {
    Runtime& runtime = *runtime_;
    const Timed timed = time_behavior(runtime.world, group);
    const auto is_starting = [&](std::uint32_t row) {
        return runtime.world.behaviors[group].flags[row] == BehaviorGroup::starting;
    };
    for (std::uint32_t row = 0, rows = runtime.world.behaviors[group].size(); row < rows; ++row) {
        if (!is_starting(row)) {
            continue;
        }
        if (runtime.state() == nullptr) {
            open_runtime(runtime);
        }
        const Actor actor{runtime.world.behaviors[group].selves[row], file_of(runtime, group)};
        if (load(runtime, actor) && is_starting(row)) {
            start_one(runtime, actor, {group, row});
        }
    }
}

bool ScriptRunner::handles(std::uint32_t group, Event event) {
    Runtime& runtime = *runtime_;
    if (runtime.state() == nullptr) {
        return false;
    }
    const Balanced balanced(runtime.state());
    return push_global(runtime.state(), file_of(runtime, group), handler_name(event), LUA_TFUNCTION);
}

void ScriptRunner::tell_all(std::uint32_t group, Event event, std::span<const Argument> arguments) {
    Runtime& runtime = *runtime_;
    if (runtime.state() == nullptr) {
        return;
    }
    const Balanced balanced(runtime.state());
    const std::uint32_t file = file_of(runtime, group);
    if (push_global(runtime.state(), file, handler_name(event), LUA_TFUNCTION)) {
        const Timed timed = time_behavior(runtime.world, group);
        for (std::uint32_t row = 0, rows = runtime.world.behaviors[group].size(); row < rows; ++row) {
            call_handler(runtime, file, {group, row}, arguments);
        }
    }
}

void ScriptRunner::tell(Instance instance, Event event, std::span<const Argument> arguments) {
    Runtime& runtime = *runtime_;
    if (runtime.state() == nullptr) {
        return;
    }
    const Balanced balanced(runtime.state());
    const std::uint32_t file = file_of(runtime, instance.group);
    if (push_global(runtime.state(), file, handler_name(event), LUA_TFUNCTION)) {
        const Timed timed = time_behavior(runtime.world, instance.group);
        call_handler(runtime, file, instance, arguments);
    }
}

void ScriptRunner::run_timers() {
    run_tasks(*runtime_);
}

void ScriptRunner::deliver_to_closures(std::span<const ContactEvent> events) {
    for (const ContactEvent& event : runtime_->closure_holders.empty() ? std::span<const ContactEvent>() : events) {
        for (std::size_t side = 0; side < 2; ++side) {
            const Contact::Side& own = event.contact.sides[side];
            const auto arguments = contact_arguments(own, event.contact.sides[1 - side]);
            call_closure(*runtime_, own.body, event_of(event.phase), arguments);
            if (own.collider != own.body) {
                call_closure(*runtime_, own.collider, event_of(event.phase), arguments);
            }
        }
    }
}

void ScriptRunner::update_closures() {
    Runtime& runtime = *runtime_;
    const World& world = runtime.world;
    std::erase_if(runtime.closure_holders, [&](Entity object) { return !world.entities.alive(object); });
    // Closures give other objects closures, which makes the list grow.
    const std::size_t count = runtime.closure_holders.size();
    for (const Vec2 click : world.input.clicks) {
        for (std::size_t index = 0; index < count; ++index) {
            if (const Entity object = runtime.closure_holders[index]; is_hit(world, object, click)) {
                const Vec2 at = in_scene(world, world.get<Presence>(object).level, click);
                call_closure(runtime, object, Event::click, {{{Kind::number, at.x}, {Kind::number, at.y}}});
            }
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        call_closure(runtime, runtime.closure_holders[index], Event::update, {{{Kind::number, tick_seconds}}});
    }
}

bool ScriptRunner::swap(const std::set<std::string>& paths) {
    begin_tick();
    return lua::swap(*runtime_, paths);
}

void ScriptRunner::refresh_owners() {
    begin_tick();
    lua_State* state = runtime_->state();
    for (const BehaviorGroup& group : runtime_->world.behaviors) {
        for (std::uint32_t row = 0; row < group.size() && state != nullptr; ++row) {
            const Balanced balanced(state);
            if (push_self(state, group.selves[row])) {
                push_own(state, -1);
                push_object(state, group.owners[row]);
                lua_setfield(state, -2, "owner");
            }
        }
    }
}

ScriptRunner::Checkpoint ScriptRunner::checkpoint() const {
    return runtime_->state() != nullptr
               ? std::make_shared<const lua::Checkpoint>(lua::Checkpoint{runtime_->image(), *runtime_})
               : nullptr;
}

void ScriptRunner::restore(const Checkpoint& checkpoint) {
    checkpoint ? runtime_->restore(checkpoint->image) : runtime_->close();
    static_cast<Memory&>(*runtime_) = checkpoint ? checkpoint->memory : Memory{runtime_->world.scene_start};
    runtime_->errors.clear();
    runtime_->reported.clear();
}

std::size_t ScriptRunner::bytes() const {
    return runtime_->memory_held();
}

Problems ScriptRunner::take_errors() {
    return std::exchange(runtime_->errors, {});
}

} // namespace pinwheel
