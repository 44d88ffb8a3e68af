"""docs/tutorial.md, followed in the real editor from the start page to an exported game."""

import json
import re
import tempfile
import unittest
import zipfile
from pathlib import Path

from command_line import report
from editor_window import Display, EditorWindow
from installed import WEB_PLAYER, installed_pinwheel
from tutorial_reader import PAGE, Reader

# Around the edge of the screen, with the bat behind.
LAP = [{"f": 1, "press": "right"}, {"f": 255, "release": "right"}, {"f": 255, "press": "up"},
       {"f": 390, "release": "up"}, {"f": 390, "press": "left"}]


@unittest.skipUnless(WEB_PLAYER.exists(), "there is no WebAssembly build")
class TutorialTest(unittest.TestCase):
    def test_its_steps_make_a_game_that_is_won_and_exported(self) -> None:
        self.enterContext(installed_pinwheel())
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        display = Display()
        self.addCleanup(display.close)
        editor = EditorWindow(display, home)
        self.addCleanup(editor.kill)

        reader = Reader(editor, home)
        self.assertCountEqual(list(reader.make_the_game()), re.findall(r"\(images/(.*?)\.png\)", PAGE))
        reader.export()
        self.assertEqual(reader.steps_left, [])
        self.assertEqual(editor.quit(), 0)
        checked = report("check", reader.project)
        self.assertEqual(checked["errors"] + checked["warnings"], [])

        [(folder, upload)] = re.findall(r"a folder `(.*?)`\. Upload the `(.*?)`", PAGE)
        site = zipfile.ZipFile(reader.project.parent / folder / upload)
        self.assertIn(f"<title>{reader.project.name}</title>", site.read("index.html").decode())
        [player] = [name for name in site.namelist() if name.endswith(".wasm")]
        self.assertEqual(site.read(player)[:4], b"\0asm")

        shipped = home / "shipped"
        zipfile.ZipFile(site.open("game.data")).extractall(shipped)
        (home / "lap.tape.json").write_text(json.dumps(LAP))
        lap = report("run", shipped, "--tape", home / "lap.tape.json", "--frames", 900, "--probe", "HUD top")
        self.assertEqual((lap["state"], lap["score"], lap["errors"]), ("won", 3, []))
        self.assertEqual(lap["probes"][0]["props"]["text"], str(lap["frames"] // 60))
        self.assertEqual(report("run", shipped, "--frames", 900)["state"], "lost")
