#include "support/random_edits.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

const Address first_object{"main.scene.json", Section::objects, "a"};

TEST(History, RandomEditsUndoAndRedoThroughTheSameBytes) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        Project project = project_for_random_edits();
        History history(project);
        const Files original = documents_of(project);
        for (int step = 0; step < 60; ++step) {
            const Files before = documents_of(project);
            const bool keep = random.below(5) > 0;
            {
                Transaction transaction(history, "Edit");
                for (std::size_t edits = 1 + random.below(3); edits > 0; --edits) {
                    edit_at_random(transaction, random);
                }
                if (keep) {
                    transaction.commit();
                }
            }
            ASSERT_TRUE(keep || documents_of(project) == before);
        }
        std::vector<Files> states;
        while (history.can_undo()) {
            states.push_back(documents_of(project));
            history.undo();
        }
        ASSERT_GT(states.size(), 30);
        ASSERT_EQ(documents_of(project), original);
        for (; history.can_redo(); states.pop_back()) {
            history.redo();
            ASSERT_EQ(documents_of(project), states.back());
        }
    }
}

TEST(History, ADragThatEndsWhereItBeganLeavesNoStep) {
    Project project = project_for_random_edits();
    History history(project);
    Transaction drag(history, "Move");
    drag.set(first_object, {"pos"}, Json::array({5, 5}));
    drag.roll_back();
    drag.erase(first_object, {"pos"});
    EXPECT_FALSE(drag.commit());
    EXPECT_FALSE(history.can_undo());
}

TEST(History, UndoPutsTheFirstOfThreeSiblingsBackInItsPlace) {
    Project project = project_of({{"main.scene.json", holding(R"({"id": "top", "type": "group"},
        {"id": "c", "parent": "top", "type": "sprite"}, {"id": "a", "parent": "top", "type": "text"},
        {"id": "b", "parent": "top", "type": "shape"})")}});
    const Files before = documents_of(project);
    History history(project);
    Transaction transaction(history, "Delete");
    transaction.remove({"main.scene.json", Section::objects, "c"});
    transaction.commit();
    EXPECT_NE(documents_of(project), before);
    history.undo();
    EXPECT_EQ(documents_of(project), before);
}

TEST(History, ANewEditEndsRedo) {
    Project project = project_for_random_edits();
    History history(project);
    for (const int turn : {10, 20}) {
        history.undo();
        Transaction transaction(history, "Turn");
        transaction.set(first_object, {"rot"}, turn);
        transaction.commit();
    }
    EXPECT_FALSE(history.can_redo());
    EXPECT_EQ(history.undo_label(), "Turn");
}

TEST(History, TouchingADamagedAssetRefusesTheWholeTransaction) {
    Project project = project_for_random_edits();
    const Files before = documents_of(project);
    History history(project);
    Transaction transaction(history, "Edit");
    transaction.set(first_object, {"rot"}, 10);
    transaction.set({"broken.scene.json"}, {"background"}, "#000000");
    EXPECT_EQ(transaction.commit()->file, "broken.scene.json");
    EXPECT_EQ(documents_of(project), before);
}

TEST(Records, AnUnusedIdIsTheNextNumber) {
    Records records;
    for (int i = 1; i <= 20; ++i) {
        const std::string id = records.unused_id("coin");
        EXPECT_EQ(id, i == 1 ? "coin" : "coin" + std::to_string(i));
        records.insert(Json::object({{"id", id}}));
    }
}

} // namespace
} // namespace pinwheel
