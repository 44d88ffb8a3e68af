// Timers, and coroutines that wait. They go on in the order in which they were set, also while their object is switched
// off: switching it on again is what many of them are for. Only a scene that rests holds them up.

#include "logic/lua/values.h"
#include "sim/scenes.h"

namespace pinwheel::lua {
namespace {

// A timer is a userdata whose user value is its function, until it is cancelled.

int cancel(lua_State* state) {
    if (userdata_at(state, 1, Shelf::timer_type) == nullptr) {
        refuse(state, 1, "timer", "a timer, as in timer:cancel()");
    }
    lua_pushnil(state);
    lua_setiuservalue(state, 1, 1);
    return 0;
}

void require_room(lua_State* state) {
    if (Runtime::of(state).tasks.size() >= Waits::max_flows) {
        fail(state, "too many timers and waits at once; is one started in every tick?");
    }
}

int set_timer(lua_State* state, bool repeats) {
    const std::int64_t ticks = ticks_to_wait(check_finite(state, 1, "seconds"));
    if (!lua_isfunction(state, 2)) {
        refuse(state, 2, "callback", "a function");
    }
    require_room(state);
    lua_newuserdatauv(state, 0, 1);
    set_type(state, Shelf::timer_type);
    lua_pushvalue(state, 2);
    lua_setiuservalue(state, -2, 1);
    lua_pushvalue(state, -1);
    schedule(Runtime::of(state), state, ticks, repeats ? ticks : 0);
    return 1;
}

/// A script may resume a coroutine of its own before its time. The tick that it waits for is at the bottom of its
/// stack.
int wait_on(lua_State* state, int /*status*/, lua_KContext /*context*/) {
    Runtime& runtime = Runtime::of(state);
    if (runtime.world.tick >= lua_tointeger(state, 1)) {
        return 0;
    }
    lua_settop(state, 1);
    runtime.waiter = state;
    return lua_yieldk(state, 0, 0, wait_on);
}

/// Returns whether it was still wanted.
bool carry_out(Runtime& runtime, const Task& task) {
    lua_State* state = runtime.state();
    const int top = lua_gettop(state);
    bool is_wanted = false;
    if (push(state, Shelf::tasks, task.key) == LUA_TTHREAD) {
        // The script may have resumed or closed it in the meantime.
        lua_State* thread = lua_tothread(state, -1);
        is_wanted = lua_status(thread) == LUA_YIELD && run(runtime, task.actor, thread, 0);
    } else if (lua_getiuservalue(state, -1, 1) != LUA_TNIL) {
        lua_State* thread = worker(runtime);
        lua_xmove(state, thread, 1);
        is_wanted = run(runtime, task.actor, thread, 0);
    }
    lua_settop(state, top);
    return is_wanted;
}

bool is_cancelled(lua_State* state, const Task& task) {
    const int top = lua_gettop(state);
    const bool is_so =
        push(state, Shelf::tasks, task.key) == LUA_TUSERDATA && lua_getiuservalue(state, -1, 1) == LUA_TNIL;
    lua_settop(state, top);
    return is_so;
}

} // namespace

void open_timers(lua_State* state) {
    const auto index = [](lua_State* own) {
        text_at(own, 2) == "cancel" ? lua_pushcfunction(own, cancel) : lua_pushnil(own);
        return 1;
    };
    define_type(state, Shelf::timer_type, "timer", {{"__index", index}});
}

void schedule(Runtime& runtime, lua_State* state, std::int64_t ticks, std::int64_t period) {
    shelve(state, Shelf::tasks, ++runtime.last_task);
    runtime.tasks.push_back({runtime.actor, runtime.last_task, runtime.world.tick + ticks, period});
    ++runtime.effects;
}

void run_tasks(Runtime& runtime) {
    // Those that are set on the way join the end, and none of them is due.
    std::size_t kept = 0;
    for (std::size_t next = 0; next < runtime.tasks.size(); ++next) {
        Task task = runtime.tasks[next];
        bool stays = is_alive(runtime, task.actor) && !is_cancelled(runtime.state(), task);
        task.due += stays && rests(runtime.world, runtime.world.get<Presence>(task.actor.object).level) ? 1 : 0;
        if (stays && task.due <= runtime.world.tick) {
            stays = carry_out(runtime, task) && task.period > 0;
            task.due += task.period;
        }
        if (stays) {
            runtime.tasks[kept++] = task;
        } else {
            lua_pushnil(runtime.state());
            shelve(runtime.state(), Shelf::tasks, task.key);
        }
    }
    runtime.tasks.resize(kept);
}

int after(lua_State* state) {
    return set_timer(state, false);
}

int every(lua_State* state) {
    return set_timer(state, true);
}

int wait(lua_State* state) {
    const std::int64_t ticks = ticks_to_wait(lua_isnone(state, 1) ? 0 : check_finite(state, 1, "seconds"));
    if (lua_isyieldable(state) == 0) {
        fail(state,
             "game.wait cannot be used here: inside require, or in a function that table.sort or the like calls");
    }
    require_room(state);
    Runtime& runtime = Runtime::of(state);
    lua_pushthread(state);
    schedule(runtime, state, ticks);
    lua_settop(state, 0);
    lua_pushinteger(state, runtime.world.tick + ticks);
    return wait_on(state, LUA_OK, 0);
}

} // namespace pinwheel::lua
