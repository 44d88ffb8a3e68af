#include "editor_rig.h"

#include <gmock/gmock.h>

namespace pinwheel {
namespace {

using testing::HasSubstr;
using testing::Not;

class Values : public testing::Test, public EditorRig {
protected:
    Values()
        : EditorRig({
              {"hero.png", png_of({8, 8})},
              {"game.behavior.json", R"({"variables": [{"id": "bag", "kind": "list", "value": [1, "two"]},
                  {"id": "piece", "kind": "struct", "value": {"x": 1, "cells": [5]}}],
                  "nodes": [{"id": "put", "type": "variables", "set": ["bag"]}]})"},
              {"box.container.json", holding(R"({"id": "inner", "asset": "game.behavior.json"})")},
              {"main.scene.json",
               scene_with(R"({"id": "one", "asset": "game.behavior.json", "props": {"piece": {"x": 7}}},
                  {"id": "box", "asset": "box.container.json", "edits": {"inner": {"props": {"piece": {"x": 9}}}}})")},
          }) {}

    std::string declared(std::string_view name) {
        return json_line(
            find_property(session().project().find("game.behavior.json")->variables(), name)->default_value());
    }

    void open_default() {
        click("Assets/game.behavior.json");
        click(scrolled_to("bag/Default"));
    }
};

TEST_F(Values, AVariableCanBeOfEveryKindThatHasOne) {
    click("Assets/game.behavior.json");
    for (const KindInfo& kind : kinds()) {
        if (kind.for_variables) {
            choose("Variables/bag/Kind", "bag/" + std::string(kind.title));
            EXPECT_EQ(session().project().find("game.behavior.json")->variables().front().kind, kind.kind);
            EXPECT_EQ(session().problems(), Problems());
        }
    }
}

TEST_F(Values, ItemsAreAddedRetypedMovedAndRemovedOneStepEach) {
    open_default();
    EXPECT_EQ(session().tab(), Tab::list);
    choose("Add item", "Tabs/Colour");
    fill("Item 2/Value", "#ff0000");
    choose("Add item", "Tabs/Asset");
    choose("Item 3/Value", "Item 3/hero");
    choose("Item 0/Kind", "Item 0/Text");
    click("Item 0/Move down");
    EXPECT_EQ(declared("bag"), R"(["two", "1", {"$color": "#ff0000"}, {"$asset": "hero.png"}])");
    click("Item 1/Duplicate");
    click("Item 0/Remove");
    EXPECT_THAT(declared("bag"), HasSubstr(R"(["1", "1", {)"));
    expect_steps(8);
}

TEST_F(Values, AStructItemHasAShapeOfItsOwnWithNoListInIt) {
    open_default();
    choose("Add item", "Tabs/Struct");
    click("Item 2/Add field");
    EXPECT_FALSE(shows("Item 2/List"));
    click("Item 2/Number");
    fill("Item 2/field/Name", "hits");
    fill("Item 2/hits/Value", "4");
    choose("Add item", "Tabs/Struct");
    choose("Item 3/hits/Kind", "hits/Text");
    EXPECT_EQ(declared("bag"), R"([1, "two", {"hits": 4}, {"hits": "4"}])");
    fill("Item 2/hits/Name", "$color");
    EXPECT_THAT(console_text(), HasSubstr("cannot name a field"));
    click("Item 3/hits/Remove");
    EXPECT_EQ(declared("bag"), R"([1, "two", {"hits": 4}, {}])");
}

TEST_F(Values, AListInAStructOpensOneLevelDeeperAndTakesNoStructs) {
    click("Objects/one");
    click(scrolled_to("Piece/Cells"));
    click("Add item");
    EXPECT_FALSE(shows("Tabs/Struct"));
    click("Tabs/Yes/no");
    EXPECT_EQ(value("one", "piece"), R"({"x": 7, "cells": [5, false]})");
    EXPECT_EQ(declared("piece"), R"({"x": 1, "cells": [5]})");
}

TEST_F(Values, AnObjectsListIsAnOverrideUntilItsItemsAreTheSameAgain) {
    click("Objects/one");
    click(scrolled_to("Inspector/Bag"));
    fill("Item 0/Value", "2");
    EXPECT_TRUE(shows("Bag/Reset"));
    fill("Item 0/Value", "1");
    EXPECT_FALSE(shows("Bag/Reset"));
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("bag")));
}

TEST_F(Values, AnObjectOverridesAStructsValuesButNotItsShape) {
    click("Objects/one");
    fill(scrolled_to("Piece/X"), "8");
    EXPECT_FALSE(shows("Add field"));
    EXPECT_EQ(value("one", "piece"), R"({"x": 8, "cells": [5]})");
    click("Piece/Reset");
    EXPECT_EQ(value("one", "piece"), declared("piece"));
}

TEST_F(Values, ChangesToAVariableAndItsFieldsReachEveryOverrideInOneStepEach) {
    click("Assets/game.behavior.json");
    fill(scrolled_to("piece/x/Name"), "column");
    fill(scrolled_to("piece/Name"), "block");
    EXPECT_EQ(value("one", "block") + value("box/inner", "block"), R"({"column": 7}{"column": 9})");
    choose(scrolled_to("block/Add field"), "block/Colour");
    click(scrolled_to("block/column/Remove"));
    EXPECT_EQ(declared("block"), R"({"cells": [5], "field": {"$color": "#ffffff"}})");
    EXPECT_THAT(document("main.scene.json"), Not(HasSubstr("column")));
    EXPECT_EQ(session().problems(), Problems());
    expect_steps(4);
}

TEST_F(Values, ANodesUnlinkedListIsEditedInTheSameTab) {
    double_click("Assets/game.behavior.json");
    click("put/value/bag");
    choose("Add item", "Tabs/Number");
    EXPECT_THAT(document("game.behavior.json"), HasSubstr(R"("in": {"bag": [0]})"));
}

TEST_F(Values, TheListOfARunningObjectIsEditedToo) {
    click("Play");
    click("Objects/one");
    click(scrolled_to("Inspector/Bag"));
    click("Item 0/Remove");
    EXPECT_EQ(value("one", "bag"), R"(["two"])");
    click("Stop");
    EXPECT_TRUE(shows("2 items"));
}

} // namespace
} // namespace pinwheel
