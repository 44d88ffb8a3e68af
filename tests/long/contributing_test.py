"""What docs/contributing.md adds, in a Pinwheel that is built with it. tests/long/contributing runs this."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from unittest import mock

from command_line import ROOT, ProjectTest, pinwheel, report, scene
from editor_window import Display, EditorWindow, wait_for
from test_contributing import listings


class ContributionTest(ProjectTest):
    @classmethod
    def setUpClass(cls) -> None:
        cls.copy = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        names = subprocess.check_output(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"],
                                        cwd=ROOT, text=True)
        for name in names.split("\0"):
            if (ROOT / name).is_file():
                (cls.copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, cls.copy / name)
        for patch in listings("diff"):
            subprocess.run(["git", "apply"], input=patch, encoding="utf-8", cwd=cls.copy, check=True)
        for script in (*listings("sh"), "tools/build release pinwheel"):
            subprocess.run(["bash", "-ec", script], cwd=cls.copy, check=True)
        cls.enterClassContext(mock.patch.dict(os.environ, PINWHEEL=str(cls.copy / "build/release/pinwheel")))

    def open_editor(self) -> EditorWindow:
        display = Display()
        self.addCleanup(display.close)
        editor = EditorWindow(display, self.scratch, str(self.project))
        self.addCleanup(editor.kill)
        return editor

    def place_bob(self, steps: int) -> None:
        self.write("main.scene.json", scene({"id": "coin", "type": "sprite"}, {
            "id": "float", "parent": "coin", "type": "bob", "props": {"height": 10, "steps": steps}}))

    def test_the_property_moves_its_parent_in_steps_and_has_a_range(self) -> None:
        self.place_bob(2)
        probes = report("run", self.project, "--probe", "coin", "--every", 1)["probes"]
        self.assertEqual({probe["pos"][1] for probe in probes}, {-10, -5, 0, 5, 10})
        self.place_bob(101)
        self.assertIn("100", str(report("check", self.project)["errors"]))

    def test_the_inspector_sets_the_property(self) -> None:
        self.place_bob(2)
        editor = self.open_editor()
        editor.click("float")
        editor.fill("Steps", "7")
        wait_for("the save", lambda: '"steps": 7' in (self.project / "main.scene.json").read_text())

    def test_the_node_runs_in_a_graph_and_in_lua(self) -> None:
        self.write("a.behavior.json", {"nodes": [
            {"id": "start", "type": "on_start", "next": {"then": "score"}},
            {"id": "words", "type": "count_words", "in": {"text": "one two  three"}},
            {"id": "score", "type": "add_score", "in": {"points": {"from": "words.count"}}}]})
        self.write("b.lua", "function on_start() print(game.count_words('a b c d')) end")
        self.write("main.scene.json", scene({"id": "a", "asset": "a.behavior.json"}, {"id": "b", "asset": "b.lua"}))
        run = report("run", self.project)
        self.assertEqual((run["score"], run["log"], run["errors"]), (3, ["4"], []))

    def test_the_reference_has_both_and_the_code_is_tested_and_formatted(self) -> None:
        self.assertIn("`steps`", pinwheel("docs", "bob").stdout)
        self.assertIn("How many words", pinwheel("docs", "game.count_words").stdout)
        subprocess.run(["build/release/tests/test_logic", "--gtest_brief"], cwd=self.copy, check=True)
        subprocess.run(["tools/format", "--check", "src", "tests/logic"], cwd=self.copy, check=True)

    def test_the_panel_adds_a_scene_and_opens_it(self) -> None:
        editor = self.open_editor()
        editor.click("Scenes/Add a scene")
        wait_for("the new file", (self.project / "level.scene.json").exists)
        self.write("main.scene.json", scene({"id": "landmark", "type": "sprite"}))
        editor.box("landmark")
        editor.click("Scenes/level")
        wait_for("the other scene", lambda: not editor.find("landmark"))
