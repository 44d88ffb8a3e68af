"""Drives the real editor window with real pointer and key events, on an X server of its own."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple, Optional, TypeVar, Union

from PIL import Image, ImageGrab

T = TypeVar("T")
Point = tuple[int, int]

# Only a failing test waits this long.
PATIENCE_SECONDS = 60


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return (round(self.left + (self.right - self.left) * across), round(self.top + (self.bottom - self.top) * down))


def wait_for(what: str, probe: Callable[[], Optional[T]]) -> T:
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.01)
    return found


class Display:
    """An X server whose screen the editor's window fills, so that both have the same coordinates."""

    def __init__(self, scale: float = 1) -> None:
        self.scale = scale
        reader, writer = os.pipe()
        screen = f"{round(1280 * scale)}x{round(720 * scale)}x24"
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as announcement:
            number = announcement.readline().strip()
        if not number:
            raise AssertionError("Xvfb did not start")
        self.name = f":{number}"

    def close(self) -> None:
        self._server.terminate()
        self._server.wait()


class EditorWindow:
    """One run of the editor. Each action returns once the editor has taken it and shown the result."""

    def __init__(self, display: Display, home: Path, *arguments: str, **environment: str) -> None:
        self._display = display
        self._widget_file = home / "widgets.json"
        self._widget_file.unlink(missing_ok=True)
        self._environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display.name,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "SDL_VIDEO_X11_SCALING_FACTOR": str(display.scale),
            "PINWHEEL_WIDGETS": str(self._widget_file),
            **environment,
        }
        self._process = subprocess.Popen([os.environ["PINWHEEL"], *arguments], env=self._environment)
        try:
            wait_for("the editor's first frame", self._state)
            # With no window manager, nothing else gives the window the keyboard.
            self._xdotool("search", "--sync", "--onlyvisible", "--name", "Pinwheel", "windowfocus", "--sync")
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def quit(self) -> int:
        """Presses Ctrl+Q, and returns the exit status."""
        self._xdotool("key", "ctrl+q")
        return self._process.wait(PATIENCE_SECONDS)

    def is_reading(self, file: Path) -> bool:
        """Whether it has the file open, and has not come to its end."""
        for link in Path(f"/proc/{self._process.pid}/fd").iterdir():
            if link.resolve() == file.resolve():
                return int((link.parent.parent / "fdinfo" / link.name).read_text().split()[1]) < file.stat().st_size
        return False

    def labels(self) -> list[str]:
        return [path for path, *_ in self._state()["widgets"]]

    def find(self, label: str) -> Optional[Box]:
        """The last widget whose path is `label`, or ends in a slash and `label`."""
        for path, *corners in reversed(self._state()["widgets"]):
            if f"/{path}".endswith(f"/{label}"):
                return Box(*(round(corner) for corner in corners))
        return None

    def box(self, label: str) -> Box:
        """Waits for the widget to be there."""
        try:
            return wait_for(repr(label), lambda: self.find(label))
        except AssertionError as error:
            raise AssertionError(f"{error}; there are {self.labels()}") from None

    def screenshot(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self._display.name)

    def move_to(self, target: Union[str, Point]) -> Point:
        point = self.box(target).at() if isinstance(target, str) else target
        self._xdotool("mousemove", *map(str, point))
        wait_for(f"the pointer at {point}", lambda: tuple(self._state()["pointer"]) == point)
        return point

    def click(self, target: Union[str, Point], button: int = 1) -> None:
        self.move_to(target)
        self._send("releases", 1, "click", str(button))

    def drag(self, source: Union[str, Point], target: Union[str, Point]) -> None:
        start = self.move_to(source)
        end = self.box(target).at() if isinstance(target, str) else target
        self._send("presses", 1, "mousedown", "1")
        self.move_to(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2))
        self.move_to(end)
        self._send("releases", 1, "mouseup", "1")

    def scroll_down(self, target: Union[str, Point], notches: int) -> None:
        self.move_to(target)
        self._xdotool("click", "--repeat", str(notches), "--delay", "10", "5")
        # Events are taken in order, so the wheel has turned once this key has been.
        self.press("Shift_L")

    def press(self, chord: str) -> None:
        """`chord` is as xdotool spells it: `Return`, `ctrl+z`."""
        self._send("releases", len(chord.split("+")), "key", chord)

    def hold(self, key: str, down: bool) -> None:
        self._send("presses" if down else "releases", 1, "keydown" if down else "keyup", key)

    def type(self, text: str) -> None:
        # How many keys a text takes depends on the layout, so the pointer's move marks the end of them.
        self._xdotool("type", "--", text)
        x, y = self._state()["pointer"]
        self.move_to((x ^ 1, y))

    def fill(self, label: str, text: str) -> None:
        """Replaces what a field holds, and presses Enter."""
        self.click(label)
        self.press("ctrl+a")
        self.type(text)
        self.press("Return")

    def _send(self, counter: str, count: int, *command: str) -> None:
        wanted = self._state()[counter] + count
        self._xdotool(*command)
        wait_for(" ".join(command), lambda: self._state()[counter] >= wanted)

    def _xdotool(self, *command: str) -> None:
        subprocess.run(["xdotool", *command], env=self._environment, check=True, timeout=PATIENCE_SECONDS)

    def _state(self) -> Any:
        if self._process.poll() is not None:
            raise AssertionError(f"the editor ended with status {self._process.returncode}")
        return json.loads(self._widget_file.read_text("utf-8")) if self._widget_file.exists() else None
