#include "base/hash.h"
#include "editor/editor_rig.h"
#include "model/files/load.h"
#include "player/diagnose.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace pinwheel {
namespace {

template <typename Choices>
auto any_of(const Choices& choices, Random& random) {
    return choices[random.below(choices.size())];
}

Vec2 any_widget(EditorRig& rig, Random& random) {
    // These lead out of the project. Nothing is under the window's corner.
    constexpr std::array exits = {"Toolbar/Project", "Palette/Quit", "Palette/Close project", "Palette/New project…",
                                  "Dialog/Move to trash"};
    const std::vector<NamedWidget>& widgets = rig.editor().gui().record().widgets;
    // Popups are drawn last, and would seldom be hit among all the rest.
    const std::size_t count = random.below(4) == 0 ? std::min<std::size_t>(widgets.size(), 12) : widgets.size();
    const NamedWidget& widget = widgets[widgets.size() - 1 - random.below(count)];
    return std::ranges::count(exits, widget.path) > 0 ? Vec2() : widget.rect.center();
}

void act_at_random(EditorRig& rig, Random& random) {
    constexpr std::array keys = {"Delete", "Escape", "Enter", "Tab",       "KeyF",
                                 "F2",     "F9",     "F10",   "ArrowDown", "ArrowLeft"};
    constexpr std::array shortcuts = {"KeyZ",   "KeyY",   "KeyA",   "KeyB",   "KeyC",   "KeyV",
                                      "KeyX",   "KeyD",   "KeyG",   "Enter",  "Digit1", "Digit1",
                                      "Digit3", "Digit4", "Digit5", "Digit6", "Digit7"};
    constexpr std::array words = {"7", "-1e308", "%n##", "a/b", "name"};
    const Vec2 point = any_widget(rig, random);
    switch (random.below(14)) {
    case 0: rig.press(any_of(keys, random)); break;
    case 1:
    case 2: rig.press(any_of(shortcuts, random), {.shift = random.below(8) == 0, .control = true}); break;
    case 3: rig.type(any_of(words, random)); break;
    case 4: rig.click(point, PointerButton::right); break;
    case 5: rig.double_click(point); break;
    case 6: rig.send(WheelEvent{point, {0, random.fraction() * 8 - 4}}); break;
    case 7:
    case 8: rig.drag(point, any_widget(rig, random)); break;
    default: rig.click(point); break;
    }
}

Files starting_files() {
    const Files written = project_with({
        {"main.scene.json",
         scene_with(R"({"id": "a", "type": "sprite", "pos": [-90, 0], "props": {"texture": "run.animation.json"}},
                                          {"id": "c", "asset": "coin.container.json", "pos": [90, 0]},
                                          {"id": "w", "parent": "a", "asset": "walk.behavior.json"})")},
        {"coin.container.json",
         holding(R"({"id": "face", "type": "text"}, {"id": "edge", "parent": "face", "type": "collider"})")},
        {"run.animation.json",
         R"({"pictures": [{"id": "1", "texture": "art/hero.png#f"}, {"id": "2", "texture": "art/hero.png"}]})"},
        {"legs.statemachine.json", R"({"nodes": [{"id": "a", "type": "state", "start": true, "next": {"way1": "t"}},
            {"id": "t", "type": "transition", "in": {"condition": true}, "next": {"to": "b"}}, {"id": "b", "type": "state"}]})"},
        {"part.behavior.json",
         R"({"nodes": [{"id": "s", "type": "start", "ports": {"n": "number"}, "next": {"then": "r"}},
            {"id": "r", "type": "run_machine", "machine": "legs.statemachine.json", "next": {"then": "w"}}, {"id": "w", "type": "wait"}]})"},
        {"art/hero.png", R"({"frames": [{"id": "f", "rect": [0, 0, 4, 4]}]})"},
        {"walk.behavior.json",
         R"({"variables": [{"id": "scale", "kind": "number"}, {"id": "bag", "kind": "list", "value": [1, {"a": 2}]},
                                                 {"id": "piece", "kind": "struct", "value": {"cells": []}}],
            "nodes": [{"id": "t", "type": "on_update", "next": {"then": "m"}}, {"id": "m", "type": "move", "in": {"dx": 0.1}},
                      {"id": "go", "type": "on_start", "next": {"then": "s"}},
                      {"id": "s", "type": "spawn", "in": {"asset": "coin.container.json"}, "next": {"then": "c"}},
                      {"id": "c", "type": "run_behavior", "behavior": "part.behavior.json"}]})"},
    });
    // In canonical form, so that saving them again gives the same bytes.
    Files files = documents_of(project_of(written));
    files["art/hero.png.texture.json"] = std::exchange(files["art/hero.png"], png_of({8, 8}));
    return files;
}

class Monkey : public testing::TestWithParam<int> {};

TEST_P(Monkey, UndoingRandomUseOfTheInterfaceGivesBackTheFiles) {
    const Files files = starting_files();
    EditorRig rig(files);
    Session& session = rig.session();
    Random random{static_cast<std::uint64_t>(GetParam())};
    for (int step = 0; step < 500; ++step) {
        act_at_random(rig, random);
        ASSERT_TRUE(!rig.editor().has_quit() && rig.editor().workspace() != nullptr) << step;
        if (session.play_state() != PlayState::editing && random.below(25) == 0) {
            session.stop();
        }
    }
    session.stop();
    session.hold_editor_run();
    ASSERT_TRUE(session.save());
    EXPECT_NE(rig.project.files(), files);
    EXPECT_EQ(described(session.problems()), described(diagnose(session.project(), PictureCheck::headers)));

    while (session.history().can_undo()) {
        session.undo();
        session.settle();
    }
    ASSERT_TRUE(session.save());
    // A play that was kept as a test is no asset, and no step of the history.
    Files after = rig.project.files();
    std::erase_if(after, [](const auto& file) { return file.first.ends_with(tape_ending); });
    EXPECT_EQ(after, files);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Monkey, testing::Range(1, 7));

} // namespace
} // namespace pinwheel
