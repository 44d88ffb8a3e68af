#include "logic/lua/sandbox.h"

#include "base/text.h"
#include "base/trig.h"

#include <fmt/core.h>
#include <lualib.h>

#include <charconv>
#include <cmath>

namespace pinwheel::lua {
namespace {

/// Takes `FILE:LINE: ` off the front of the message. One that has passed through coroutines has several, and the last
/// is where it began.
void take_place(Problem& problem) {
    for (;;) {
        const std::string& text = problem.message;
        const std::size_t ending = lower_case(text).find(".lua:");
        const std::size_t digits = ending == std::string::npos ? text.size() : ending + 5;
        int line = 0;
        const char* end = std::from_chars(text.data() + digits, text.data() + text.size(), line).ptr;
        if (line <= 0 || !std::string_view(end).starts_with(": ") || text.find_first_of(":\n") < ending) {
            return;
        }
        problem = {text.substr(end + 2 - text.data()), text.substr(0, digits - 1), line};
    }
}

Problem error_of(lua_State* thread) {
    constexpr std::size_t longest = 2000;
    Problem problem = located(thread, lua_isstring(thread, -1) != 0 ? valid_utf8(text_at(thread, -1).substr(0, longest))
                                                                    : fmt::format("the script raised a {} as an error",
                                                                                  luaL_typename(thread, -1)));
    take_place(problem);
    if (problem.message.find("stack overflow") != std::string::npos) {
        problem.message = "stack overflow: calls are nested too deep; does a function call itself without end?";
    }
    return problem;
}

template <double (*Function)(double)>
int of_one_number(lua_State* state) {
    lua_pushnumber(state, Function(luaL_checknumber(state, 1)));
    return 1;
}

int arc_tangent(lua_State* state) {
    lua_pushnumber(state, trig::atan2(luaL_checknumber(state, 1), luaL_optnumber(state, 2, 1)));
    return 1;
}

int logarithm(lua_State* state) {
    const double number = luaL_checknumber(state, 1);
    double result = trig::log(number);
    if (!lua_isnoneornil(state, 2)) {
        const double base = luaL_checknumber(state, 2);
        result /= trig::log(base);
        // The quotient misses a whole power by a hair.
        result = trig::pow(base, std::round(result)) == number ? std::round(result) : result;
    }
    lua_pushnumber(state, result);
    return 1;
}

/// When and how much the collector works differs between platforms, so a script can neither steer nor see it.
int collect_nothing(lua_State* state) {
    lua_pushinteger(state, 0);
    return 1;
}

void set_functions(lua_State* state, const char* library, std::initializer_list<luaL_Reg> functions) {
    lua_getglobal(state, library);
    for (const luaL_Reg& function : functions) {
        function.func != nullptr ? lua_pushcfunction(state, function.func) : lua_pushnil(state);
        lua_setfield(state, -2, function.name);
    }
    lua_pop(state, 1);
}

} // namespace

Sandbox::Sandbox()
    : lua_Host{.give_up = note_stop,
               .pow = trig::pow,
               .get = [](lua_Host*, Udata*, TString*, TValue*) { return false; },
               .set = [](lua_Host*, Udata*, TString*, const TValue*) { return false; }} {}

Sandbox& Sandbox::of(lua_State* state) {
    void* host = nullptr;
    lua_getallocf(state, &host);
    return *static_cast<Sandbox*>(static_cast<lua_Host*>(host));
}

void* Sandbox::allocate(void* host, void* block, std::size_t old_size, std::size_t new_size) {
    Sandbox& self = *static_cast<Sandbox*>(static_cast<lua_Host*>(host));
    old_size = block != nullptr ? old_size : 0;
    if (self.is_running_ && new_size > old_size) {
        // After a refusal Lua collects, and asks again. That must have made room for a good while, or a script close
        // to the limit would spend all its time collecting.
        const std::size_t limit = self.is_short_ ? max_memory : max_memory + max_memory / 4;
        self.is_short_ = new_size > limit || self.arena_.in_use() - old_size + new_size > limit ||
                         self.arena_.held() > 4 * max_memory;
        if (self.is_short_) {
            return nullptr;
        }
    }
    return self.arena_.resize(block, old_size, new_size);
}

void Sandbox::note_stop(lua_State* thread) {
    Sandbox& self = of(thread);
    // Lua takes any error that says "not enough memory" for one. Those are a script's own.
    if (self.stop_.error || (!self.is_short_ && self.steps >= 0)) {
        return;
    }
    self.stop_.is_out_of_memory = self.is_short_;
    self.stop_.error =
        located(thread, self.is_short_
                            ? fmt::format("out of memory: scripts may use {} MB; does something grow without end?",
                                          max_memory >> 20)
                            : "the script took too many steps in one tick, and was stopped; is there an endless loop?");
    self.steps = -1;
}

lua_State* Sandbox::open() {
    close();
    steps = max_steps_a_tick;
    return state_ = lua_newstate(allocate, static_cast<lua_Host*>(this));
}

void Sandbox::open_libraries() {
    for (const luaL_Reg library :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{"coroutine", luaopen_coroutine}, luaL_Reg{"math", luaopen_math},
          luaL_Reg{"string", luaopen_string}, luaL_Reg{"table", luaopen_table}, luaL_Reg{"utf8", luaopen_utf8}}) {
        luaL_requiref(state_, library.name, library.func, 1);
        lua_pop(state_, 1);
    }
    set_functions(state_, LUA_GNAME,
                  {{"dofile"}, {"load"}, {"loadfile"}, {"print"}, {"warn"}, {"collectgarbage", collect_nothing}});
    set_functions(state_, "string", {{"dump"}});
    set_functions(state_, "math",
                  {{"sin", of_one_number<trig::sin>},
                   {"cos", of_one_number<trig::cos>},
                   {"tan", of_one_number<trig::tan>},
                   {"asin", of_one_number<trig::asin>},
                   {"acos", of_one_number<trig::acos>},
                   {"exp", of_one_number<trig::exp>},
                   {"atan", arc_tangent},
                   {"log", logarithm},
                   {"random"},
                   {"randomseed"}});
}

void Sandbox::close() {
    // Nothing has a finaliser, so there is no more to it.
    arena_.clear();
    state_ = nullptr;
}

void Sandbox::restore(const Image& image) {
    arena_.restore(image.heap);
    state_ = image.state;
}

Sandbox::Outcome Sandbox::resume(lua_State* thread, int arguments, std::int64_t& budget) {
    steps = budget;
    is_running_ = true;
    is_short_ = false;
    int results = 0;
    const int status = lua_resume(thread, nullptr, arguments, &results);
    is_running_ = false;
    budget = std::exchange(steps, max_steps_a_tick);
    if (stop_.error) {
        return std::exchange(stop_, {});
    }
    if (status != LUA_OK && status != LUA_YIELD) {
        return {.error = error_of(thread)};
    }
    lua_pop(thread, results);
    return {.has_yielded = status == LUA_YIELD};
}

std::optional<Problem> compile(lua_State* state, const std::string& path, std::string_view source) {
    const std::string text = plain_text(source);
    if (text.starts_with(LUA_SIGNATURE[0])) {
        return Problem{"the file holds compiled Lua; only its text can be run", path, 1};
    }
    if (std::string objection = encoding_objection(source); !objection.empty()) {
        return Problem{std::move(objection), path, 1};
    }
    if (luaL_loadbufferx(state, text.data(), text.size(), ('@' + path).c_str(), "t") == LUA_OK) {
        return std::nullopt;
    }
    Problem problem{valid_utf8(text_at(state, -1)), path, 1};
    lua_pop(state, 1);
    take_place(problem);
    if (problem.message.ends_with("'<<'") && ('\n' + text).find("\n<<<<<<<") != std::string::npos) {
        problem.message = merge_conflict_objection;
    }
    return problem;
}

Problem located(lua_State* thread, std::string message) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(thread, level, &frame) != 0; ++level) {
        if (lua_getinfo(thread, "Sl", &frame) != 0 && frame.source[0] == '@') {
            return {std::move(message), frame.source + 1, std::max(frame.currentline, 1)};
        }
    }
    return {std::move(message)};
}

void fail(lua_State* state, const std::string& message) {
    // Finding what was probably meant takes a while.
    Sandbox::of(state).steps -= 4000;
    const Problem problem = located(state, message);
    push_text(state, problem.file.empty() ? message : fmt::format("{}:{}: {}", problem.file, problem.line, message));
    lua_error(state);
    std::abort();
}

std::string_view text_at(lua_State* state, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(state, index, &size);
    return {text, size};
}

void push_text(lua_State* state, std::string_view text) {
    lua_pushlstring(state, text.data(), text.size());
}

} // namespace pinwheel::lua
