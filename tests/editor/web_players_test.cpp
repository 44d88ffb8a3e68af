#include "export/web_players.h"
#include "pack/game_pack.h"
#include "support/project_of.h"

#include <gtest/gtest.h>

namespace pinwheel {
namespace {

std::string_view player_of(const std::string& object, Files files = {}) {
    files["main.scene.json"] = holding(object);
    return web_player_for(game_files(project_of(files)));
}

TEST(WebPlayers, AGameGetsTheSmallestThatCanRunIt) {
    const std::string scripted = R"({"id": "a", "asset": "a.lua"})";
    EXPECT_EQ(player_of(R"({"id": "body", "type": "sprite"})"), "plain");
    EXPECT_EQ(player_of(R"({"id": "a", "type": "sprite"})", {{"unused.lua", "game.spawn{type = 'body'}"}}), "plain");
    EXPECT_EQ(player_of(scripted, {{"a.lua", "local body = 1 -- 'body'"}}), "scripts");
    EXPECT_EQ(player_of(scripted, {{"a.lua", "game.spawn{type = 'body'}"}}), "bodies");
    EXPECT_EQ(player_of(R"({"id":"a","type":"body"})"), "bodies");
    EXPECT_EQ(player_of(R"({"id": "a", "asset": "heavy.body.json"})", {{"heavy.body.json", "{}"}}), "bodies");
    EXPECT_EQ(player_of(R"({"id": "a", "asset": "a.container.json"})",
                        {{"a.container.json", holding(R"({"id": "a", "type": "body"})")}}),
              "bodies");
}

TEST(WebPlayers, AnySceneIn3dTakesTheWholePlayer) {
    EXPECT_EQ(player_of(R"({"id": "a", "type": "cell", "name": "3d"})"), "plain");
    EXPECT_EQ(web_player_for(game_files(project_of({{"main.scene.json", R"({"space":"3d"})"}}))), "full");
    EXPECT_EQ(web_player_for(game_files(project_of(
                  {{"main.scene.json", R"({"next": "deep.scene.json"})"}, {"deep.scene.json", R"({"space": "3d"})"}}))),
              "full");
}

TEST(WebPlayers, OnlyThatOneGoesAlong) {
    const Archive all = {{"index.html", "page"}, {"plain/player.wasm", "small"}, {"full/player.wasm", "large"}};
    EXPECT_EQ(with_one_player(all, "plain"), (Archive{{"index.html", "page"}, {"player.wasm", "small"}}));
}

} // namespace
} // namespace pinwheel
