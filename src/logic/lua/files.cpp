// Running a file's top level: for a behaviour, for `require`, and again when the file has changed.

#include "logic/lua/check_script.h"
#include "logic/lua/objects.h"
#include "logic/lua/values.h"
#include "model/script/script.h"

#include <fmt/core.h>

#include <algorithm>

namespace pinwheel::lua {
namespace {

using Status = ScriptFile::Status;

/// Every `self` of a file shares this table, so it is changed in place. It is on top of the stack.
void fill_names(lua_State* state, const Asset& script) {
    for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
        lua_pushvalue(state, -2);
        lua_pushnil(state);
        lua_rawset(state, -5);
    }
    for (lua_Integer index = 0; const Property& variable : script.variables()) {
        lua_pushinteger(state, index++);
        lua_setfield(state, -2, variable.name.c_str());
    }
}

/// Pushes one of the prelude's functions, and what it takes: the file's table and its code. Pushes nothing if that does
/// not compile.
std::optional<Problem> push_call(lua_State* state, std::string_view function, std::uint32_t file, const Asset& script) {
    if (push(state, Shelf::files, file) == LUA_TNIL) {
        lua_pop(state, 1);
        lua_newtable(state);
        lua_newtable(state);
        lua_setfield(state, -2, "names");
        lua_pushvalue(state, -1);
        shelve(state, Shelf::files, file);
    }
    push_field(state, -1, "names");
    fill_names(state, script);
    lua_pop(state, 1);
    push(state, Shelf::prelude);
    push_field(state, -1, function);
    lua_replace(state, -2);
    lua_rotate(state, -2, 1);
    std::optional<Problem> fault = compile(state, script.path, script.source);
    lua_pop(state, fault ? 2 : 0);
    return fault;
}

/// A module whose top level fails can be required again.
class Running {
public:
    Running(Runtime& runtime, std::uint32_t file) : runtime_(runtime), file_(file), effects_(runtime.effects) {
        runtime.files[file].status = Status::running;
        runtime.files[file].started_with = names_set_at_start(*runtime.world.project->find(runtime.files[file].path));
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        ScriptFile& file = runtime_.files[file_];
        file.status = file.status == Status::running ? Status::unread : file.status;
        file.built_world = file.built_world || runtime_.effects != effects_;
    }

    void succeed() { runtime_.files[file_].status = Status::ready; }

private:
    Runtime& runtime_;
    std::uint32_t file_;
    std::uint64_t effects_;
};

/// The changed files and all that require them, each after those that it requires.
std::vector<std::uint32_t> files_to_renew(const Runtime& runtime, const std::set<std::string>& paths) {
    std::vector<std::uint32_t> order;
    std::set<std::uint32_t> seen;
    const std::function<void(std::uint32_t)> visit = [&](std::uint32_t file) {
        if (seen.insert(file).second) {
            std::ranges::for_each(runtime.files[file].required_by, visit);
            order.push_back(file);
        }
    };
    for (std::uint32_t file = 0; file < runtime.files.size(); ++file) {
        if (paths.contains(runtime.files[file].path)) {
            visit(file);
        }
    }
    std::ranges::reverse(order);
    return order;
}

void forgive(World& world, std::string_view path) {
    for (BehaviorGroup& group : world.behaviors) {
        for (std::uint32_t row = 0; row < group.size() && world.symbols.text(group.asset) == path; ++row) {
            group.set_flag(row, BehaviorGroup::failed, false);
        }
    }
}

/// Returns false if that does not carry the change into the game.
bool renew(Runtime& runtime, std::uint32_t file) {
    const Asset* script = runtime.world.project->find(runtime.files[file].path, TypeId::script);
    forgive(runtime.world, runtime.files[file].path);
    if (script == nullptr || runtime.files[file].status != Status::ready) {
        runtime.files[file].status = Status::unread;
        return !runtime.files[file].built_world;
    }
    lua_State* thread = worker(runtime);
    if (std::optional<Problem> fault = push_call(thread, "renew", file, *script)) {
        runtime.errors.push_back(std::move(*fault));
        return false;
    }
    const std::uint64_t effects = runtime.effects;
    // What a new `on_start` sets up, the other handlers count on.
    if (runtime.files[file].built_world ||
        !std::ranges::includes(runtime.files[file].started_with, names_set_at_start(*script))) {
        lua_settop(thread, 0);
        return false;
    }
    const bool has_run = run(runtime, {{}, file}, thread, 2);
    const bool is_clear = push_of_file(runtime.state(), file, "unclear") == LUA_TNIL;
    lua_pop(runtime.state(), 1);
    return has_run && is_clear && runtime.effects == effects;
}

/// What only objects that are gone still refer to is no part of the game.
void forget_the_dead(Runtime& runtime) {
    lua_State* state = runtime.state();
    for (const Shelf shelf : {Shelf::objects, Shelf::selves}) {
        push(state, shelf);
        for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1)) {
            if (!runtime.world.entities.alive(static_cast<const Handle*>(lua_touserdata(state, -1))->entity)) {
                lua_pushvalue(state, -2);
                lua_pushnil(state);
                lua_rawset(state, -5);
            }
        }
        lua_pop(state, 1);
    }
    lua_gc(state, LUA_GCCOLLECT);
}

} // namespace

std::uint32_t file_index(Runtime& runtime, std::string_view path) {
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(runtime.files, path, &ScriptFile::path) - runtime.files.begin());
    if (index == runtime.files.size()) {
        runtime.files.push_back({std::string(path)});
        runtime.steps_taken.resize(runtime.files.size());
    }
    return index;
}

int push_of_file(lua_State* state, std::uint32_t file, std::string_view member) {
    if (push(state, Shelf::files, file) != LUA_TNIL) {
        push_field(state, -1, member);
        lua_replace(state, -2);
    }
    return lua_type(state, -1);
}

bool load(Runtime& runtime, const Actor& actor) {
    if (runtime.files[actor.file].status == Status::unread) {
        Running running(runtime, actor.file);
        lua_State* thread = worker(runtime);
        // A syntax error is for `diagnose` to report.
        if (!push_call(thread, "run", actor.file, *runtime.world.project->find(runtime.files[actor.file].path)) &&
            run(runtime, actor, thread, 2)) {
            running.succeed();
        } else {
            runtime.files[actor.file].status = Status::failed;
        }
    }
    if (runtime.files[actor.file].status != Status::ready) {
        abandon(runtime, actor.file);
    }
    return runtime.files[actor.file].status == Status::ready;
}

int require(lua_State* state) {
    Runtime& runtime = Runtime::of(state);
    if (lua_type(state, 1) != LUA_TSTRING) {
        refuse(state, 1, "module", "the name of a script");
    }
    const std::string path = module_path(valid_utf8(text_at(state, 1)));
    const Asset* script = runtime.world.project->find(path, TypeId::script);
    if (script == nullptr) {
        fail(state, missing_module(*runtime.world.project, path));
    }
    const std::uint32_t file = file_index(runtime, path);
    const std::string caller = located(state, {}).file;
    const std::uint32_t user = caller.empty() ? runtime.actor.file : file_index(runtime, caller);
    runtime.files[file].required_by.insert(user);
    runtime.steps -= 100;
    if (runtime.files[file].status == Status::running) {
        fail(state,
             fmt::format("{} is required while it is still being read; do two scripts require each other?", path));
    }
    if (runtime.files[file].status != Status::ready) {
        Running running(runtime, file);
        runtime.steps -= 10 * std::ssize(script->source);
        if (const std::optional<Problem> fault = push_call(state, "run", file, *script)) {
            fail(state, fmt::format("cannot require {}, which has an error on line {}", path, fault->line));
        }
        lua_call(state, 2, 0);
        running.succeed();
    }
    push_of_file(state, file, "value");
    return 1;
}

bool swap(Runtime& runtime, const std::set<std::string>& paths) {
    const std::vector<std::uint32_t> changed = files_to_renew(runtime, paths);
    if (changed.empty()) {
        return true;
    }
    std::ranges::fill(runtime.steps_taken, 0);
    runtime.reported.clear();
    const std::uint32_t serial = last_serial(runtime.state());
    std::vector<std::uint32_t> were_ready;
    bool is_whole = true;
    for (const std::uint32_t file : changed) {
        if (runtime.files[file].status == Status::ready &&
            runtime.world.project->find(runtime.files[file].path) != nullptr) {
            were_ready.push_back(file);
        }
        // It goes on after a failure, so that no `self` is left with the names of the old variables.
        is_whole = renew(runtime, file) && is_whole;
    }
    forget_the_dead(runtime);
    return is_whole && std::ranges::none_of(were_ready, [&](std::uint32_t file) {
               return has_old_functions(runtime.state(), runtime.files[file].path, serial);
           });
}

} // namespace pinwheel::lua
