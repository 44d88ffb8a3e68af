#include "base/hash.h"
#include "model/edit/object_edits.h"
#include "support/project_of.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

Project sample() {
    return project_of({
        {"main.scene.json", holding(R"({"id": "a", "type": "sprite", "props": 5}, {"id": "b", "type": "text"},
                                       {"id": "c", "asset": "pair.container.json", "extra": null})")},
        {"pair.container.json",
         holding(R"({"id": "x", "type": "sprite"}, {"id": "y", "parent": "x", "type": "camera"})")},
        {"broken.scene.json", "{"},
    });
}

const Address first_object{"main.scene.json", Section::objects, "a"};

Json random_value(Random& random, const Property& property) {
    const auto small = static_cast<int>(random.below(3));
    switch (property.kind) {
    case Kind::number: return small;
    case Kind::boolean: return small == 0;
    case Kind::vector: return Json::array({small, 1});
    case Kind::color: return small == 0 ? "#ffffff" : "#123456";
    default: return std::to_string(small);
    }
}

void edit_at_random(Transaction& transaction, Random& random) {
    const Project& project = transaction.project();
    const Asset& holder = *project.find(random.below(3) == 0 ? "pair.container.json" : "main.scene.json");
    const Outline outline = outline_of(project, holder);
    const auto any_object = [&]() -> const Placed& { return outline.objects[random.below(outline.objects.size())]; };
    const std::string spare = "spare" + std::to_string(random.below(2)) + ".sprite.json";
    switch (outline.objects.empty() ? 0 : random.below(9)) {
    case 0: add_object(transaction, holder, "New", Json::object({{"type", "sprite"}})); break;
    case 1: remove_objects(transaction, holder, std::vector{any_object().id}); break;
    case 2: (void)set_parent(transaction, holder, outline, any_object(), &any_object()); break;
    case 3: (void)place_asset(transaction, holder, *project.find("pair.container.json"), {1, 2, 3}); break;
    case 4:
        if (const Placed& object = any_object(); !object.is_content()) {
            transaction.move({holder.path, Section::objects, object.id}, any_object().id);
        }
        break;
    case 5:
        project.find(spare) != nullptr ? transaction.remove_asset(spare) : transaction.put_asset(make_asset(spare));
        break;
    default: {
        const Placed& object = any_object();
        const std::span<const Property> properties = random.below(2) == 0 ? object.properties : placement_properties();
        const Property& property = properties[random.below(properties.size())];
        set_object_value(transaction, holder, object, property, random_value(random, property));
    }
    }
}

TEST(History, RandomEditsUndoAndRedoThroughTheSameBytes) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        Project project = sample();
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
    Project project = sample();
    History history(project);
    Transaction drag(history, "Move");
    drag.set(first_object, {"pos"}, Json::array({5, 5}));
    drag.roll_back();
    drag.erase(first_object, {"pos"});
    EXPECT_FALSE(drag.commit());
    EXPECT_FALSE(history.can_undo());
}

TEST(History, ANewEditEndsRedo) {
    Project project = sample();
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
    Project project = sample();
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
