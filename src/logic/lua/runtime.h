// What the parts of the Lua binding share: a world, the Lua state that acts on it, and who is running.
#pragma once

#include "logic/api/call.h"
#include "logic/lua/sandbox.h"
#include "logic/scripts.h"

#include <set>

namespace pinwheel::lua {

/// What the registry holds, by these numbers.
enum class Shelf : std::uint8_t {
    /// What prelude.lua returns.
    prelude = LUA_RIDX_LAST + 1,
    /// Both by the index of an object's handle.
    objects,
    selves,
    /// By a file's index: its table, as prelude.lua describes it.
    files,
    /// By a task's key: its coroutine or timer.
    tasks,
    /// The index in `fields()` of each plain number, by name.
    numbers,
    methods,
    /// The coroutine that handlers run in. One that waits keeps it, and another is made.
    worker,
    // Metatables.
    object_type,
    self_type,
    vector_type,
    tagged_type,
    timer_type,
};

inline int push(lua_State* state, Shelf shelf) {
    return lua_rawgeti(state, LUA_REGISTRYINDEX, static_cast<lua_Integer>(shelf));
}

inline int push(lua_State* state, Shelf shelf, lua_Integer key) {
    push(state, shelf);
    const int type = lua_rawgeti(state, -1, key);
    lua_replace(state, -2);
    return type;
}

/// These take the value from the top of the stack.
inline void shelve(lua_State* state, Shelf shelf) {
    lua_rawseti(state, LUA_REGISTRYINDEX, static_cast<lua_Integer>(shelf));
}

inline void shelve(lua_State* state, Shelf shelf, lua_Integer key) {
    push(state, shelf);
    lua_rotate(state, -2, 1);
    lua_rawseti(state, -2, key);
    lua_pop(state, 1);
}

/// Pushes `table[name]`, which no metatable has a say in.
inline int push_field(lua_State* state, int table, std::string_view name) {
    table = lua_absindex(state, table);
    push_text(state, name);
    return lua_rawget(state, table);
}

/// Whose code runs: a behaviour's, or the closures of an object. Its timers end with it, and an error switches it off.
struct Actor {
    Entity object{};
    std::uint32_t file = 0;
    bool is_closure = false;
};

struct ScriptFile {
    enum class Status : std::uint8_t { unread, running, ready, failed };

    std::string path;
    Status status = Status::unread;
    /// Whether its top level changed the world, or its `on_start` spawned. Neither can be run a second time.
    bool built_world = false;
    std::set<std::uint32_t> required_by{};
    /// What `names_set_at_start` gave for the text that the game has started with.
    std::set<std::string> started_with{};
};

struct Task {
    Actor actor;
    std::int64_t key;
    std::int64_t due;
    /// 0 unless it repeats.
    std::int64_t period;
};

/// What scripts have going, beside the Lua heap. It is plain data.
struct Memory {
    /// Of the scene that all this belongs to.
    std::int64_t scene_start = 0;
    std::vector<ScriptFile> files{};
    std::vector<Task> tasks{};
    std::int64_t last_task = 0;
    /// The objects that have been given closures, in that order.
    std::vector<Entity> closure_holders{};
};

/// A list or struct variable that a script has been given as a table, and may have changed.
struct Loan {
    Entity behavior;
    std::uint32_t variable;
};

struct Runtime : Sandbox, Memory {
    explicit Runtime(World& played) : world(played), call{played} {}

    static Runtime& of(lua_State* state) { return static_cast<Runtime&>(Sandbox::of(state)); }

    World& world;
    Call call;

    Actor actor{};
    /// Counts what scripts do that outlasts them.
    std::uint64_t effects = 0;
    std::vector<Loan> loans{};
    /// The coroutine that last asked to wait.
    lua_State* waiter = nullptr;
    /// For a top level that is run again with no actor. What draws from it is never swapped in.
    Random spare_random{};

    /// By file: the steps that it has taken in this tick.
    std::vector<std::int64_t> steps_taken{};
    /// The names of objects that scripts have made, renamed or destroyed in this tick, and not looked for since.
    std::set<Symbol> stirred_names{};
    std::int64_t solid_moves = 0;
    Problems errors{};
    std::set<std::pair<std::string, int>> reported{};
};

// Running code, in running.cpp.

/// Where the function and arguments for the next `run` are pushed.
lua_State* worker(Runtime& runtime);
/// Starts or goes on with a coroutine. An error is reported, and switches the actor off; it returns false then.
bool run(Runtime& runtime, Actor actor, lua_State* thread, int arguments);
/// Switches off all that runs the file, and lets go of what that holds.
void abandon(Runtime& runtime, std::uint32_t file);
/// Whether it is neither destroyed nor switched off by an error.
bool is_alive(Runtime& runtime, const Actor& actor);
Random& random_stream(lua_State* state);
/// Notes the names of the object and of all below it in `stirred_names`.
void stir_names(Runtime& runtime, Entity object);

// Timers and waiting, in tasks.cpp.

void open_timers(lua_State* state);
/// Takes a coroutine or timer off the stack.
void schedule(Runtime& runtime, lua_State* state, std::int64_t ticks, std::int64_t period = 0);
void run_tasks(Runtime& runtime);
int after(lua_State* state);
int every(lua_State* state);
int wait(lua_State* state);

// Files, in files.cpp.

std::uint32_t file_index(Runtime& runtime, std::string_view path);
/// Runs the file's top level as `actor`, unless that is done. Returns whether the file can be used.
bool load(Runtime& runtime, const Actor& actor);
/// Pushes a member of the file's table.
int push_of_file(lua_State* state, std::uint32_t file, std::string_view member);
int require(lua_State* state);
/// As `ScriptRunner::swap`.
bool swap(Runtime& runtime, const std::set<std::string>& paths);

/// Gives a new state all that scripts see. In library.cpp.
void open_runtime(Runtime& runtime);

} // namespace pinwheel::lua
