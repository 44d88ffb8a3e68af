"""The report and the pictures of `run`."""

import json
import wave

from PIL import Image

from command_line import ProjectTest, pinwheel, report, scene

RED = (255, 0, 0, 255)
HERO: dict[str, object] = {
    "id": "hero", "name": "Hero", "type": "sprite", "tags": ["player"],
    "props": {"width": 8, "height": 8, "color": "#ff0000", "velocity": [120, 0]}}


class ReportTest(ProjectTest):
    def test_probes_come_after_every_nth_tick_and_the_last(self) -> None:
        self.write("main.scene.json", scene({"id": "top", "type": "group", "pos": [0, 5]}, {**HERO, "parent": "top"}))
        run = report("run", self.project, "--probe", "player", "--every", 25)
        self.assertEqual([probe["f"] for probe in run["probes"]], [25, 50, 60])
        self.assertEqual(run["probes"][-1], {
            "f": 60, "name": "Hero", "pos": [120, 0, 0], "world": [120, 5, 0], "rot": 0, "scale": [1, 1],
            "vel": [120, 0, 0], "on_floor": False,
            "props": {"enabled": True, "velocity": [120, 0, 0], "width": 8, "height": 8, "color": "#ff0000",
                      "texture": "", "flip_x": False, "flip_y": False, "blend": "normal", "billboard": True}})
        self.assertEqual((run["frames"], run["state"], run["score"], run["errors"]), (60, "running", 0, []))
        self.assertRegex(run["hash"], "^[0-9a-f]{16}$")
        self.assertEqual(report("run", self.project, "--probe", "Hero", "--frames", 0)["probes"][0]["pos"], [0, 0, 0])

    def test_the_report_follows_the_seed_and_nothing_else(self) -> None:
        self.write("dice.behavior.json", {"nodes": [
            {"id": "start", "type": "on_start", "next": {"then": "log"}}, {"id": "dice", "type": "random"},
            {"id": "log", "type": "log", "in": {"message": {"from": "dice.value"}}}]})
        self.write("main.scene.json", scene({"id": "dice", "asset": "dice.behavior.json"}))
        tape = self.write("seven.json", {"seed": 7, "frames": 60})
        seven = report("run", self.project, "--seed", 7)
        self.assertEqual(report("run", self.project, "--tape", tape), seven)
        self.assertNotEqual(report("run", self.project, "--tape", tape, "--seed", 8)["log"], seven["log"])
        self.assertEqual(set(report("run", self.project, "--timing")["timing"]), {"load_ms", "tick_ms"})

    def test_an_endless_graph_is_stopped_with_its_node_and_the_run_goes_on(self) -> None:
        self.write("a.behavior.json", {"nodes": [
            {"id": "update", "type": "on_update", "next": {"then": "round"}},
            {"id": "round", "type": "add_score", "next": {"then": "round"}}]})
        self.write("main.scene.json", scene({"id": "a", "asset": "a.behavior.json"}))
        result = pinwheel("run", self.project, "--json")
        run = json.loads(result.stdout)
        self.assertEqual((result.returncode, run["frames"]), (1, 60))
        self.assertEqual([(error["file"], error["node"]) for error in run["errors"]], [("a.behavior.json", "round")])

    def test_a_lone_scene_with_no_camera_runs_with_a_warning(self) -> None:
        path = self.scratch / "lone.scene.json"
        path.write_text(json.dumps({"type": "scene", "objects": [HERO]}))
        run = report("run", path, "--shot", self.scratch / "shot.png")
        self.assertEqual((run["errors"], [warning["file"] for warning in run["warnings"]]), ([], [path.name]))
        with Image.open(self.scratch / "shot.png") as shot:
            self.assertEqual((shot.size, shot.getpixel((320 + 120, 180))), ((640, 360), RED))


class MediaTest(ProjectTest):
    def shot(self, *arguments: str) -> Image.Image:
        result = pinwheel("run", *arguments, "--shot", self.scratch / "shot.png")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        with Image.open(self.scratch / "shot.png") as picture:
            return picture.convert("RGBA")

    def test_a_shot_has_the_cameras_size_or_is_letterboxed(self) -> None:
        self.write("main.scene.json", scene(HERO, background="#203040"))
        shot = self.shot(str(self.project), "--frames", "5")
        self.assertEqual(shot.size, (64, 36))
        self.assertEqual([x for x in range(64) if shot.getpixel((x, 18)) == RED], list(range(38, 46)))
        shot = self.shot(str(self.project), "--frames", "0", "--size", "128x128")
        self.assertEqual([shot.getpixel((64, y)) for y in (27, 28, 64)], [(0, 0, 0, 255), (32, 48, 64, 255), RED])

    def test_a_lone_picture_is_drawn_one_to_one_on_nothing(self) -> None:
        picture = Image.new("RGBA", (7, 5))
        picture.putdata([(i * 7, 255 - i, i % 2 * 255, 255) if i % 3 else (0, 0, 0, 0) for i in range(35)])
        picture.save(self.scratch / "odd.png")
        self.assertEqual(self.shot(str(self.scratch / "odd.png")).tobytes(), picture.tobytes())

    def test_the_mix_is_as_long_as_the_run(self) -> None:
        pinwheel("run", self.project, "--frames", 30, "--audio", self.scratch / "mix.wav")
        with wave.open(str(self.scratch / "mix.wav")) as mix:
            self.assertEqual(mix.getparams()[:4], (2, 2, 48000, 24000))

    def test_a_picture_that_cannot_be_written_is_an_error(self) -> None:
        result = pinwheel("run", self.project, "--sheet", self.scratch / "nowhere" / "sheet.png")
        self.assertEqual(result.returncode, 1)
        self.assertIn("sheet.png: cannot write the file", result.stderr)
