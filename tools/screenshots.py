#!/usr/bin/python3
"""Usage: tools/screenshots.py [FOLDER [SCALE]]

Takes the manual's pictures of graphs, and of the editor in its real window on an X server of its own. They go to
docs/images unless another FOLDER is given. Run `./test e2e` first, which installs what this needs.
"""

import importlib
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GRAPHS = [("tetris", "logic/try-move.behavior.json"), ("walk", "legs.statemachine.json")]


def find_asset(editor: Any, path: str) -> str:
    editor.fill("Assets/Search", path)
    return f"Assets/{path}"


def open_asset(editor: Any, path: str) -> None:
    editor.click(find_asset(editor, path))
    editor.press("Return")
    editor.click("Assets/Search/Clear")


def tour(editor: Any) -> Iterator[str]:
    """Sets up each picture, and gives its name."""
    editor.click("Objects/Camera/Fold")
    editor.click("Objects/Title")
    editor.click("Inspector/Enabled")
    editor.click("Objects/Hero")
    editor.press("shift+f")
    yield "scene"
    editor.press("ctrl+z")

    open_asset(editor, "parts/coin.container.json")
    yield "container"
    open_asset(editor, "logic/player.behavior.json")
    yield "behavior"
    open_asset(editor, "art/hero.png")
    yield "texture"
    open_asset(editor, "art/hero-run.animation.json")
    yield "animation"

    editor.click("Assets/New asset")
    editor.click("Assets/Behavior")
    editor.fill("Dialog/Name", "loot")
    editor.click("Add variable")
    editor.click("variable/Kind")
    editor.click("variable/List")
    editor.fill("variable/Name", "prizes")
    editor.click("prizes/Default")
    for kind in ["Number", "Text", "Colour", "Struct"]:
        editor.click("Add item")
        editor.click(f"Tabs/{kind}")
    editor.fill("Item 0/Value", "100")
    editor.fill("Item 1/Value", "Extra life")
    editor.fill("Item 2/Value", "ffc83d")
    for kind, name in [("Number", "seconds"), ("Yes/no", "rare")]:
        editor.click("Item 3/Add field")
        editor.click(f"Item 3/{kind}")
        editor.fill("Item 3/field/Name", name)
    yield "list"

    editor.click("Toolbar/Project")
    editor.click("Light theme")
    editor.click("Toolbar/Play")
    editor.click("Objects/Hero")
    yield "game"

    editor.click("Toolbar/Project")
    editor.click("Dark theme")
    editor.click("Tabs/Game view")
    editor.press("Return")
    editor.press("ctrl+3")
    open_asset(editor, "logic/player.behavior.json")
    yield "live"

    editor.click("Toolbar/Stop")
    editor.click("Tabs/Scene")
    editor.click("Toolbar/Play")
    editor.press("Return")
    editor.hold("Right", True)
    for _ in range(2):
        editor.hold("space", True)
        time.sleep(0.45)
        editor.hold("space", False)
        time.sleep(0.3)
    editor.hold("Right", False)
    editor.click("Timeline/Pause")
    editor.fill("Objects/Search", "player")
    editor.click("Objects/player")
    editor.fill("Inspector/Jump speed", "720")
    editor.click("Replay with my change")
    yield "timeline"

    editor.click("Toolbar/Stop")
    editor.click("Offer/Discard")
    editor.click("Objects/Search/Clear")
    editor.click("Objects/Hero")
    editor.press("ctrl+shift+b")
    editor.click("Code")
    editor.press("ctrl+End")
    for line in ["function on_collision_enter(self, other)", "if other:has_tag('coin') than", "other:destroy()"]:
        editor.press("Return")
        editor.type(line)
    editor.box("Problem on line 16")
    yield "script"


def shooter_tour(editor: Any) -> Iterator[str]:
    editor.click("Toolbar/Export…")
    editor.click("Dialog/Folder")
    editor.press("ctrl+a")
    editor.type("~/Games/Space Shooter")
    yield "export"
    editor.click("Dialog/Cancel")
    editor.click(find_asset(editor, "sound/boom.synth.json"))
    yield "sound"
    editor.click("Toolbar/Project")
    editor.click("Input actions")
    editor.click("Inspector/Input/move")
    yield "input"
    editor.click(find_asset(editor, "effects/sparks.particles.json"))
    editor.click("Inspector/Preset")
    editor.click("Inspector/Magic")
    time.sleep(1.5)
    yield "particles"


def puzzle_tour(editor: Any) -> Iterator[str]:
    editor.fill("Objects/Search", "Rope")
    editor.click("Objects/Rope")
    editor.click("Objects/Search/Clear")
    yield "joints"


def platformer_tour(editor: Any) -> Iterator[str]:
    editor.click("Objects/Ground")
    editor.click("Tile 4")
    yield "tiles"


def top_down_tour(editor: Any) -> Iterator[str]:
    editor.click("Tabs/Rules")
    editor.fill("Objects/Search", "Top-down")
    editor.click("Objects/Top-down")
    editor.click("Objects/Search/Clear")
    editor.click("Fit view")
    yield "rules"


def space_tour(editor: Any) -> Iterator[str]:
    editor.fill("Objects/Search", "ferry")
    editor.click("Objects/ferry")
    editor.click("Objects/Search/Clear")
    yield "space"


def chat_tour(editor: Any) -> Iterator[str]:
    editor.click("Toolbar/Chat")
    editor.click("Chat settings")
    editor.fill("Agent/Command", shlex.join(["node", str(ROOT / "tests/agents/scripted_agent.js"), os.devnull]))
    editor.click("Chat settings")
    editor.click("Play")
    editor.fill("Message", "Let him jump twice")
    editor.box("Changed main.scene.json. Undo takes that back.")
    yield "chat"


def profiler_tour(editor: Any) -> Iterator[str]:
    editor.press("ctrl+F3")
    editor.click("Toolbar/Play")
    editor.click("Tabs/Game")
    editor.press("grave")
    editor.press("Return")
    editor.hold("Right", True)
    time.sleep(4)
    yield "overlay"
    editor.press("ctrl+F3")
    editor.click(editor.box("Frame graph").at(0.9, 0.7))
    yield "profiler"


TOURS = [("Jump and Run", tour), ("Space Shooter", shooter_tour), ("Physics Puzzle", puzzle_tour),
         ("Platformer", platformer_tour), ("Top-down", top_down_tour), ("Collector 3D", space_tour),
         ("Platformer", chat_tour), ("Jump and Run", profiler_tour)]


def take_pictures(editor: Any, names: Iterator[str], folder: Path) -> None:
    try:
        for name in names:
            # Where nothing has a tooltip.
            editor.move_to((2, 2))
            editor.screenshot().save(folder / f"{name}.png", optimize=True)
    finally:
        editor.kill()


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    program = os.environ.setdefault("PINWHEEL", str(ROOT / "build/release/pinwheel"))
    for example, graph in GRAPHS:
        shot = folder / f"{Path(graph).name.partition('.')[0]}.png"
        subprocess.run([program, "run", ROOT / "examples" / example, "--graph", graph, "--shot", shot], check=True,
                       capture_output=True)

    sys.path.append(str(ROOT / "tests" / "e2e"))
    windows = importlib.import_module("editor_window")
    tutorial = importlib.import_module("tutorial_reader")

    display = windows.Display(float(sys.argv[2]) if len(sys.argv) > 2 else 1)
    try:
        with tempfile.TemporaryDirectory() as home:
            editor = windows.EditorWindow(display, Path(home))
            take_pictures(editor, tutorial.Reader(editor, Path(home)).make_the_game(), folder)
        for title, steps in TOURS:
            with tempfile.TemporaryDirectory() as home:
                project = f"{home}/{title}"
                subprocess.run([program, "new", project, "--template", title.lower().replace(" ", "-")], check=True,
                               capture_output=True)
                editor = windows.EditorWindow(display, Path(home), project)
                take_pictures(editor, steps(editor), folder)
    finally:
        display.close()


if __name__ == "__main__":
    main()
