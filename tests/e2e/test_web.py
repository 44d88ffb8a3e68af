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
                             capture_output=True, timeout=300)
        self.assertEqual(web.returncode, 1 if native["errors"] else 0, web.stderr)
        self.assertEqual(json.loads(web.stdout), native, arguments)
        return native

    def test_the_examples_tapes_give_the_same_reports(self) -> None:
        projects = [*ROOT.glob("examples/*/project.json"), *ROOT.glob("templates/*/project.json")]
        tapes = sorted(tape for project in projects for tape in project.parent.glob("tests/*.tape.json"))
        runs = [self.run_both(tape.parents[1], "--tape", tape, "--probe", "Hero", "--every", 60) for tape in tapes]
        self.assertEqual([run["errors"] for run in runs], [[]] * len(tapes))
        self.assertEqual({run["state"] for run in runs}, {"won", "lost", "running"})

    def test_crowds_give_the_same_reports_with_any_vectors_and_on_one_core_or_two(self) -> None:
        for name in ("logic-graph", "logic-mixed", "particles", "sprites"):
            self.assertEqual(self.run_both(ROOT / "bench/projects" / name, "--frames", 40)["errors"], [])

    def test_rigid_bodies_give_the_same_reports(self) -> None:
        puzzle = ROOT / "templates/physics-puzzle"
        runs = [self.run_both(puzzle, "--tape", puzzle / "tests" / tape, "--probe", "Ball", "--every", 10, *more)
                for tape, *more in (("win.tape.json",), ("too-soon.tape.json", "--frames", "299"))]
        self.assertEqual([run["state"] for run in runs], ["won", "lost"])

        # In a heap, the least difference grows.
        self.write("a.tileset.json", {})
        self.write("a.tilemap.json", {"tilesets": ["a.tileset.json"],
                                      "rows": [{"id": "4", "x": -40, "cells": "0 " * 79 + "0"}]})
        objects: list[object] = [{"id": "map", "asset": "a.tilemap.json", "rot": 3}]
        for i in range(90):
            objects += [{"id": f"o{i}", "type": "group", "pos": [i % 7 * 11, -40 * i], "rot": 17 * i},
                        {"id": f"c{i}", "parent": f"o{i}", "type": "collider",
                         "props": {"shape": ["box", "circle", "polygon"][i % 3]}},
                        {"id": f"b{i}", "parent": f"o{i}", "type": "body", "props": {"fast": i % 5 == 0}}]
            if i % 4 == 1:
                objects.append({"id": f"j{i}", "parent": f"o{i}", "type": "joint", "props": {
                    "joint": ["hinge", "distance", "slider", "weld"][i // 4 % 4],
                    "other": f"o{i - 1}", "spring": i % 3}})
        self.write("main.scene.json", scene(*objects))
        self.assertEqual(self.run_both(self.project, "--frames", 600, "--probe", "o89")["errors"], [])

    def test_a_heap_in_3d_gives_the_same_reports(self) -> None:
        objects: list[object] = [
            {"id": "sky", "type": "environment", "props": {"wind_x": 2, "day_length": 9}},
            {"id": "hills", "type": "terrain", "pos": [0, -6], "props": {"width": 40, "depth": 40, "height": 6}},
            {"id": "sea", "type": "water", "pos": [0, -4.5]}, {"id": "smoke", "type": "particles", "rot": [9, 20, 0]},
            {"id": "wolf", "type": "mesh", "pos": [9, 3, 9]},
            {"id": "hunt", "parent": "wolf", "type": "chase", "props": {"target": "o3"}}]
        for i in range(60):
            shape = ["cube", "sphere", "cylinder", "capsule", "ramp"][i % 5]
            objects += [{"id": f"o{i}", "type": "mesh", "pos": [i % 3 * 0.4, 1.6 * i, i % 4 * 0.3],
                         "rot": [7 * i, 17 * i, i], "props": {"shape": shape, "height": 1 + i % 2 * 0.3}},
                        {"id": f"b{i}", "parent": f"o{i}", "type": "body", "props": {"fast": i % 7 == 0}}]
            if i % 4 == 1:
                kind = ["hinge", "distance", "slider", "weld", "ball"][i // 4 % 5]
                objects.append({"id": f"j{i}", "parent": f"o{i}", "type": "joint",
                                "props": {"joint": kind, "other": f"o{i - 1}", "spring": i % 3}})
        self.write("main.scene.json", scene(*objects, space="3d"))
        run = self.run_both(self.project, "--frames", 600, "--probe", "o59")
        self.assertEqual(run["errors"], [])
        self.assertLess(run["probes"][0]["world"][1], 5)

    def test_crowds_in_blocks_and_in_collision_give_the_same_reports(self) -> None:
        self.run_both(ROOT / "bench/projects/logic-graph", "--frames", 120)
        self.assertGreater(self.run_both(ROOT / "bench/projects/overlap", "--frames", 30)["score"], 0)

    def test_particles_give_the_same_reports(self) -> None:
        types = ["turbulence", "attraction", "orbit", "wind", "drag", "collision", "rotation", "trail"]
        self.write("a.particles.json", {"props": {"rate": 500, "shape": "spline"},
                                        "modifiers": [{"id": name, "type": name} for name in types]})
        self.write("main.scene.json", scene({"id": "a", "asset": "a.particles.json"},
                                            {"id": "wall", "type": "collider", "pos": [30, 0]}))
        self.assertEqual(self.run_both(self.project, "--frames", 120)["errors"], [])

    def test_scripts_give_the_same_reports(self) -> None:
        script = self.write("a.lua", """
            local set, keys = {}, {print, math.sin, game.spawn{}, coroutine.create(print), 2^40, 0.5, ("long"):rep(20)}
            for i = 1, 400 do keys[#keys + 1] = ({{}, function() end, "k" .. i, i * 1.5})[i % 4 + 1] end
            function on_update(self)
              for _ = 1, 300 do
                local key = math.random(#keys)
                set[keys[key]] = math.random(2) == 1 and key or nil
                self.garbage = {("x"):rep(key), table.concat({key, ("y"):rep(600)})}
              end
              local order, x = {}, math.random() * 40 - 20
              for _, key in pairs(set) do order[#order + 1] = key end
              table.sort(order, function(a, b) return a % 3 < b % 3 end)
              print(table.concat(order, " "), {}, print, 0 / 0, ("%f"):format(-(0 / 0)), #string.pack("lTs", 1, 2, ""))
              print(("%a "):rep(10):format(math.sin(x), math.cos(x), math.tan(x), math.exp(x), math.atan(x, 3), x % 0.7,
                    math.abs(x) ^ 1.3, math.log(math.abs(x), 10), math.asin(x / 20), math.acos(x / 20)))
              if game.frame() == 59 then print(pcall(function() local function f() return f() + 1 end f() end)) end
              if game.frame() == 60 then while true do self.owner.x = self.owner.x + #tostring(x) end end
            end""")
        self.assertIn("too many steps", self.run_both(script, "--probe", "a")["errors"][0]["message"])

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
