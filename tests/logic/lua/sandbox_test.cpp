#include "logic/lua/scripted.h"

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Sandbox, HasNoWayOut) {
    EXPECT_EQ(
        started("print(io, os, debug, package, load, loadfile, dofile, string.dump, ('').dump, getmetatable(hero))"),
        "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tobject");
    EXPECT_THAT(started("io.open('x')"), HasSubstr("scripts have no io"));
    for (const char* name : {"io", "../a", "/etc/passwd", "project.json"}) {
        EXPECT_THAT(started(std::string("require('") + name + "') print('reached')"), StartsWith("a.lua:1: ")) << name;
    }
    EXPECT_THAT(faults_in({{"a.lua", "\x1bLua"}}), testing::ElementsAre(HasSubstr("compiled Lua")));
}

/// The fault stands on line 2, and another script must go on.
void expect_stop(const std::string& code, const std::string& message) {
    EXPECT_THAT(
        outcome_of("function on_update(self)\n" + code + "\nprint('went on') end", 2,
                   {{"b.lua", "function on_update() local t = {} for i = 1, 1e5 do t[i] = i end print(#t) end"}},
                   R"({"id": "b", "asset": "b.lua"})"),
        testing::AllOf(StartsWith("100000 100000 a.lua:2: "), HasSubstr(message)))
        << code;
}

TEST(Sandbox, StopsEveryKindOfEndlessWork) {
    for (const char* code : {
             "while true do end",
             "::again:: goto again",
             "repeat until false",
             "for i = 1, math.huge do end",
             "for _ in function() return 1 end do end",
             "local function f() return f() end f()",
             "while true do pcall(function() while true do end end) end",
             "pcall(function() while true do end end)",
             "xpcall(error, function() while true do end end)",
             "while true do pcall(error) end",
             "coroutine.resume(coroutine.create(function() while true do end end))",
             "local f = coroutine.wrap(function() while true do coroutine.yield() end end) while true do f() end",
             "do local x <close> = setmetatable({}, {__close = function() while true do end end}) end",
             "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')",
             "string.gsub(('a'):rep(1e5), '.-b', '')",
             "string.find(('a'):rep(1e7), ('a'):rep(1e5) .. 'b', 1, true)",
             "string.rep('', math.maxinteger)",
             "while true do game.spawn{name = 'q'}:destroy() game.find('q') end",
             ("for i = 1, 1000 do game.spawn{collider = true} end local o = game.spawn{collider = true} while true do "
              "o:move(0.001, 0, {collide = true}) end"),
             "table.move({}, 1, math.maxinteger - 1, 2)",
             "local s = ('a'):rep(1e6) while true do s = s:upper() end",
             "local a, b = ('a'):rep(1e6), ('a'):rep(1e6) while a == b do end",
             "local t = {} for i = 1, 1e5 do t[i] = 1 end for i = 1, 1e5 do t[i] = nil end while true do next(t) end",
         }) {
        expect_stop(code, "too many steps");
    }
}

TEST(Sandbox, StopsRunawayRecursion) {
    expect_stop("local function f() return 1 + f() end f()", "stack overflow");
    expect_stop("local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) print(t.x)",
                "stack overflow");
    expect_stop("local function f() coroutine.wrap(f)() end f()", "stack overflow");
    expect_stop("local t = {} t.children = {t} game.spawn(t)", "nested");
}

TEST(Sandbox, StopsRunawayMemoryAndGivesItBack) {
    for (const char* code :
         {"big = {} while true do big[#big + 1] = ('x'):rep(1e4) .. #big end",
          "local s = 'x' while true do s = s .. s end", "self.big = {} for i = 1, 1e9 do self.big[i] = i end",
          "pcall(string.rep, 'x', 1 << 30)"}) {
        expect_stop(code, "out of memory");
    }
}

TEST(Sandbox, LeavesRoomForHeavyWork) {
    EXPECT_EQ(started("local sum = 0 for i = 1, 1e7 do sum = sum + i % 3 end print(sum)"), "10000000");
    EXPECT_EQ(outcome_of("function on_update() for i = 1, 30 do local _ = ('x'):rep(1e6) end end", 10), "");
}

TEST(Sandbox, AnEndlessLoopLeavesTheScriptsOtherInstancesGoing) {
    EXPECT_THAT(outcome_of("function on_update(self) while self.owner.name == 'Hero' do end print('fine') end", 2, {},
                           R"({"id": "two", "asset": "a.lua"})"),
                StartsWith("fine fine a.lua:1: "));
}

TEST(Sandbox, NeitherAddressesNorTheCollectorShow) {
    const auto order_with = [](const std::string& garbage) {
        return started(R"(
            local set, weak, keys = {}, setmetatable({}, {__mode = "v"}), {}
            setmetatable({}, {__gc = function() print("collected") end})
            weak[1] = {}
            for i = 1, 300 do keys[i] = i % 3 == 0 and {} or i % 3 == 1 and function() end or "k" .. i end
            for round = 1, 3000 do
              local key = math.random(#keys)
              set[keys[key]] = math.random(2) == 1 and key or nil
              )" + garbage +
                       R"(
            end
            local order = {}
            for _, key in pairs(set) do order[#order + 1] = key end
            table.sort(order, function(a, b) return a % 5 < b % 5 end)
            print(table.concat(order, " "), keys[3], weak[1] ~= nil, collectgarbage("count"), -(0 / 0)))");
    };
    const std::string quiet = order_with("");
    EXPECT_THAT(quiet, testing::EndsWith("true\t0\tnan"));
    EXPECT_EQ(order_with("local _ = ('x'):rep(900)"), quiet);
}

} // namespace
} // namespace pinwheel
