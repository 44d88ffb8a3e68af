"""The profiler on the command line, over a game's window, and attached to it from the editor."""

import json
import os
import subprocess
from pathlib import Path

from PIL import ImageGrab

from command_line import ProjectTest, pinwheel, report, scene
from editor_window import PATIENCE_SECONDS, Display, EditorWindow, wait_for


class ProfilerTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("a.lua", """function on_update() profiler.count("steps", 2) end
                               function on_click() game.stop() end""")
        self.write("main.scene.json", scene({"id": "logic", "asset": "a.lua"}, background="#ff0000"))

    def test_run_reports_statistics_writes_nested_spans_and_plays_the_same(self) -> None:
        trace = self.scratch / "trace.json"
        run = report("run", self.project, "--frames", 20, "--profile", "--trace", trace)
        profile = run.pop("profile")
        self.assertEqual(run, report("run", self.project, "--frames", 20))
        steps = next(metric for metric in profile["metrics"] if metric["name"] == "game/steps")
        self.assertEqual((profile["frames"], steps["min"], steps["p99"]), (20, 2, 2))

        spans = [event for event in json.loads(trace.read_text())["traceEvents"] if event["ph"] == "X"]
        self.assertEqual([span["args"]["tick"] for span in spans if span["name"] == "frame"], list(range(1, 21)))
        self.assertIn("a.lua", {span["name"] for span in spans})
        ends: list[float] = []
        for span in spans:
            ends = [end for end in ends if end > span["ts"]]
            self.assertLessEqual(span["ts"] + span["dur"], min(ends, default=float("inf")))
            ends.append(span["ts"] + span["dur"])
        self.assertEqual(pinwheel("run", self.project, "--trace", self.scratch / "no/such.json").returncode, 1)

    def test_a_window_has_the_overlay_lets_the_editor_attach_and_writes_a_trace(self) -> None:
        displays = [Display(), Display()]
        for display in displays:
            self.addCleanup(display.close)
        trace = self.scratch / "trace.json"
        environment = {"PATH": os.environ["PATH"], "DISPLAY": displays[0].name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        game = self.enterContext(subprocess.Popen([os.environ["PINWHEEL"], "play", self.project, "--trace", trace],
                                                  env=environment))
        self.addCleanup(game.kill)

        def xdotool(*command: str) -> None:
            subprocess.run(["xdotool", *command], env=environment, check=True, timeout=PATIENCE_SECONDS)

        def corner_is_bare() -> bool:
            return bool(ImageGrab.grab(xdisplay=displays[0].name).getpixel((12, 12)) == (255, 0, 0))

        wait_for("the game", corner_is_bare)
        xdotool("search", "--sync", "--onlyvisible", "--name", "game", "windowfocus", "--sync")
        xdotool("key", "grave")
        wait_for("the overlay", lambda: not corner_is_bare())

        editor = EditorWindow(displays[1], self.scratch, str(self.project))
        self.addCleanup(editor.kill)
        editor.press("ctrl+F3")
        editor.click("Profiler/Attach")
        editor.click("Profiler/Behaviors")
        editor.box("Profiler/a.lua")
        xdotool("mousemove", "900", "500", "click", "1")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        editor.box("The attached game has ended.")
        self.assertIn("driver", {event["name"] for event in json.loads(trace.read_text())["traceEvents"]})

    def test_an_exported_game_holds_none_of_it(self) -> None:
        program = Path(os.environ["PINWHEEL"])
        for word in (b"traceEvents", b"frames a second", b"profiler.json"):
            self.assertIn(word, program.read_bytes())
            self.assertFalse(word in program.with_name("pinwheel-player").read_bytes(), word)
