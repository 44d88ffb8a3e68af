"""Runs the program as a user's shell would, with no display."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Union

ROOT = Path(__file__).resolve().parents[2]
Argument = Union[str, int, Path]


def pinwheel(*arguments: Argument, **environment: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([os.environ["PINWHEEL"], *map(str, arguments)], capture_output=True, encoding="utf-8",
                          env={"PATH": os.environ["PATH"], **environment}, timeout=300)


def report(*arguments: Argument) -> Any:
    return json.loads(pinwheel(*arguments, "--json").stdout)


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def scene(*objects: object, **fields: object) -> dict[str, object]:
    camera = {"id": "camera", "type": "camera", "props": {"width": 64, "height": 36}}
    return {"type": "scene", **fields, "objects": [camera, *objects]}


class ProjectTest(unittest.TestCase):
    """Has a project in `self.project`, whose path holds a space and another script."""

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.scratch / "моя game"
        self.assertEqual(pinwheel("new", self.project).returncode, 0)
        (self.project / "tests/starts.tape.json").unlink()

    def write(self, name: str, content: object) -> Path:
        path = self.project / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return path
