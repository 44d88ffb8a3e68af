// Times a tile map of 1,000 by 1,000 cells beside one that only fills the view. Prints milliseconds as JSON.

#include "base/hash.h"
#include "player/game.h"
#include "timed_editor.h"

namespace pinwheel {
namespace {

/// No two neighbours need be alike, which is the most that a file can ask.
std::string map_text(int columns, int rows) {
    Random random{1};
    std::string text = R"({"tilesets": ["a.tileset.json"], "rows": [)";
    for (int row = 0; row < rows; ++row) {
        text += fmt::format(R"({{"id": "{}", "cells": "0)", row);
        for (int column = 1; column < columns; ++column) {
            text += fmt::format(" {}", static_cast<int>(random.fraction() * 64));
        }
        text += "\"},\n";
    }
    return text + "]}";
}

constexpr const char* scene = R"({"objects": [{"id": "camera", "type": "camera", "pos": [320, 180]},
    {"id": "map", "asset": "a.tilemap.json"}, {"id": "hero", "type": "sprite", "pos": [100, -16]},
    {"id": "box", "parent": "hero", "type": "collider"}, {"id": "legs", "parent": "hero", "type": "platformer"}]})";

void measure_map(const std::string& folder, const std::string& name, int columns, int rows, Json& figures) {
    PINWHEEL_ASSERT(write_file(join_path(folder, "a.tilemap.json"), map_text(columns, rows)));
    TimedEditor editor;
    figures.set(name + "_open", median_ms(1, [&](int) { editor.open(folder); }));
    Workbench& bench = editor.bench();

    Game game(bench.session.project(), 1);
    TextureStore textures;
    WorldPainter painter(textures);
    DrawList list;
    figures.set(name + "_play", median_ms(1001, [&](int) {
                    game.tick({});
                    painter.paint_game(game.world(), list, {640, 360});
                }));

    bench.scene.view.center = {320, 180};
    bench.scene.view.zoom = 1;
    bench.scene.tiles.tool = TileTool::brush;
    bench.session.select({Selection::Of::objects, "main.scene.json", {"map"}});
    const Vec2 from = bench.scene.view.to_pixel({8, 8});
    editor.send(PointerMoveEvent{from});
    editor.send(PointerButtonEvent{from, PointerButton::left, true});
    figures.set(name + "_stroke",
                median_ms(21, [&](int round) { editor.send(PointerMoveEvent{from + Vec2{16, 16} * (round + 1)}); }));
    PINWHEEL_ASSERT(bench.session.in_gesture());
    bench.session.cancel_gesture();
}

Json measure(const std::string& folder) {
    PINWHEEL_ASSERT(write_file(join_path(folder, "a.tileset.json"), "{}"));
    Json figures;
    measure_map(folder, "small", 41, 24, figures);
    measure_map(folder, "large", 1000, 1000, figures);
    return figures;
}

} // namespace
} // namespace pinwheel

int main() {
    return pinwheel::print_figures("main.scene.json", pinwheel::scene, pinwheel::measure);
}
