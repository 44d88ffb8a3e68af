"""Does what docs/tutorial.md says, in the editor's real window. tools/screenshots.py takes its pictures this way too.

Each call of `step` gives the bold and the code words of the page's next numbered step, and those are what is clicked
and typed. A step that gains or loses a word no longer unpacks.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from command_line import ROOT, report
from editor_window import EditorWindow, wait_for

PAGE = (ROOT / "docs/tutorial.md").read_text("utf-8")


class Reader:
    def __init__(self, editor: EditorWindow, home: Path) -> None:
        self.editor = editor
        self.home = home
        self.project = home
        self.steps_left = re.findall(r"^\d+\. (.*(?:\n   .*)*)", PAGE, re.MULTILINE)

    def make_the_game(self) -> Iterator[str]:
        """Stops for each of the page's pictures, and gives its name."""
        self.make_the_hero()
        self.make_the_fireflies()
        yield from self.make_the_bat()
        yield from self.make_the_clock()

    def step(self) -> list[str]:
        return [bold or code for bold, code in re.findall(r"\*\*(.+?)\*\*|`(.+?)`", self.steps_left.pop(0))]

    def make_the_hero(self) -> None:
        editor = self.editor
        template, field, name, create = self.step()
        editor.click(f"Start/{template}")
        editor.click(f"Start/{field}")
        editor.press("ctrl+a")
        editor.type(name)
        editor.click(f"Start/{create}")
        self.project = self.home / "Pinwheel" / name

        self.add_object()
        self.set_values(*self.step())
        self.choose("Inspector", *self.step())
        hero, menu, behavior, field, choice = self.step()
        self.select(hero)
        self.choose("Inspector", menu, behavior)
        self.choose("Inspector", field, choice)

        play, stop = self.step()
        self.play(play)
        editor.hold("Up", True)
        wait_for("the hero to reach the top", lambda: self.peek()["probes"][-1]["pos"][1] < -150)
        editor.hold("Up", False)
        self.stop(stop)

    def make_the_fireflies(self) -> None:
        editor = self.editor
        self.add_object()
        self.set_values(*self.step())
        self.choose("Inspector", *self.step())
        firefly, *first_copy = self.step()
        self.select(firefly)
        for chord, *values in (first_copy, self.step()):
            editor.press(chord.lower())
            self.set_values(*values)
        panel, menu, rule = self.step()
        editor.click(f"Tabs/{panel}")
        self.choose("Rules", menu, rule)
        self.choose("Rules", *self.step())

        # The edge of the screen holds the hero at each turn, so it does not matter how late the next key comes.
        play, stop = self.step()
        self.play(play)
        for score, keys in enumerate([["Right"], ["Right", "Up"], ["Up", "Left"]], start=1):
            for key in keys:
                editor.hold(key, True)
            wait_for(f"a score of {score}", lambda: self.peek()["score"] == score)
            for key in keys:
                editor.hold(key, False)
        editor.box("Tabs/Won")
        self.stop(stop)

    def make_the_bat(self) -> Iterator[str]:
        self.add_object()
        self.set_values(*self.step())
        menu, behavior, *values = self.step()
        self.choose("Inspector", menu, behavior)
        self.set_values(*values)
        self.choose("Rules", *self.step())
        self.choose("Rules", *self.step())
        self.editor.click("Tabs/Fit view")
        yield "tutorial-rules"

        play, stop = self.step()
        self.play(play)
        self.editor.box("Tabs/Lost")
        self.stop(stop)

    def make_the_clock(self) -> Iterator[str]:
        editor = self.editor
        camera, chord = self.step()
        self.select(camera)
        editor.press(chord.lower())
        canvas = editor.box("Graph/Canvas")
        [event] = self.step()
        editor.click(canvas.at(0.03, 0.08), button=3)
        self.pick(event)
        [branch] = self.step()
        editor.drag("on_update/exit/then", canvas.at(0.36, 0.1))
        self.pick(branch)
        port, state, output = self.step()
        editor.drag(f"branch/in/{port}", canvas.at(0.25, 0.4))
        self.pick(state)
        editor.box(f"game_state/out/{output}")
        port, hud, field, choice = self.step()
        editor.drag(f"branch/exit/{port}", canvas.at(0.68, 0.15))
        self.pick(hud)
        self.choose("Inspector", field, choice)
        for node, across in (("hud", 0.62), ("floor", 0.3)):
            port, source = self.step()
            editor.drag(f"{node}/in/{port}", canvas.at(across, 0.75))
            self.pick(source)
        [tidy] = self.step()
        editor.click(f"Tabs/{tidy}")
        yield "tutorial-graph"

        editor.click("Tabs/Scene")
        self.play("Play")
        editor.hold("Right", True)
        wait_for("the clock", lambda: self.peek("HUD top")["probes"])
        yield "tutorial-game"
        editor.hold("Right", False)
        self.stop("Stop")

    def export(self) -> None:
        dialog, target, export = self.step()
        self.editor.click(f"Toolbar/{dialog}")
        self.choose("Dialog", target, export)
        wait_for("the export", lambda: any(label.startswith("Dialog/Exported to") for label in self.editor.labels()))
        self.editor.click("Dialog/Close")

    def add_object(self) -> None:
        plus, title = self.step()
        self.choose("Objects", {"+": "Add object"}[plus], title)

    def select(self, name: str) -> None:
        self.editor.fill("Objects/Search", name)
        self.editor.click(f"Objects/{name}")
        self.editor.click("Objects/Search/Clear")

    def choose(self, panel: str, menu: str, item: str) -> None:
        self.editor.click(f"{panel}/{menu}")
        self.editor.click(f"{panel}/{item}")

    def set_values(self, *words: str) -> None:
        """`words` are fields of the inspector, each followed by its value, or a position by its two."""
        left = iter(words)
        for field in left:
            for part in ("/X", "/Y") if field == "Position" else ("",):
                self.editor.fill(f"Inspector/{field}{part}", next(left))

    def pick(self, title: str) -> None:
        self.editor.box("Palette/Search")
        self.editor.type(title)
        self.editor.box(f"Palette/{title}")
        self.editor.press("Return")

    def play(self, button: str) -> None:
        self.editor.click(f"Toolbar/{button}")
        self.editor.box("Tabs/Game view")

    def stop(self, button: str) -> None:
        self.editor.click(f"Toolbar/{button}")
        self.editor.box("Tabs/Scene view")

    def peek(self, probe: str = "player") -> dict:
        return report("peek", self.project, "--probe", probe, "--sheet", self.home / "peek.png")
