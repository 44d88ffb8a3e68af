"""What ten times the objects cost. Each workload is run at a tenth of its size too."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from . import machine
from .contenders import Command, report_and_peak_mb, run_arguments
from .figures import Figure
from .measure import ROUNDS

# A project, its ticks, and what makes a tenth of it: a file, and texts to replace there.
TENTHS = [
    ("logic-graph", 2000, "fill.behavior.json", {"10000": "1000"}),
    ("logic-mixed", 600, "fill.behavior.json", {"10000": "1000"}),
    ("logic-lua", 400, "fill.lua", {"10000": "1000"}),
    # As dense, on a tenth of the ground.
    ("overlap", 120, "fill.behavior.json", {"10000": "1000", "4000": "1265"}),
    ("particles", 2000, "cloud.particles.json", {"100000": "10000"}),
    # As high, so one row of the ten.
    ("bodies-3d", 330, "fill.lua", {"0, 999": "0, 999, 10"}),
    ("sprites", 0, "fill.behavior.json", {"25000": "2500"}),
]


def _cost(command: Command) -> tuple[float, float]:
    """Milliseconds a tick, and the process's peak memory."""
    report, peak = report_and_peak_mb(command)
    return report["timing"]["tick_ms"], peak


def _compare(name: str, tenth: Command, whole: Command) -> Iterator[Figure]:
    rounds = [(_cost(tenth), _cost(whole)) for _ in range(ROUNDS)]
    for index, what in enumerate(["time", "memory"]):
        growth = median(large[index] for _, large in rounds) / median(small[index] for small, _ in rounds)
        yield Figure(f"Ten times {name}: {what}", growth, "times", 13)


def _command_for(folder: str, ticks: int) -> Command:
    """With no ticks, it is played and drawn."""
    if ticks == 0:
        return [machine.bench_program("many_sprites"), folder]
    return [machine.pinwheel(), *run_arguments(folder, ticks)]


def scaling() -> Iterator[Figure]:
    """Each workload beside a tenth of it"""
    for name, ticks, file, replacements in TENTHS:
        whole = f"bench/projects/{name}"
        with tempfile.TemporaryDirectory() as scratch:
            tenth = Path(shutil.copytree(machine.ROOT / whole, Path(scratch, name)))
            text = (tenth / file).read_text()
            for old, new in replacements.items():
                assert old in text, (name, old)
                text = text.replace(old, new)
            (tenth / file).write_text(text)
            yield from _compare(name, _command_for(str(tenth), ticks), _command_for(whole, ticks))
    for name, count in [("ecs-move", 100_000), ("ecs-churn", 10_000)]:
        program = machine.bench_program(name.replace("-", "_"))
        yield from _compare(name, [program, str(count)], [program])
