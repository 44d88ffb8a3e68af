#include "model/edit/overrides.h"
#include "model/tiles/tile_grid.h"
#include "player/recorded.h"
#include "player/templates.h"
#include "player/timeline/claims.h"
#include "support/random_edits.h"

namespace pinwheel {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<InputEvent> random_input(Random& random) {
    constexpr std::array keys = {"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter"};
    if (random.below(6) > 0) {
        return {};
    }
    return {{.type = random.below(2) == 0 ? InputEvent::Type::key_down : InputEvent::Type::key_up,
             .key = *find_key(keys[random.below(keys.size())])}};
}

/// Moves an object, changes a running one, saves a script or graph anew, or paints tiles.
void meddle(Recorded& game, Random& random) {
    const Asset& scene = *game.project.start_scene();
    const Outline outline = outline_of(game.project, scene);
    const Placed& object = outline.objects[random.below(outline.objects.size())];
    std::vector<Asset> logic;
    for (const auto& [path, asset] : game.project.assets) {
        if (asset.is_behavior() || asset.is(TypeId::tilemap)) {
            logic.push_back(asset);
        }
    }
    Transaction transaction(game.history, "Meddle");
    const Json place = Json::array({random.below(40), random.below(40)});
    Asset changed = logic.empty() ? Asset() : logic[random.below(logic.size())];
    switch (random.below(logic.empty() ? 2 : 3)) {
    case 0: set_object_value(transaction, scene, object, *object.find("pos"), place); break;
    case 1:
        transaction.note(
            Json::object({{"id", "/" + std::to_string(random.below(60))}, {"values", Json::object({{"pos", place}})}}),
            Json::object());
        break;
    default:
        if (changed.is(TypeId::tilemap)) {
            const GridCell cell{static_cast<int>(random.below(9)), static_cast<int>(random.below(12))};
            paint_tiles(transaction, *game.project.find(changed.path),
                        {{cell, Tile(1)}, {cell + GridCell{0, 1}, Tile()}});
            break;
        }
        if (changed.is(TypeId::script)) {
            read_document(changed, changed.source + "\nfunction on_update() game.add_score(" +
                                       json_line(place.item(0)) + ") end");
        } else if (!changed.variables().empty() && changed.variables()[0].kind == Kind::number) {
            changed.records(Section::variables).find(changed.variables()[0].name)->set("value", 1 + random.below(3));
        }
        transaction.put_asset(changed);
    }
    transaction.commit();
    game.send();
}

/// After each tick and the edits that followed it.
std::vector<std::string> hashes_along(Recording& recording) {
    recording.seek(0);
    std::vector<std::string> hashes = {world_hash(recording.world())};
    while (recording.frame() < recording.length()) {
        recording.step();
        hashes.push_back(world_hash(recording.world()));
    }
    return hashes;
}

/// Plays with `interfere` now and then, and expects every way back to agree with that first run.
void expect_exact_recording(Recorded& game, std::uint64_t seed, int ticks,
                            const std::function<void(Random&)>& interfere) {
    Random random{seed};
    std::vector<std::string> hashes = {game.hash()};
    for (int replays = 0; game.recording.frame() < ticks; hashes.push_back(game.hash())) {
        game.recording.play(random_input(random));
        if (random.below(static_cast<std::size_t>(ticks) / 15) == 0 && game.recording.frame() < ticks) {
            interfere(random);
        }
        // A replay with new code is a new first run.
        if (std::exchange(replays, game.recording.replays()) != game.recording.replays()) {
            const std::string now = game.hash();
            hashes = hashes_along(game.recording);
            ASSERT_EQ(hashes.back(), now);
            hashes.pop_back();
        }
    }
    for (int round = 0; round < 12; ++round) {
        game.recording.seek(static_cast<int>(random.below(static_cast<std::size_t>(ticks))));
        for (int more = 0; more < 70 && game.recording.frame() < ticks; ++more, game.recording.step()) {
            ASSERT_EQ(game.hash(), hashes[game.recording.frame()]) << "at tick " << game.recording.frame();
        }
    }

    // As a file, for someone who has the project as it has become.
    game.recording.seek(ticks);
    Problems problems;
    const std::vector<Action> actions = actions_of(game.project);
    Tape tape = read_tape(write_tape(game.recording.tape_for(game.project), actions), "t", actions, problems);
    ASSERT_THAT(described(problems), IsEmpty());
    Replay replay(game.project, tape);
    while (!replay.is_over()) {
        replay.step();
    }
    EXPECT_EQ(replay.frame(), ticks);
    EXPECT_EQ(world_hash(replay.world()), hashes.back());
}

TEST(Recording, GoingBackInAnyExampleGivesTheHashesOfTheFirstRun) {
    for (const Template& source : templates()) {
        if (source.name != default_template) {
            SCOPED_TRACE(source.name);
            Recorded plain(preview_project(source));
            expect_exact_recording(plain, 1, 600, [](Random&) {});
            Recorded edited(preview_project(source));
            expect_exact_recording(edited, 2, 600, [&](Random& random) { meddle(edited, random); });
            EXPECT_TRUE(edited.recording.has_edits() || edited.recording.replays() > 0);
        }
    }
}

TEST(Recording, EveryKindOfEditIsOnTheTape) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Recorded game(project_for_random_edits());
        expect_exact_recording(game, seed, 150, [&](Random& random) {
            for (int count = 0; count < 6; ++count) {
                Transaction transaction(game.history, "Edit");
                edit_at_random(transaction, random);
                transaction.commit();
                game.send();
            }
        });
    }
}

std::string jumper(int height) {
    return "function on_update(self) self.owner.x = self.owner.x + 1 if input.down('jump') then self.owner.y = -" +
           std::to_string(height) + " end end";
}

class Jumper : public testing::Test {
protected:
    Recorded game{project_of(
        {{"a.lua", jumper(10)},
         {"main.scene.json",
          holding(R"({"id": "hero", "type": "sprite"}, {"id": "logic", "parent": "hero", "asset": "a.lua"})")}})};

    Jumper() {
        game.play(2);
        game.recording.play({{{.type = InputEvent::Type::key_down, .key = *find_key("Space")}}});
        game.play(197);
    }

    double y() const { return game.recording.world().get<Position>(game.recording.scene().find("hero")).y; }
};

TEST_F(Jumper, PlayingOnFromEarlierDropsTheInputAheadAndKeepsTheEdits) {
    game.save("a.lua", jumper(50));
    game.recording.seek(1);
    game.play(150);
    EXPECT_EQ(game.recording.length(), 151);
    EXPECT_EQ(y(), 0);
    game.recording.play({{{.type = InputEvent::Type::key_down, .key = *find_key("Space")}}});
    EXPECT_EQ(y(), -50);
    game.recording.seek(140);
    EXPECT_EQ(y(), 0);
}

TEST_F(Jumper, AReplayWithAChangeRunsTheSameInputToTheSameTick) {
    game.recording.seek(4);
    game.save("a.lua", jumper(50));
    EXPECT_THAT(game.recording.path_of("hero"),
                ElementsAre(Vec2(), Vec2{1, 0}, Vec2{2, 0}, Vec2{3, -10}, Vec2{4, -10}));
    game.recording.replay_with_edits();
    EXPECT_THAT(game.recording.path_of("hero"),
                ElementsAre(Vec2(), Vec2{1, 0}, Vec2{2, 0}, Vec2{3, -50}, Vec2{4, -50}));
    EXPECT_EQ(game.recording.length(), 200);
    EXPECT_FALSE(game.recording.has_edits());
}

TEST_F(Jumper, ATestExpectsWhatIsOnTheScreenAndLeavesOutAnIdlePointer) {
    game.recording.play({{{.type = InputEvent::Type::pointer, .point = {5, 5}}}});
    game.play(1);
    std::vector<Json> entries;
    for (const Claim& claim : claims_on_screen(game.recording.world(), {})) {
        entries.push_back(claim.entry);
    }
    EXPECT_EQ(write_tape(test_tape(game.recording, entries), {}), R"({
 "seed": 1,
 "frames": 202,
 "events": [
  {"f": 3, "key_down": "Space"}
 ],
 "expect": [
  {"f": 202, "state": "running", "score": 0},
  {"f": 202, "object": "hero", "x": 202, "y": -10}
 ]
}
)");
}

TEST_F(Jumper, ATapeCarriesTheGoodVersionOfAFileThatIsHeldBack) {
    ASSERT_THAT(game.save("a.lua", "x = = 1"), testing::SizeIs(1));
    const Tape tape = game.recording.tape_for(game.project);
    Replay replay(game.project, tape);
    while (!replay.is_over()) {
        replay.step();
    }
    EXPECT_EQ(world_hash(replay.world()), game.hash());
}

TEST_F(Jumper, AnEditOnATapeThatDoesNotFitIsALocatedError) {
    for (const auto& [edit, message] : std::to_array<std::pair<const char*, const char*>>({
             {R"(5)", "expected a \"note\""},
             {R"({"path": "../a.lua", "text": ""})", "expected a \"note\""},
             {R"({"path": "a.lua"})", "expected \"text\""},
             {R"({"path": "main.scene.json", "object": {}})", "needs an \"id\""},
             {R"({"path": "main.scene.json", "remove": "nobody"})", "has no object"},
             {R"({"path": "main.scene.json", "object": {"id": "hero"}})", "already has"},
             {R"({"path": "a.lua", "remove": "hero"})", "no scene or container"},
             {R"({"path": "project.json", "gone": true})", "cannot do without"},
             {R"({"path": "main.scene.json", "gone": true})", "which is gone"},
         })) {
        Problems problems;
        const Tape tape = read_tape(std::string("[\n{\"f\": 1, \"edit\": [") + edit + "]}]", "t", {}, problems);
        Replay replay(game.project, tape);
        replay.step();
        append(problems, replay.game().take_errors());
        EXPECT_THAT(described(problems), ElementsAre(testing::AllOf(testing::StartsWith("t:2: "), HasSubstr(message))));
    }
}

} // namespace
} // namespace pinwheel
