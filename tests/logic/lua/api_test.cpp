#include "logic/lua/library.h"
#include "logic/lua/scripted.h"
#include "sim/world_hash.h"

#include <fmt/core.h>

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Lua, EachInstanceHasItsVariablesAndEachScriptItsGlobals) {
    Playing playing(scripted_hero +
                        R"({"id": "other", "asset": "a.lua", "props": {"speed": 7}}, {"id": "b", "asset": "b.lua"})",
                    {{"a.lua", R"(vars = {speed = 120} shared = 0
                        function on_start(self) shared = shared + 1; self.own = shared end
                        function on_update(self, dt) self.speed = self.speed + 1; print(self.owner.name, self.speed, self.own) end)"},
                     {"b.lua", "function on_start() print(shared, vars) end"}});
    EXPECT_EQ(playing.tick(), "nil\tnil Hero\t121\t1 other\t8\t2");
    EXPECT_EQ(playing.properties("logic")["speed"], Json(121));
}

TEST(Lua, ObjectsHaveTheirPropertiesByName) {
    EXPECT_EQ(started(R"(hero.x = hero.x + 0.5; hero.width = -3; hero.color = "#FF0000"; hero.name = "Ann"
                         print(hero.x, hero.y, hero.width, hero.color, game.find("Ann") == hero, game.find("Hero")))"),
              "10.5\t20\t0\t#ff0000\ttrue\tnil");
    EXPECT_EQ(started(R"(hero.velocity = {60, 0}; hero.velocity.y = 120; hero.scale = 2; hero.pos = {x = 1, y = 2}
                         game.wait(0) print(hero.pos, hero.velocity[2], hero.scale_y, hero.tags[1], hero.parent))",
                      2),
              "[2, 4]\t120\t2\tplayer\tnil");
}

TEST(Lua, AMistakeSaysWhatWasProbablyMeant) {
    for (const auto& [code, message] : std::to_array<std::pair<const char*, const char*>>({
             {"hero.widht = 3", R"(the sprite "Hero" has no "widht"; did you mean "width"?)"},
             {"print(hero.colour)", R"(did you mean "color"?)"},
             {"hero:destory()", R"(did you mean "destroy"?)"},
             {"hero.destroy()", "a method is called with a colon"},
             {"game.fnd('x')", R"(did you mean "find"?)"},
             {"prnt(1)", R"(did you mean "print"?)"},
             {"input.down('jmup')", R"(did you mean "jump"?)"},
             {"input.down(nil)", R"("action" is nil; expected a text)"},
             {"hero.x = 'far'", R"("x" is the text "far"; expected a number)"},
             {"hero.x = 0 / 0", R"("x" is nan; expected a number)"},
             {"hero.color = 'rde'", "expected a colour"},
             {"hero.texture = 'none.png'", "none.png"},
             {"hero:move(1, 0, {colide = true})", R"(did you mean "collide"?)"},
             {"hero:is_touching(self)", "such as self.owner"},
             {"game.spawn{type = 'sprit'}", R"(did you mean "sprite"?)"},
             {"game.spawn{type = 'rigid_body'}", R"(did you mean "body"?)"},
             {"hero.position = {1, 2}", R"(did you mean "pos"?)"},
             {"game.spawn{children = {{type = 'body'}}}.mass = 3", R"(reach it through :child("body"))"},
             {"game.spawn{hieght = 3}", R"(did you mean "height"?)"},
             {"game.spawn('none.container.json')", "none.container.json"},
             {"game.hud('topleft', 'a')", R"(did you mean "top_left"?)"},
             {"hero:send('a', {print})", "it holds a function"},
             {"game:find('x')", "with a dot, not a colon"},
             {"input.key_down('w')", "KeyW"},
             {"hero:tween('pos', {1, 2}, 1)", "only a number or a colour"},
             {"hero:tween('x', 'far', 1)", R"("to" must be a number)"},
             {"error({})", "raised a table"},
         })) {
        EXPECT_THAT(started(code), testing::AllOf(testing::StartsWith("a.lua:1: "), HasSubstr(message)));
    }
    EXPECT_THAT(outcome_of("vars = {speed = 1}\nfunction on_update(self) print(self.sped * 2) end", 3),
                testing::MatchesRegex(R"(a.lua:2: [^:]*; did you mean "speed"\?)"));
}

TEST(Lua, CheckFindsSyntaxAndHandlersThatNothingCalls) {
    EXPECT_THAT(faults_in({{"a.lua", "\xef\xbb\xbf-- one\r\n-- two\r\nx = = 1"}}),
                ElementsAre("a.lua:3: unexpected symbol near '='"));
    EXPECT_THAT(faults_in({{"a.lua", "function on_updat() end\nlocal function on_start() end\nrequire 'gone'\nfunction "
                                     "on_top() end on_top()"}}),
                ElementsAre(HasSubstr(R"(a.lua:1: warning: nothing calls "on_updat"; did you mean "on_update"?)"),
                            HasSubstr("cannot be local"), HasSubstr("gone.lua")));
}

TEST(Lua, CheckKnowsTheHabitsOfOtherEngines) {
    EXPECT_THAT(faults_in({{"a.lua", "function update() end\nfunction On_Start() end\nfunction "
                                     "on_update(dt)\ngame.spwan{} end function draw() end"}}),
                ElementsAre(HasSubstr(R"(did you mean "on_update"?)"), HasSubstr(R"(did you mean "on_start"?)"),
                            HasSubstr("on_update(self, dt)"), HasSubstr(R"(did you mean "game.spawn"?)")));
}

TEST(Lua, CheckWarnsOfArgumentsThatAreIgnored) {
    EXPECT_THAT(faults_in({{"a.lua", "print(vector.length(1, math.max(2, 3), 4))"}}),
                ElementsAre("a.lua:1: warning: vector.length(x, y) is given 3 arguments, and ignores the last 1"));
    EXPECT_THAT(faults_in({{"a.lua", R"(print(vector.length(1, math.max(2, 3)), game.score(), 5)
                                        game.after(1, function() local a, b, c = 1, 2, 3 end)
                                        draw.polygon({0, 0, 9, 0, 9, 9}, "red"))"}}),
                IsEmpty());
}

TEST(Lua, AWaitHoldsInACoroutineThatTheScriptResumes) {
    EXPECT_EQ(outcome_of(R"(local co = coroutine.create(function() game.wait(1) print(game.frame()) end)
                            function on_update() coroutine.resume(co) end)",
                         70),
              "61");
}

TEST(Lua, AMessageWithNoValueHasNil) {
    EXPECT_EQ(outcome_of("game.broadcast('go') function on_message(_, name, value) print(name, value) end"), "go\tnil");
}

TEST(Lua, AnErrorIsReportedOnceAndSwitchesOnlyItsBehaviorOff) {
    Playing playing(
        scripted_hero + R"({"id": "two", "asset": "a.lua"}, {"id": "fine", "asset": "a.lua", "props": {"bad": false}})",
        {{"a.lua", "vars = {bad = true}\nfunction on_update(self)\n assert(not self.bad, 'boom') print('ok') end"}});
    EXPECT_EQ(playing.tick(2), "ok ok");
    EXPECT_THAT(playing.errors(), ElementsAre("a.lua:3: boom"));
}

TEST(Lua, ADestroyedObjectGivesAnErrorEvenWhenItsPlaceIsTaken) {
    for (const char* use : {"print(old.x)", "old.x = 1", "old:move(1, 1)", "old.velocity = {1, 1}", "pos.x = 1",
                            "old:send('a')", "game.spawn{parent = old}"}) {
        EXPECT_THAT(started(fmt::format(R"(local old = game.spawn{{}}; local pos = old.pos; old:destroy(); game.wait(0)
                                           local new = game.spawn{{}}; print(old == new, old:exists()); {})",
                                        use),
                            2),
                    testing::MatchesRegex("false\tfalse a.lua:2: .*was destroyed"));
    }
}

TEST(Lua, HandlersHearOfInputClicksAndCollisions) {
    Playing playing(
        scripted_hero + R"({"id": "dart", "type": "collider", "pos": [10, -60], "props": {"velocity": [0, 3000]}})",
        {{"a.lua", R"(for _, name in ipairs{"action_pressed", "action_released", "key_down", "key_up", "click",
                                                        "collision_enter", "collision_stay", "collision_exit"} do
                                    _G["on_" .. name] = function(self, what) print(name .. ":" .. tostring(what)) end
                                  end)"}});
    EXPECT_EQ(playing.tick(1, R"("key_down": "Space")"), "collision_enter:dart action_pressed:jump key_down:Space");
    EXPECT_EQ(playing.tick(1, R"("key_up": "Space", "click": [12, 20])"),
              "collision_stay:dart action_released:jump key_up:Space click:12");
    EXPECT_EQ(playing.tick(1, R"("click": [200, 0])"), "collision_exit:dart");
}

TEST(Lua, MovingWithSolidsStopsAtThem) {
    EXPECT_EQ(outcome_of("function on_start(self) print(self.owner:move(5, 500, {collide = true})) print(self.owner.y, "
                         "self.owner.on_floor) end",
                         1, {}, R"({"id": "floor", "type": "collider", "pos": [0, 100]})"),
              "false\ttrue 68\ttrue");
}

TEST(Lua, TimersAndWaitsCountTicks) {
    EXPECT_EQ(started(R"(game.after(0.5, function() print("after", game.frame()) end)
                         game.after(0.1, print):cancel()
                         local beat; beat = game.every(0.2, function() print("beat", game.frame()) if game.frame() > 20 then beat:cancel() end end)
                         coroutine.wrap(function() game.wait(0.1) print("own", game.frame()) end)()
                         hero.enabled = false
                         coroutine.yield() print("yield", game.frame())
                         game.wait(1) print("wait", game.frame()))",
                      100),
              "yield\t2 own\t7 beat\t13 beat\t25 after\t31 wait\t62");
    EXPECT_EQ(started("game.after(0, function() print('late') end) hero:destroy()", 3), "");
}

TEST(Lua, ATweenGoesTheWayOfAGraphs) {
    Playing playing(scripted_hero + actor("twin"),
                    {{"a.lua", "function on_start(self) self.owner.x = 0 self.owner:tween('x', 90, 0.5, nil, "
                               "function() print('done') end) end"},
                     {"a.behavior.json",
                      graph(on("start", "t") + R"({"id": "t", "type": "tween", "in": {"to": 90, "seconds": 0.5}})")}});
    for (int tick = 0; tick < 30; ++tick) {
        ASSERT_EQ(playing.tick(), "");
        ASSERT_EQ(playing.position("Hero").x, playing.position("twin").x);
    }
    EXPECT_EQ(playing.tick(), "done");
    EXPECT_EQ(playing.position("Hero").x, 90);
}

TEST(Lua, OneScriptBuildsAGameFromTablesAndClosures) {
    Playing playing(R"({"id": "game", "asset": "a.lua"})", {{"a.lua", R"(
        local hits = {}
        game.spawn{name = "Wall", pos = {100, 0}, tags = {"solid"}, width = 10, collider = true,
                   children = {{type = "text", name = "Sign", props = {text = 7}}}}
        game.spawn{name = "Ball", width = 10, collider = {shape = "circle"},
                   on_update = function(ball, dt) ball.x = ball.x + 600 * dt end,
                   on_collision_enter = function(ball, other)
                     hits[other] = true; ball.on_update = nil
                     game.hud("top", ball.name .. " hit " .. other.name .. " at " .. ball.x)
                     print(hits[game.tagged("solid")[1]], other:child("Sign").text, game.frame())
                   end})"}});
    EXPECT_EQ(playing.tick(30), "true\t7\t12");
    EXPECT_EQ(playing.properties("HUD top")["text"], Json("Ball hit Wall at 100"));
    EXPECT_THAT(playing.errors(), IsEmpty());
}

TEST(Lua, SpawnedLogicStartsInTheNextTickWithItsOptions) {
    EXPECT_EQ(
        started("game.spawn('b.lua', {parent = hero, n = 5}); game.spawn('c.container.json', {pos = {1, 2}, n = 6})", 2,
                {{"b.lua", "vars = {n = 0} function on_start(self) print(game.frame(), self.n, self.owner.y) end"},
                 {"c.container.json", holding(R"({"id": "b", "asset": "b.lua"})")}}),
        "2\t5\t20 2\t6\t2");
}

TEST(Lua, ARestartRunsTheTopLevelAfresh) {
    EXPECT_EQ(outcome_of("n = (n or 0) + 1 print(n) game.after(0, game.restart)", 3), "1 1");
}

TEST(Lua, GraphsAndScriptsShareVariablesAndMessages) {
    const std::string nodes = on("update", "set") + say("say", "<set.items", "send") + R"(
        {"id": "hero", "type": "find", "in": {"name": "Hero"}},
        {"id": "set", "type": "properties", "behavior": "a.lua", "get": ["items"], "set": ["speed"],
         "in": {"object": {"from": "hero.object"}, "speed": 9}, "next": {"then": "say"}},
        {"id": "send", "type": "send_message", "kind": "list", "in": {"object": {"from": "hero.object"}, "name": "ping", "value": [1, {"$color": "#ff0000"}]}},
        {"id": "hear", "type": "on_message", "name": "pong", "kind": "text", "next": {"then": "heard"}},)" +
                              say("heard", "<hear.value");
    Playing playing(scripted_hero + actor("other"),
                    {{"a.behavior.json", graph(nodes, R"({"id": "lives", "kind": "number", "value": 3})")},
                     {"a.lua", R"(vars = {speed = 1, items = {1}}
                        function on_start(self) table.insert(self.items, "two") end
                        function on_message(self, name, value, sender)
                          sender.lives = sender.lives - 1
                          print(name, self.speed, value[2] == color("#ff0000"), sender.name)
                          sender:send("pong", "back")
                        end)"}});
    EXPECT_EQ(playing.tick(), "[1, \"two\"] ping\t9\ttrue\tother back");
    EXPECT_EQ(playing.properties("other_logic")["lives"], Json(2));
}

TEST(Lua, AListVariableIsATableThatMayHoldAnything) {
    EXPECT_EQ(outcome_of(R"(vars = {seen = {}, grid = {{1}, {2}}}
        function on_update(self)
          table.insert(self.seen, self.owner); self.grid[2][1] = self.grid[2][1] + 1
          print(#self.seen, self.grid[2][1])
        end)",
                         2, {}, R"({"id": "two", "asset": "a.lua"})"),
              "1\t3 1\t3 2\t4 2\t4");
}

TEST(Lua, RequireRunsAProjectFileOnce) {
    const Files files = {{"lib/util.lua", "print('read') hidden = 1 return {n = 4}"},
                         {"loop.lua", "require 'a'"},
                         {"bad.lua", "\n\nerror('no')"}};
    EXPECT_EQ(started("print(require('lib.util').n, require('lib/util') == require('lib/util.lua'), hidden)", 1, files),
              "read 4\ttrue\tnil");
    EXPECT_EQ(started("require 'bad'", 1, files), "bad.lua:3: no");
    EXPECT_THAT(outcome_of("require 'loop'", 1, files), HasSubstr("loop.lua:1: a.lua is required while"));
}

TEST(Lua, AFunctionGivesTheBitsThatItsNodeDoes) {
    int compared = 0;
    for (const lua::LibraryFunction& bound : lua::library()) {
        if (bound.function == nullptr || (!bound.name.starts_with("vector.") && !bound.name.starts_with("math."))) {
            continue;
        }
        std::string inputs;
        std::string arguments;
        for (double value = -3.7; const Property& input : bound.function->inputs) {
            inputs += fmt::format(R"("{}": {},)", input.name, value += 2.3);
            arguments += fmt::format("{}{}", arguments.empty() ? "" : ", ", value);
        }
        const std::span<const Property> outputs = bound.function->outputs;
        Playing playing(
            scripted_hero + actor("twin"),
            {{"a.lua", fmt::format("function on_start(self) local r = {{{}({})}} self.owner.pos = {{r[1], r[#r]}} end",
                                   bound.name, arguments)},
             {"a.behavior.json", graph(on("start", "put") + fmt::format(R"({{"id": "it", "type": "{}", "in": {{{}}}}},
                             {{"id": "put", "type": "set_position", "in": {{"x": {{"from": "it.{}"}}, "y": {{"from": "it.{}"}}}}}})",
                                                                        bound.function->name, inputs,
                                                                        outputs.front().name, outputs.back().name))}});
        playing.tick();
        EXPECT_EQ(playing.position("Hero").x, playing.position("twin").x) << bound.name;
        EXPECT_EQ(playing.position("Hero").y, playing.position("twin").y) << bound.name;
        ++compared;
    }
    EXPECT_GE(compared, 10);
}

TEST(Lua, EveryFunctionOfTheLibraryIsThereAndSurvivesAnyArguments) {
    for (const lua::LibraryFunction& function : lua::library()) {
        const bool is_method = function.name.starts_with("object:");
        EXPECT_EQ(started(fmt::format(R"(local f = {}
            local odd = {{0, -1, 0 / 0, math.huge, math.mininteger, "", "\xff\0", true, {{}}, {{{{}}}}, function() end, self, hero, hero.pos}}
            local function try(...) coroutine.resume(coroutine.create(f), ...) end
            if f ~= print then
              for _, a in ipairs(odd) do for _, b in ipairs(odd) do try(a, b) try(hero, a, b) try(hero, "x", a, b) end end
            end
            print(type(f)))",
                                      is_method ? "hero." + function.name.substr(7) : function.name)),
                  "function")
            << function.name;
    }
}

TEST(Lua, ACheckpointHoldsClosuresAndCoroutines) {
    Playing playing(scripted_hero, {{"a.lua", R"(local pile = {}
        function on_start(self)
          while true do
            pile[#pile + 1] = ("x"):rep(math.random(2000))
            if #pile > 20 then table.remove(pile, math.random(20)) end
            self.owner.x = #table.concat(pile)
            game.wait(math.random(3) / 60)
          end
        end)"}});
    std::vector<Game::Checkpoint> checkpoints;
    for (int round = 0; round < 10; ++round) {
        checkpoints.push_back(playing.game().checkpoint());
        playing.tick(50);
    }
    const std::string hash = world_hash(playing.world());
    for (const std::size_t round : {7, 0, 9, 3}) {
        playing.game().restore(checkpoints[round]);
        playing.tick(500 - static_cast<int>(playing.world().tick));
        EXPECT_EQ(world_hash(playing.world()), hash) << round;
    }
}

} // namespace
} // namespace pinwheel
