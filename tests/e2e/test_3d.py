"""3D games from the command line: other tools' scenes, and the manual's."""
import json
import math
import re
import shutil
import unittest
from pathlib import Path
from typing import Any

from command_line import ROOT, ProjectTest, pinwheel, report
from PIL import Image

SAMPLES = ROOT.parent / "shared/samples/scenes"


def sample(name: str) -> Path:
    return SAMPLES / name / f"{name}.scene.json"


def snippet(page: str, language: str) -> str:
    return str(re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[-1])


class Space(ProjectTest):
    def play(self, path: Path, events: list[Any], frames: int, *probes: str) -> Any:
        tape = self.scratch / "a.tape.json"
        tape.write_text(json.dumps({"frames": frames, "events": events}))
        return report("run", path, "--tape", tape, *[word for probe in probes for word in ("--probe", probe)])

    def collect_all(self, path: Path, speed: float) -> Any:
        """Walks to the nearest item, and jumps where that got it nowhere, until the game ends."""
        events: list[Any] = []
        frame, last = 1, None
        for _ in range(300):
            run = self.play(path, events, frame, "player", "item")
            if run["state"] != "running":
                return run
            here, *items = [probe["world"] for probe in run["probes"]]
            goal = min(items, key=lambda item: math.dist(item, here))
            ways = [(abs(goal[0] - here[0]), "right" if goal[0] > here[0] else "left"),
                    (abs(goal[2] - here[2]), "down" if goal[2] > here[2] else "up")]
            ways = [way for way in ways if way[0] > 0.4] or [max(ways)]
            ticks = min(max(round(min(ways)[0] * math.sqrt(len(ways)) / speed * 60), 2), 40)
            actions = [action for _, action in ways]
            if last is not None and math.dist(last, here) < 0.1:
                actions, ticks = [*actions, "jump"], 40
            events += [{"f": frame + 1, "press": action} for action in actions]
            events += [{"f": frame + ticks, "release": action} for action in actions]
            frame, last = frame + ticks, here
        self.fail("the game did not end")

    @unittest.skipUnless(SAMPLES.is_dir(), "there are no samples")
    def test_a_tape_wins_the_public_collector(self) -> None:
        run = self.collect_all(sample("toplayici"), 12)
        self.assertEqual((run["state"], run["score"], run["errors"], run["warnings"]), ("won", 300, [], []))

    @unittest.skipUnless(SAMPLES.is_dir(), "there are no samples")
    def test_a_tape_gets_through_both_public_levels_imported_or_not(self) -> None:
        imported = self.scratch / "imported"
        self.assertEqual(pinwheel("import", sample("iki_bolum"), "--into", imported).returncode, 0)
        self.assertEqual(pinwheel("fmt", imported).stdout, "")
        for path in (sample("iki_bolum"), imported):
            run = self.collect_all(path, 10)
            self.assertEqual((run["state"], run["score"], run["errors"]), ("won", 80, []))

    @unittest.skipUnless(SAMPLES.is_dir(), "there are no samples")
    def test_missing_sounds_are_warnings_and_the_rest_is_drawn(self) -> None:
        shot = self.scratch / "a.png"
        run = report("run", sample("kod_uretimi_tam"), "--shot", shot)
        self.assertEqual((run["errors"], len(run["warnings"])), ([], 4))
        with Image.open(shot) as picture:
            self.assertEqual(picture.size, (960, 560))
            red, green, blue = picture.getpixel((480, 280))[:3]
            self.assertTrue(red < green < blue, "the blue player is in the middle")

    @unittest.skipUnless(SAMPLES.is_dir(), "there are no samples")
    def test_every_public_model_is_framed_on_nothing_and_the_same_in_each_of_its_forms(self) -> None:
        shot = self.scratch / "a.png"
        for folder in sorted((SAMPLES.parent / "gltf").iterdir()):
            pictures = set()
            for model in [*folder.glob("*/*.glb"), *folder.glob("*/*.gltf")]:
                self.assertEqual(report("run", model, "--shot", shot, "--size", "96x96")["errors"], [], model)
                with Image.open(shot) as picture:
                    left, top, right, bottom = picture.getchannel("A").getbbox()
                    self.assertTrue(0 < left and 0 < top and right < 96 and bottom < 96, model)
                    self.assertGreater(max(right - left, bottom - top), 30, model)
                    pictures.add(picture.tobytes())
            self.assertEqual(len(pictures), 1, folder)

    @unittest.skipUnless(SAMPLES.is_dir(), "there are no samples")
    def test_an_entity_can_be_a_model_that_runs_while_it_moves(self) -> None:
        shutil.copytree(SAMPLES.parent / "gltf/Fox/glTF", self.scratch / "fox")
        path = self.scratch / "level.json"
        path.write_text(json.dumps({"world": {"ground": 0}, "entities": [
            {"shape": "model", "model_src": "fox/Fox.gltf", "anim_idle": 0, "anim_run": 2,
             "behaviors": [{"type": "move"}]}]}))
        for events, clip in (([], "0"), ([{"f": 1, "press": "up"}], "2")):
            run = self.play(path, events, 60, "animation")
            self.assertEqual((run["errors"], run["probes"][0]["props"]["pose"][0]), ([], clip))

    def test_the_manuals_scene_of_entities_can_be_won(self) -> None:
        path = self.scratch / "level.json"
        path.write_text(snippet("importing.md", "json"))
        run = self.play(path, [{"f": 1, "press": "up"}], 60)
        self.assertEqual((run["state"], run["score"]), ("won", 10))

    def test_the_manuals_platformer_can_be_won_and_lost(self) -> None:
        self.write("game.lua", snippet("3d.md", "lua"))
        self.write("main.scene.json", {"space": "3d", "objects": [{"id": "game", "asset": "game.lua"}]})
        jumps = [{"f": start + delay, change: "jump"} for start in (10, 62, 108, 154)
                 for delay, change in ((0, "press"), (25, "release"))]
        self.assertEqual(self.play(self.project, [{"f": 2, "press": "up"}, *jumps], 240)["state"], "won")
        self.assertEqual(self.play(self.project, [{"f": 2, "press": "left"}], 240)["state"], "lost")
