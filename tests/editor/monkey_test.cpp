#include "base/hash.h"
#include "editor/editor_rig.h"
#include "model/files/document.h"

#include <gtest/gtest.h>

#include <array>

namespace pinwheel {
namespace {

Files texts_of(const Project& project) {
    Files texts;
    for (const auto& [path, asset] : project.assets) {
        texts[path] = write_document(asset);
    }
    return texts;
}

Vec2 any_widget(EditorRig& rig, Random& random) {
    const std::vector<NamedWidget>& widgets = rig.editor().gui().record().widgets;
    const NamedWidget& widget = widgets[random.below(widgets.size())];
    // Nothing is under the window's corner, and the project's menu would end the test.
    return widget.path == "Toolbar/Project" ? Vec2() : widget.rect.center();
}

void act_at_random(EditorRig& rig, Random& random) {
    constexpr std::array keys = {"Delete", "Escape", "Enter", "Tab", "KeyF"};
    constexpr std::array shortcuts = {"KeyZ", "KeyY", "KeyA", "KeyB", "Digit1", "Digit1", "Digit3"};
    constexpr std::array words = {"7", "-1e308", "%n##", "a/b"};
    const Vec2 point = any_widget(rig, random);
    switch (random.below(10)) {
    case 0: rig.press(keys[random.below(keys.size())]); break;
    case 1: rig.press(shortcuts[random.below(shortcuts.size())], {.control = true}); break;
    case 2: rig.type(words[random.below(words.size())]); break;
    case 3: rig.click(point, PointerButton::right); break;
    case 4:
    case 5: rig.drag(point, any_widget(rig, random)); break;
    default: rig.click(point); break;
    }
}

TEST(Monkey, UndoingRandomUseOfTheInterfaceGivesBackTheProject) {
    const Files files = {
        {"main.scene.json", scene_with(R"({"id": "a", "type": "sprite", "pos": [-90, 0]},
                                          {"id": "c", "asset": "coin.container.json", "pos": [90, 0]},
                                          {"id": "w", "parent": "a", "asset": "walk.behavior.json"})")},
        {"coin.container.json", R"({"type": "container", "objects": [{"id": "face", "type": "text"}]})"},
        {"walk.behavior.json", R"({"type": "behavior", "variables": [{"id": "scale", "kind": "number"}],
                                   "nodes": [{"id": "t", "type": "on_update"}, {"id": "m", "type": "move"}]})"},
        {"hero.png", png_of({8, 8})},
    };
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        EditorRig rig(files);
        Session& session = rig.session();
        const Files before = texts_of(session.project());
        Random random{seed};
        for (int step = 0; step < 400; ++step) {
            act_at_random(rig, random);
            if (!session.can_edit() && random.below(4) == 0) {
                session.stop();
            }
        }
        session.stop();
        session.end_gesture();
        session.settle();
        EXPECT_TRUE(session.history().can_undo()) << seed;
        while (session.history().can_undo()) {
            session.undo();
            session.settle();
        }
        EXPECT_EQ(texts_of(session.project()), before) << seed;
    }
}

} // namespace
} // namespace pinwheel
