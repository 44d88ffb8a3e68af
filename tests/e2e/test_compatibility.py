"""What was made with format 1 still works, and what is from a newer format is refused and left alone.

Nothing in tests/compatibility is ever changed to make these pass. test_library.py builds the C++ program there.
"""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from PIL import Image

from command_line import ROOT, ProjectTest, contents, pinwheel, report
from editor_window import PATIENCE_SECONDS, Display
from public_names import public_names

FROZEN = ROOT / "tests/compatibility/format-1"
PROJECTS = sorted((FROZEN / "projects").iterdir())


class FormatOneTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.frozen = Path(shutil.copytree(FROZEN, self.scratch / "frozen"))
        self.game = self.frozen / "projects/every-asset"

    def play(self) -> "subprocess.CompletedProcess[str]":
        display = Display()
        self.addCleanup(display.close)
        return subprocess.run([os.environ["PINWHEEL"], "play", self.game], capture_output=True, encoding="utf-8",
                              env={"DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
                              timeout=PATIENCE_SECONDS)

    def test_each_project_opens_whole_saves_the_same_bytes_and_replays_to_its_hashes(self) -> None:
        self.assertEqual(len(PROJECTS), 6)
        for project in PROJECTS:
            with self.subTest(project.name):
                copy = self.frozen / "projects" / project.name
                self.assertEqual(report("check", copy), {"errors": [], "warnings": []})
                self.assertEqual(pinwheel("fmt", copy).stdout, "")
                tested = pinwheel("test", copy)
                self.assertEqual((tested.returncode, tested.stderr), (0, ""))

    @unittest.skipUnless("PINWHEEL_WEB" in os.environ, "there is no WebAssembly build")
    def test_and_so_it_does_as_webassembly(self) -> None:
        for project in PROJECTS:
            tested = subprocess.run(["node", os.environ["PINWHEEL_WEB"], "test", project], capture_output=True,
                                    text=True)
            self.assertEqual((tested.returncode, tested.stderr), (0, ""), project)

    def test_one_of_them_uses_every_type_of_format_1_and_is_drawn_and_heard(self) -> None:
        files = {path.name: text for path, text in contents(self.game).items()}
        for line in (FROZEN / "names.txt").read_text("utf-8").splitlines():
            if line.startswith("type "):
                kind = line.split()[1].split("/")[-1]
                ending = {"project": "project.json", "script": ".lua", "font": ".ttf", "model": ".glb"}.get(kind)
                self.assertTrue(any(name.endswith(ending) if ending else f'"type": "{kind}"'.encode() in text
                                    for name, text in files.items()), kind)
        for tape in ("input", "space"):
            shot, mix = self.scratch / "shot.png", self.scratch / "mix.wav"
            run = report("run", self.game, "--tape", f"tests/{tape}.tape.json", "--shot", shot, "--audio", mix)
            self.assertEqual(run["errors"], [])
            with Image.open(shot) as picture:
                self.assertGreater(len(set(picture.getdata())), 100)
            self.assertEqual(any(mix.read_bytes()[44:]), tape == "input")

    def test_what_was_imported_is_known_again(self) -> None:
        before = contents(self.game)
        self.assertEqual(pinwheel("import", self.frozen / "sources/level.tmx", "--into", self.game).returncode, 0)
        self.assertEqual(contents(self.game), before)

    def test_a_saved_game_is_read_with_its_objects(self) -> None:
        (self.game / ".pinwheel").mkdir()
        shutil.copy(FROZEN / "saved-game.json", self.game / ".pinwheel")
        self.assertEqual(self.play().stdout, "2\tZoë\ttrue\ttwo\t#ff8800\t2.5\t-33\n")

    def test_no_public_name_has_gone_or_changed_its_default(self) -> None:
        promised = set((FROZEN / "names.txt").read_text("utf-8").splitlines())
        self.assertEqual(sorted(promised - set(public_names())), [])

    def test_a_newer_project_is_refused_by_every_command(self) -> None:
        (self.game / "project.json").write_text('{"format": 2, "start": {"scene": "main"}}')
        before = contents(self.game)
        edit = {"jsonrpc": "2.0", "id": 2, "method": "tools/call",
                "params": {"name": "edit", "arguments": {"edits": [{"path": "a.lua", "text": ""}]}}}
        hello = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18"}}
        runs = [pinwheel(*command) for command in (
            ["check", self.game], ["run", self.game], ["run", self.game / "main.scene.json"], ["test", self.game],
            ["fmt", self.game], ["play", self.game], ["import", self.frozen / "sources/level.tmx", "--into", self.game],
            ["export", self.game, "--target", "linux", "--out", self.scratch / "out"])]
        self.assertEqual([run.returncode for run in runs], [1] * len(runs))
        runs.append(subprocess.run([os.environ["PINWHEEL"], "mcp", self.game], capture_output=True, text=True,
                                   input=f"{json.dumps(hello)}\n{json.dumps(edit)}\n"))
        for run in runs:
            self.assertIn("the project has format 2, and this Pinwheel reads up to 1", run.stdout + run.stderr,
                          run.args)
        self.assertEqual(contents(self.game), before)

    def test_so_is_a_newer_asset_or_tape(self) -> None:
        for name in ("main.scene.json", "tests/a.tape.json"):
            path = self.write(name, '{"format": 2, "objects": 7}')
            self.assertIn(f"{name}:1: the file has format 2", pinwheel("fmt", self.project).stderr)
            self.assertEqual(path.read_text(), '{"format": 2, "objects": 7}')
        self.assertEqual(len(report("check", self.project)["errors"]), 2)
