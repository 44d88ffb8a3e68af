// A Lua state that can do no harm: it has a budget, a limit on memory, and no way out. cmake/libraries/lua.cmake is the
// other half.
#pragma once

#include "base/arena.h"
#include "base/result.h"

#include <lauxlib.h>
#include <lhost.h>
#include <lua.h>

#include <span>

namespace pinwheel::lua {

/// For each script. A step is about one instruction, and none takes much more than five nanoseconds.
constexpr std::int64_t max_steps_a_tick = 100'000'000;
/// For all scripts together.
constexpr std::size_t max_memory = std::size_t{128} << 20;

/// Outside `resume` no limit applies and nothing catches an error, so only raw access is safe there.
class Sandbox : public lua_Host {
public:
    struct Image {
        Arena::Image heap;
        lua_State* state = nullptr;
    };

    struct Outcome {
        bool has_yielded = false;
        /// No `pcall` catches the end of the budget or of memory. The file is empty if no script's line is at fault.
        std::optional<Problem> error{};
        bool is_out_of_memory = false;
    };

    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* state);

    /// Null while it is closed.
    lua_State* state() const { return state_; }
    /// Starts afresh, with nothing in it.
    lua_State* open();
    /// Adds the safe part of Lua's own libraries as globals.
    void open_libraries();
    void close();

    Image image() const { return {arena_.image(), state_}; }
    void restore(const Image& image);
    std::size_t memory_held() const { return arena_.held(); }

    /// Starts or goes on with a coroutine, and takes its work from `budget`.
    Outcome resume(lua_State* thread, int arguments, std::int64_t& budget);

private:
    static void* allocate(void* host, void* block, std::size_t old_size, std::size_t new_size);
    static void note_stop(lua_State* thread);

    Arena arena_;
    lua_State* state_ = nullptr;
    bool is_running_ = false;
    /// Whether the last request for memory was refused.
    bool is_short_ = false;
    Outcome stop_;
};

/// Pushes the script as a function, or returns its syntax error and pushes nothing.
std::optional<Problem> compile(lua_State* state, const std::string& path, std::string_view source);

/// The innermost line of a script that `thread` is in.
Problem located(lua_State* thread, std::string message);

/// Raises an error at the script's line that is running.
[[noreturn]] void fail(lua_State* state, const std::string& message);

/// Of a string or a number; else empty.
std::string_view text_at(lua_State* state, int index);
void push_text(lua_State* state, std::string_view text);

} // namespace pinwheel::lua
