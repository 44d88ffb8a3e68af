"""What is measured against a limit of its own rather than against a peer's tick."""

import gzip
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from . import machine
from .contenders import Command, output_of, report_and_peak_mb, report_of, run_arguments
from .measure import ROUNDS

EXAMPLE = "examples/jump-and-run"


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None


def _reports(command: Command) -> list[Any]:
    return [json.loads(output_of(command)) for _ in range(ROUNDS)]


def _whole_process_ms(command: Command) -> float:
    def once() -> float:
        start = time.perf_counter()
        output_of(command)
        return (time.perf_counter() - start) * 1000

    return median(once() for _ in range(ROUNDS))


def _processor_seconds(process: int) -> float:
    nanoseconds = (int(path.read_text().split()[0]) for path in Path(f"/proc/{process}/task").glob("*/schedstat"))
    return sum(nanoseconds) / 1e9


@contextmanager
def _desktop(template: str) -> Iterator[tuple[Path, dict[str, str]]]:
    """A new project, and the environment for a window on an X server of its own."""
    server_program = machine.debian_program("Xvfb", package="xvfb")
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen([server_program, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True,
                         stderr=subprocess.DEVNULL) as server,
    ):
        assert server.stdout
        try:
            output_of([machine.pinwheel(), "new", f"{home}/game", "--template", template])
            yield Path(home, "game"), {"HOME": home, "DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def _idle_percent() -> float:
    seconds = 10
    with (
        _desktop(Path(EXAMPLE).name) as (project, environment),
        subprocess.Popen([machine.pinwheel(), project], env=environment) as editor,
    ):
        time.sleep(3)
        before = _processor_seconds(editor.pid)
        time.sleep(seconds)
        used = _processor_seconds(editor.pid) - before
        is_running = editor.poll() is None
        editor.kill()
    if not is_running:
        raise machine.Unavailable("the editor did not stay open")
    return used / seconds * 100


def _reload_ms(template: str, file: str, version: Callable[[str, str], str], after_ticks: int) -> tuple[float, float]:
    """From saving `version(text, word)` of the file, which logs the word in every tick, until `play` has logged it.

    The first is for saves spread evenly over a frame. The second is for the worst moment, just as a frame is begun.
    """
    with _desktop(template) as (project, environment):
        path = project / file
        text = path.read_text() if path.exists() else ""
        path.write_text(version(text, "first"))
        if not text:
            scene = json.loads((project / "main.scene.json").read_text())
            scene["objects"].append({"id": "reloaded", "asset": file})
            (project / "main.scene.json").write_text(json.dumps(scene))
        with subprocess.Popen([machine.pinwheel(), "play", project], env=environment, stdout=subprocess.PIPE,
                              text=True) as game:
            def wait_for(word: str, ticks: int) -> None:
                assert game.stdout
                if len(list(islice((line for line in game.stdout if line.strip() == word), ticks))) < ticks:
                    raise machine.Unavailable("the game did not stay open")

            def once(word: str, delay_ms: float = 0) -> float:
                time.sleep(delay_ms / 1000)
                start = time.perf_counter()
                path.write_text(version(text, word))
                wait_for(word, 1)
                taken = time.perf_counter() - start
                wait_for(word, 20)
                return taken * 1000

            try:
                wait_for("first", after_ticks)
                worst = median(once(f"round{index}") for index in range(ROUNDS))
                return median(once(f"later{index}", worst * index / ROUNDS) for index in range(ROUNDS)), worst
            finally:
                game.kill()


def editor() -> Iterator[Figure]:
    """A scene of 100,000 objects in the editor, and the editor at rest"""
    reports = _reports([machine.bench_program("large_scene")])
    for key, what, most in [
        ("open", "Open a scene of 100,000 objects", 1000),
        ("edit", "One edit in it, and its undo", 1),
        ("drag", "A frame of a drag in it", 4),
        ("drag_all_in_view", "The same with all of them in view", 4),
    ]:
        yield Figure(what, median(report[key] for report in reports), "ms", most)
    yield Figure("The idle editor", _idle_percent(), "% of a core", 1)


def graph() -> Iterator[Figure]:
    """A graph of 2,000 nodes"""
    reports = _reports([machine.bench_program("large_graph")])
    for key, what, most in [
        ("compile", "Compile a graph of 2,000 nodes", 20),
        ("edit", "Change a value in it, up to the frame that shows it", 33),
        ("pan", "A frame of panning over it", 4),
    ]:
        yield Figure(what, median(report[key] for report in reports), "ms", most)


def tiles() -> Iterator[Figure]:
    """A tile map of 1,000 by 1,000 cells, beside one that only fills the view"""
    reports = _reports([machine.bench_program("large_map")])
    for key, what, most in [
        ("large_open", "Open a map of 1,000 by 1,000 tiles", 1000),
        ("large_play", "A tick of a platformer on it, and its draw list", 1),
        ("small_play", "The same on a map that only fills the view", 1),
        ("large_stroke", "A frame of a brush stroke on the large map", 4),
    ]:
        yield Figure(what, median(report[key] for report in reports), "ms", most)


def examples() -> Iterator[Figure]:
    """Starting up, and replaying each example's longest tape"""
    with tempfile.TemporaryDirectory() as empty:
        Path(empty, "project.godot").write_text('[application]\nrun/main_scene="res://main.tscn"\n')
        Path(empty, "main.tscn").write_text('[gd_scene format=2]\n[node name="Main" type="Node2D"]\n')
        godot = _whole_process_ms([machine.debian_program("godot3-server"), "--path", empty, "--quit"])
    yield Figure("Godot's whole process, on an empty project", godot, "ms")
    ours = _whole_process_ms([machine.pinwheel(), "run", EXAMPLE, "--frames", "120"])
    yield Figure("The whole process of `run`, 120 ticks of Jump and Run", ours, "ms", round(godot / 5, 1))

    for example in sorted(settings.parent for settings in machine.ROOT.glob("examples/*/project.json")):
        tape = max(example.glob("tests/*.tape.json"), key=lambda path: json.loads(path.read_text())["frames"])
        reports = _reports([machine.pinwheel(), "run", str(example), "--tape", str(tape), "--timing", "--json"])
        speed = 1000 / median(report["timing"]["tick_ms"] for report in reports)
        yield Figure(f"Replay of {example.name}", speed, "ticks a second",
                     least=None if example.name.endswith("-3d") else 20_000)


def reload() -> Iterator[Figure]:
    """From saving a file to the first tick of `play` that runs it"""
    def script(text: str, word: str) -> str:
        return f"{text}\nfunction on_update() print('{word}') end"

    def nodes(_: str, word: str) -> str:
        return json.dumps({"nodes": [{"id": "tick", "type": "on_update", "next": {"then": "say"}},
                                     {"id": "say", "type": "log", "in": {"message": word}}]})

    example = Path(EXAMPLE).name
    for what, (usual, worst) in [
        ("a script in Jump and Run", _reload_ms(example, "a.lua", script, 60)),
        ("a graph in it", _reload_ms(example, "a.behavior.json", nodes, 60)),
        ("Breakout, which replays 30 s", _reload_ms("breakout", "breakout.lua", script, 1800)),
    ]:
        yield Figure(f"Reload {what}", usual, "ms", 100)
        yield Figure("The same, saved at the worst moment", worst, "ms", 100)


def export() -> Iterator[Figure]:
    """What a player downloads"""
    with tempfile.TemporaryDirectory() as out:
        output_of([machine.pinwheel(), "export", EXAMPLE, "--target", "web", "--out", out])
        size = sum(len(gzip.compress(path.read_bytes())) for path in Path(out).iterdir() if path.suffix != ".zip")
    yield Figure("The web export of Jump and Run, each file gzipped", size / 1e6, "MB", 1.0)


def memory() -> Iterator[Figure]:
    """What logic-graph allocates"""
    project = "bench/projects/logic-graph"
    _, peak = report_and_peak_mb([machine.pinwheel(), *run_arguments(project, 60)])
    yield Figure("Peak memory of logic-graph", peak, "MB", 40)
    counted = json.loads(output_of([machine.bench_program("steady_tick"), project]))
    yield Figure("Allocations in 100 of its steady ticks", counted["allocations"], "", 0)


def drawing() -> Iterator[Figure]:
    """What the sprites take to draw"""
    report = report_of([machine.bench_program("many_sprites"), "bench/projects/sprites"])
    yield Figure(f"Draw calls for {report['quads']:,} sprites", report["draw_calls"], "")


def profiler() -> Iterator[Figure]:
    """A small game's tick, with the profiler on and off"""
    command = [machine.pinwheel(), *run_arguments(EXAMPLE, 3000)]
    for what, words in [("off", command), ("on", [*command, "--profile"])]:
        tick = median(report["timing"]["tick_ms"] for report in _reports(words))
        yield Figure(f"A tick of Jump and Run with the profiler {what}", tick * 1000, "µs")
