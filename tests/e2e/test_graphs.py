"""Pictures of graphs, hand-written graphs with faults, and what the examples' graphs draw."""

import json

from PIL import Image, ImageChops

from command_line import ROOT, ProjectTest, pinwheel, report, scene

WALK = ROOT / "examples" / "walk"


def chain(length: int) -> dict[str, object]:
    steps = [{"id": f"n{i}", "type": "add_score", "next": {"then": f"n{i + 1}"}} for i in range(length)]
    return {"nodes": [{"id": "start", "type": "on_start", "next": {"then": "n0"}}, *steps,
                      {"id": f"n{length}", "type": "win_game"}]}


class GraphPictureTest(ProjectTest):
    def picture_of(self, graph: object) -> Image.Image:
        self.write("a.behavior.json", graph)
        pinwheel("run", self.project, "--graph", "a.behavior.json", "--shot", self.scratch / "graph.png")
        with Image.open(self.scratch / "graph.png") as picture:
            return picture.convert("RGB")

    def test_it_grows_with_the_graph_up_to_a_limit(self) -> None:
        short, long, huge = (self.picture_of(chain(length)) for length in (1, 5, 900))
        self.assertGreater(long.width, short.width * 2)
        self.assertEqual(huge.width, 4096)
        self.assertGreater(len(short.getcolors(1 << 24) or []), 50)
        self.assertIsNone(ImageChops.difference(short, self.picture_of(chain(1))).getbbox())

    def test_what_is_no_graph_is_refused(self) -> None:
        self.write("a.behavior.json", chain(1))
        for name in ["main.scene.json", "b.behavior.json"]:
            result = pinwheel("run", self.project, "--graph", name, "--shot", self.scratch / "graph.png")
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(name, result.stderr)
        self.assertFalse((self.scratch / "graph.png").exists())


class FaultyGraphTest(ProjectTest):
    def test_each_fault_is_at_its_node_and_the_rest_runs(self) -> None:
        self.write("good.behavior.json", chain(3))
        self.write("bad.behavior.json", {"nodes": [
            {"id": "unknown", "type": "for_eatch"},
            {"id": "keys", "type": "axis_input"},
            {"id": "port", "type": "wait", "in": {"second": 1}},
            {"id": "kind", "type": "count", "in": {"list": {"from": "keys.x"}}},
            {"id": "cycle", "type": "add", "in": {"a": {"from": "cycle.result"}}}]})
        self.write("main.scene.json", scene(*({"id": id, "asset": f"{id}.behavior.json"} for id in ["bad", "good"])))
        run = report("run", self.project)
        errors = {error["node"]: error["message"] for error in run["errors"]}
        self.assertEqual((run["state"], run["score"], set(errors)), ("won", 3, {"unknown", "port", "kind", "cycle"}))
        self.assertIn("for_each", errors["unknown"])
        self.assertIn("seconds", errors["port"])


class WalkTest(ProjectTest):
    def walker_at(self, action: str, tick: int) -> bytes:
        """The walker's own pixels, which is all that is drawn once the rest of the scene is taken away."""
        tape = self.write("tape.json", [{"f": 1, "press": action}] if action else [])
        run = report("run", self.project, "--tape", tape, "--frames", tick, "--shot", self.scratch / "shot.png")
        self.assertEqual(run["errors"], [])
        with Image.open(self.scratch / "shot.png") as shot:
            picture = shot.convert("RGB")
        background = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
        return picture.crop(ImageChops.difference(picture, background).getbbox()).tobytes()

    def test_the_animation_advances_in_each_direction(self) -> None:
        self.project = self.scratch / "walk"
        pinwheel("new", self.project, "--template", WALK.name)
        whole = json.loads((WALK / "main.scene.json").read_text())
        kept = [placed for placed in whole["objects"] if placed["id"] in ("camera", "walker", "walk")]
        self.write("main.scene.json", {**whole, "objects": kept})

        self.assertEqual(self.walker_at("", 4), self.walker_at("", 12))
        pictures = {(action, tick): self.walker_at(action, tick)
                    for action in ["left", "right", "up", "down"] for tick in [4, 12, 20]}
        self.assertEqual(len(set(pictures.values())), len(pictures))
        self.assertEqual(self.walker_at("right", 34), pictures["right", 4])
