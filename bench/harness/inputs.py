"""What ten times the input costs to open, check and begin. The inputs are those that the tests of the limits grow."""

import importlib
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from . import machine
from .figures import Figure

# What grows, and the larger of its two sizes.
SIZES = {
    "files": 20_000, "missing_files": 20_000, "json_values": 10_000_000, "unknown_keys": 200_000, "objects": 200_000,
    "faulty_objects": 20_000, "children": 100_000, "tags": 1_000_000, "long_text": 50_000_000, "joints": 20_000,
    "meshes": 100_000, "copies": 100_000, "edits": 100_000, "nodes": 20_000, "events": 20_000, "list_items": 100_000,
    "script_table": 200_000, "script_lines": 50_000, "behaviors": 10_000, "frames": 100_000, "cells": 16_000_000,
    "tiles": 100_000, "tiled_cells": 4_000_000, "tiled_objects": 30_000, "tiled_layers": 9000, "sheet_frames": 50_000,
    "model_parts": 50_000, "model_generations": 100_000, "tape_ticks": 500_000, "tape_events": 200_000,
    "tape_claims": 100_000, "tape_edits": 100_000,
}


def _seconds(name: str, size: int) -> float:
    sys.path.append(str(machine.ROOT / "tests" / "e2e"))
    makers = importlib.import_module("large_inputs")
    with tempfile.TemporaryDirectory() as scratch:
        path = str(makers.write(getattr(makers, name)(size), Path(scratch)))
        command = [machine.pinwheel(), *(["test", path] if name.startswith("tape") else ["run", path, "--frames", "2"])]

        def once() -> float:
            start = time.perf_counter()
            status = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).returncode
            if status != (1 if name.startswith(("missing", "faulty")) else 0):
                raise machine.Unavailable(f"{name} ended with status {status}")
            return time.perf_counter() - start

        return median(once() for _ in range(3))


def inputs() -> Iterator[Figure]:
    """Each kind of input beside a tenth of it"""
    for name, size in SIZES.items():
        yield Figure(f"Ten times the {name.replace('_', ' ')}, to {size:,}",
                     _seconds(name, size) / _seconds(name, size // 10), "times", 13)
