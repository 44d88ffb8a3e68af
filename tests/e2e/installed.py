"""Pinwheel outside its checkout. Inside, a web export first builds its player, with the tools in the user's home."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

PROGRAM = Path(os.environ["PINWHEEL"]).resolve()
WEB_PLAYER = Path(os.environ.get("PINWHEEL_WEB", PROGRAM)).resolve().with_name("web-player.zip")


@contextlib.contextmanager
def installed_pinwheel() -> Iterator[None]:
    """Meanwhile, PINWHEEL is a copy of the program that has the players beside it."""
    with tempfile.TemporaryDirectory() as folder:
        for file in (WEB_PLAYER, *PROGRAM.parent.glob("pinwheel-player*")):
            Path(folder, file.name).symlink_to(file)
        with mock.patch.dict(os.environ, PINWHEEL=shutil.copy(PROGRAM, folder)):
            yield
