#include "player/diagnose.h"
#include "player/reload/diagnosis.h"
#include "player/reload/live_scene.h"
#include "sim/hierarchy.h"
#include "support/random_edits.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

/// Every object in hierarchy order, with its parent, base and values.
std::string listing(const World& world, const Stage* marks = nullptr) {
    std::string text;
    each_object(world, {}, [&](Entity object) {
        text.append(outline_id(world, object)).append(" < ").append(outline_id(world, world.get<Links>(object).parent));
        text.append(" ").append(world.symbols.text(world.get<Identity>(object).asset));
        text.append(world.get<Presence>(object).active ? " on " : " off ").append(json_line(values_of(world, object)));
        text.append(marks != nullptr && marks->shows_deviation(object) ? " deviates\n" : "\n");
    });
    return text;
}

struct Followers {
    Project project = project_for_random_edits();
    History history{project};
    Stage stage{project, "main.scene.json"};
    Game game{project, 1};
    LiveScene live{game};
    Diagnosis diagnosis;

    void catch_up() {
        const std::vector<Change> changes = history.take_changes();
        const Diagnosis::News news = {{&stage, stage.follow(changes, true)}};
        live.follow(changes, stage, news.front().second);
        diagnosis.note(project, changes, news);
        diagnosis.refresh(project);
        whole += news.front().second.whole ? 1 : 0;
    }

    int whole = 0;
};

TEST(Stage, FollowingRandomEditsGivesWhatStartingAfreshDoes) {
    constexpr int seeds = 30;
    constexpr int steps = 60;
    int whole = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Random random{seed};
        Followers all;
        for (int step = 0; step < steps; ++step) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", step " << step);
            if (random.below(4) == 0) {
                random.below(3) == 0 ? all.history.redo() : all.history.undo();
            } else {
                Transaction transaction(all.history, "Edit");
                for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
                    edit_at_random(transaction, random);
                }
                transaction.commit();
            }
            all.catch_up();
            const Stage fresh(all.project, "main.scene.json");
            ASSERT_EQ(listing(all.stage.world(), &all.stage), listing(fresh.world(), &fresh));
            // A game that has not ticked has nothing of its own to keep.
            ASSERT_EQ(listing(all.game.world()), listing(fresh.world()));
            ASSERT_EQ(described(all.diagnosis.problems()), described(diagnose(all.project)));
        }
        all.game.tick();
        whole += all.whole;
    }
    // Both ways of following must have been put to the test.
    EXPECT_GT(whole, seeds);
    EXPECT_LT(whole, seeds * steps / 3);
}

TEST(Stage, AnEditLooksAtOnlyTheRecordsThatItTouches) {
    Followers all;
    const Entity before = all.stage.entity_of("c/x");
    Transaction transaction(all.history, "Edit");
    transaction.set({"main.scene.json", Section::objects, "a"}, {"pos"}, Json::array({1, 2}));
    transaction.insert("main.scene.json", Section::objects, Json::object({{"id", "new"}, {"type", "text"}}), "c");
    transaction.remove({"main.scene.json", Section::objects, "b"});
    const StageNews news = all.stage.follow(all.history.take_changes());
    EXPECT_FALSE(news.whole);
    EXPECT_EQ(news.records, (std::vector<std::string>{"b", "new", "a"}));
    EXPECT_EQ(all.stage.entity_of("c/x"), before);
}

} // namespace
} // namespace pinwheel
