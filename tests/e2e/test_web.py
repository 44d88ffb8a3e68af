"""A play gives the same bits natively and as WebAssembly."""

import json
import os
import subprocess
import unittest
from typing import Any

from command_line import ROOT, Argument, ProjectTest, report, scene


@unittest.skipUnless("PINWHEEL_WEB" in os.environ, "there is no WebAssembly build")
class WebTest(ProjectTest):
    def run_both(self, *arguments: Argument) -> Any:
        native = report("run", *arguments)
        web = subprocess.run(["node", os.environ["PINWHEEL_WEB"], "run", *map(str, arguments), "--json"],
                             capture_output=True, check=True, timeout=300)
        self.assertEqual(json.loads(web.stdout), native, arguments)
        return native

    def test_the_examples_tapes_give_the_same_reports(self) -> None:
        tapes = sorted(ROOT.glob("examples/*/tests/*.tape.json"))
        runs = [self.run_both(tape.parents[1], "--tape", tape, "--probe", "Hero", "--every", 60) for tape in tapes]
        self.assertEqual({run["state"] for run in runs}, {"won", "lost", "running"})

    def test_crowds_in_blocks_and_in_collision_give_the_same_reports(self) -> None:
        self.run_both(ROOT / "bench/projects/logic-graph", "--frames", 120)
        self.assertGreater(self.run_both(ROOT / "bench/projects/overlap", "--frames", 30)["score"], 0)

    def test_turning_solids_and_every_function_give_the_same_reports(self) -> None:
        self.write("wander.behavior.json", {"nodes": [
            {"id": "update", "type": "on_update", "next": {"then": "turn"}},
            {"id": "dice", "type": "random", "in": {"min": -400, "max": 400}},
            {"id": "mix", "type": "expression", "in": {"a": {"from": "dice.value"}},
             "formula": "atan2(sin(a), cos(a * 3)) + pow(abs(a), 0.37) + sqrt(a) + a % 7 + round(a) / 3"},
            {"id": "turn", "type": "properties", "set": ["rotation"], "in": {"rotation": {"from": "mix.result"}},
             "next": {"then": "move"}},
            {"id": "move", "type": "move", "collide": True, "next": {"then": "log"},
             "in": {"dx": {"from": "dice.value"}, "dy": {"from": "mix.result"}, "scale": 0.1}},
            {"id": "log", "type": "log", "in": {"message": {"from": "mix.result"}}}]})
        objects: list[object] = []
        for i in range(30):
            objects.append({"id": f"c{i}", "type": "collider", "pos": [i % 6 * 50, i // 6 * 50],
                            "props": {"shape": "circle" if i % 3 == 0 else "box"}})
            objects.append({"id": f"b{i}", "parent": f"c{i}", "asset": "wander.behavior.json"})
        self.write("main.scene.json", scene(*objects))
        self.assertEqual(len(self.run_both(self.project, "--seed", 2**53 - 1)["log"]), 30 * 60)
