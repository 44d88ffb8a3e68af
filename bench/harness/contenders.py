"""The kinds of program that can be timed.

Each prints a JSON document that holds `timing.tick_ms`: the mean of its ticks after the 30th.
"""

import json
import shlex
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import machine

Command = list[str]


@dataclass(frozen=True)
class Contender:
    name: str
    prepare: Callable[[], Command]
    """Installs or builds what is needed, and gives the command to time."""
    key: str = "tick_ms"
    """Which of its timings counts."""


def project(name: str, ticks: int) -> Contender:
    """The shipped program, on bench/projects/NAME."""
    return Contender("Pinwheel", lambda: [machine.pinwheel(), *run_arguments(f"bench/projects/{name}", ticks)])


def web_project(name: str, ticks: int) -> Contender:
    """The same in WebAssembly."""
    arguments = run_arguments(f"bench/projects/{name}", ticks)
    return Contender("WebAssembly", lambda: [*machine.web_program("pinwheel"), *arguments])


def run_arguments(folder: str, ticks: int) -> Command:
    return ["run", folder, "--frames", str(ticks), "--timing", "--json"]


def program(name: str, target: str, *arguments: str) -> Contender:
    return Contender(name, lambda: [machine.bench_program(target), *arguments])


def web_program(target: str) -> Contender:
    return Contender("WebAssembly", lambda: machine.web_program(target, folder="bench"))


def entt_program(name: str, target: str) -> Contender:
    return Contender(name, lambda: [machine.bench_program(target, f"-DPINWHEEL_ENTT_DIR={machine.entt_headers()}")])


def godot(name: str, script: str) -> Contender:
    # A fixed frame rate turns off real time, so Godot runs one tick a frame as fast as it can.
    arguments = ["--path", "bench/peers/godot", "--fixed-fps", "60", "--script", script]
    return Contender(name, lambda: [machine.debian_program("godot3-server"), *arguments])


def lua(name: str, interpreter: str, script: str, ticks: int) -> Contender:
    return Contender(name, lambda: [machine.debian_program(interpreter), f"bench/peers/lua/{script}", str(ticks)])


def love(name: str, folder: str) -> Contender:
    # Its graphics need a window.
    return Contender(name, lambda: [machine.debian_program("xvfb-run", package="xvfb"), "--auto-servernum",
                                    machine.debian_program("love"), f"bench/peers/love/{folder}"])


def output_of(command: Command) -> str:
    try:
        run = subprocess.run(command, cwd=machine.ROOT, capture_output=True, text=True, check=False, timeout=600)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise machine.Unavailable(str(error)) from error
    if run.returncode != 0:
        raise machine.Unavailable(f"`{shlex.join(command)}` ended with status {run.returncode}\n{run.stderr}".strip())
    return run.stdout


def report_of(command: Command) -> Any:
    """Runs the command once."""
    output = output_of(command)
    try:
        # Godot prints a banner first.
        report, _ = json.JSONDecoder().raw_decode(output, output.index("{"))
        float(report["timing"]["tick_ms"])
        return report
    except (ValueError, KeyError) as error:
        raise machine.Unavailable(f"`{shlex.join(command)}` reported no timing") from error


def report_and_peak_mb(command: Command) -> tuple[Any, float]:
    """A process's peak counts what it was forked from, so GNU time starts it, and not this large one."""
    with tempfile.NamedTemporaryFile("r") as peak:
        report = report_of([machine.debian_program("time"), "--format=%M", f"--output={peak.name}", *command])
        return report, int(peak.read()) / 1024
