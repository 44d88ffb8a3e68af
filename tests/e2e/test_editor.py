"""The whole path of making a game, in the editor's real window."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Optional

from PIL import Image, ImageChops

from editor_window import Box, Display, EditorWindow, wait_for

# Nothing in the editor itself has this colour.
MAGENTA = (255, 0, 255)


def find_hero(editor: EditorWindow, view: str) -> Optional[Box]:
    """Where the magenta pixels are within a view."""
    picture = editor.screenshot().crop(editor.box(view))
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, MAGENTA)).convert("L")
    found = difference.point(lambda level: 255 if level == 0 else 0).getbbox()
    return Box(*found) if found else None


class EditorTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start_editor(self, display: Display) -> EditorWindow:
        editor = EditorWindow(display, self.home)
        self.addCleanup(editor.kill)
        return editor

    def add_node(self, editor: EditorWindow, title: str, across: float, down: float) -> None:
        editor.click(editor.box("Graph/Canvas").at(across, down), button=3)
        editor.box("Palette/Search")
        editor.type(title)
        editor.click(f"Palette/{title}")

    def assert_arrow_moves_hero(self, editor: EditorWindow, key: str, direction: int) -> None:
        editor.click("Toolbar/Play")
        editor.box("Playing")
        start = wait_for("the hero in the game", lambda: find_hero(editor, "Game view"))

        def moved() -> Optional[Box]:
            hero = find_hero(editor, "Game view")
            return hero if hero and abs(hero.left - start.left) > 20 else None

        editor.hold(key, True)
        end = wait_for("the hero to move", moved)
        editor.hold(key, False)
        self.assertGreater((end.left - start.left) * direction, 0)
        self.assertEqual(end.top, start.top)
        editor.click("Toolbar/Stop")

    def test_a_game_is_made_played_and_found_again(self) -> None:
        Image.new("RGB", (40, 24), MAGENTA).save(self.home / "hero.png")
        display = Display()
        self.addCleanup(display.close)
        editor = self.start_editor(display)
        editor.fill("Start/Name", "Rocket")

        editor.click("Assets/Import…")
        editor.fill("Dialog/Path", "~/hero.png")
        editor.drag("Assets/hero.png", "Scene view")
        placed = wait_for("the hero in the scene", lambda: find_hero(editor, "Scene view"))

        editor.press("ctrl+b")
        self.add_node(editor, "On update", 0.05, 0.15)
        self.add_node(editor, "Axis input", 0.05, 0.45)
        self.add_node(editor, "Move", 0.55, 0.15)
        editor.drag("on_update/exit/then", "move/entry")
        editor.drag("axis_input/out/x", "move/in/dx")
        editor.drag("axis_input/out/y", "move/in/dy")
        self.assert_arrow_moves_hero(editor, "Right", 1)

        editor.click("Tabs/Scene")
        editor.click("Objects/hero")
        wait_for("the hero back in its place", lambda: find_hero(editor, "Scene view") == placed)
        editor.drag("Scene view/hero", editor.box("Scene view").at(0.2, 0.3))
        wait_for("the hero to be dragged", lambda: find_hero(editor, "Scene view") != placed)
        editor.press("ctrl+z")
        wait_for("the drag to be undone", lambda: find_hero(editor, "Scene view") == placed)
        editor.fill("Inspector/Name", "Ship")
        self.assertEqual(editor.quit(), 0)

        project = self.home / "Pinwheel" / "Rocket"
        self.assertEqual((project / "hero.png").read_bytes(), (self.home / "hero.png").read_bytes())
        report = subprocess.run([os.environ["PINWHEEL"], "check", project, "--json"], capture_output=True, check=True)
        self.assertEqual(json.loads(report.stdout)["errors"], [])

        editor = self.start_editor(display)
        editor.click("Recent/Rocket")
        editor.click("Objects/Ship")
        wait_for("the hero where it was left", lambda: find_hero(editor, "Scene view") == placed)
        self.assert_arrow_moves_hero(editor, "Left", -1)
        self.assertEqual(editor.quit(), 0)

    def test_after_a_kill_all_but_the_last_second_is_there(self) -> None:
        display = Display()
        self.addCleanup(display.close)
        editor = self.start_editor(display)
        editor.fill("Start/Name", "Rocket")
        editor.click("Objects/Add object")
        editor.click("Objects/Sprite")
        editor.click("Inspector/Name")
        editor.type("Half typed")
        scene = self.home / "Pinwheel" / "Rocket" / "main.scene.json"
        wait_for("the save", lambda: "Half typed" in scene.read_text("utf-8"))
        editor.kill()

        editor = self.start_editor(display)
        editor.click("Recent/Rocket")
        editor.box("Objects/Half typed")
        scene.write_text(scene.read_text("utf-8").replace("Half typed", "From outside"), "utf-8")
        editor.box("Objects/From outside")

    def test_with_no_display_it_says_so_and_points_to_run(self) -> None:
        result = subprocess.run([os.environ["PINWHEEL"]], env={"HOME": str(self.home)}, capture_output=True, text=True,
                                timeout=60)
        self.assertEqual(result.returncode, 1)
        self.assertIn("pinwheel run", result.stderr)
