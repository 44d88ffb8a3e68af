"""What AI agents use: the guide, `peek` and `errors`, and the chat. No model and no account is involved."""

import array
import json
import os
import re
import shlex
import stat
import subprocess
from pathlib import Path
from typing import Any

from PIL import Image

from command_line import ROOT, ProjectTest, contents, pinwheel, report, scene
from editor_window import Display, EditorWindow, wait_for

JUMP = """local HEIGHT = 40
vars = { top = 0 }
function on_update(self)
  self.top = HEIGHT
  self.owner.y = -HEIGHT * math.abs(math.sin(game.frame() / 20)) / 6
end
"""
PHRASE = Path("/usr/share/pocketsphinx/test/data/goforward.raw")


class GuideTest(ProjectTest):
    def test_every_example_in_the_guide_works(self) -> None:
        guide = (self.project / "AGENTS.md").read_text("utf-8")
        files = re.findall(r"`([\w./]+)`:\n\n```\w+\n(.*?)```", guide, re.DOTALL)
        self.assertEqual(len(files) + 1, guide.count("```") // 2)
        for name, text in files:
            self.write(name, text)
        self.assertEqual(report("check", self.project), {"errors": [], "warnings": []})
        self.assertIn("1 passed", pinwheel("test", self.project).stdout)
        for line in re.findall(r"^pinwheel (.*)", guide, re.MULTILINE):
            words = shlex.split(line.replace("/tmp", str(self.scratch)), comments=True)
            done = pinwheel(*(self.project if word == "." else word for word in words))
            self.assertEqual((done.returncode, done.stderr), (0, ""), line)
        for topic in re.findall(r"# also: (.*)", guide)[0].split(", "):
            self.assertEqual(pinwheel("docs", topic).returncode, 0, topic)
        self.assertEqual(pinwheel("docs", "authoring").stdout, guide)


class WindowTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("jump.lua", JUMP)
        self.write("main.scene.json", scene(
            {"id": "hero", "name": "Hero", "type": "sprite", "tags": ["player"],
             "props": {"width": 6, "height": 6, "color": "#ff0000"}},
            {"id": "legs", "name": "Legs", "parent": "hero", "asset": "jump.lua"}))
        self.display = Display()
        self.addCleanup(self.display.close)

    def peek(self, *options: str) -> Any:
        return report("peek", self.project, "--sheet", self.scratch / "sheet.png", *options)


class PeekTest(WindowTest):
    def test_a_game_is_watched_as_it_plays_and_tells_its_errors(self) -> None:
        for command in ("peek", "errors"):
            nothing = pinwheel(command, self.project)
            self.assertEqual(nothing.returncode, 1)
            self.assertIn("nothing is running", nothing.stderr)
        game = self.enterContext(subprocess.Popen(
            [os.environ["PINWHEEL"], "play", self.project], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
            env={"DISPLAY": self.display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}))
        self.addCleanup(game.kill)
        seen = wait_for("an answer", lambda: (found := self.peek()).get("probes") and found)
        ticks = [probe["f"] for probe in seen["probes"]]
        self.assertEqual((seen["from"], seen["activity"], ticks), ("game", "playing", sorted(set(ticks))))
        self.assertGreaterEqual(ticks[-1] - ticks[0], 60)
        with Image.open(seen["sheet"]) as sheet:
            self.assertIn((255, 0, 0, 255), set(sheet.convert("RGBA").getdata()))
        sockets = Path(f"/tmp/pinwheel-{os.geteuid()}")
        own = list(sockets.glob(f"*.{game.pid}"))
        self.assertEqual([stat.S_IMODE(path.stat().st_mode) for path in (sockets, *own)], [0o700, 0o600, 0o600])

        def errors() -> list[tuple[str, int]]:
            return [(error["file"], error["line"]) for error in report("errors", self.project)["errors"]]

        self.assertEqual(errors(), [])
        self.write("jump.lua", JUMP.replace("= HEIGHT", "= = HEIGHT"))
        wait_for("the load error", lambda: errors() == [("jump.lua", 4)])
        self.write("jump.lua", JUMP.replace("HEIGHT\n", "HEIGHT self.n = (self.n or 0) + 1\n assert(self.n < 9)\n"))
        wait_for("the runtime error", lambda: errors() == [("jump.lua", 5)])
        self.write("jump.lua", JUMP)
        wait_for("no error", lambda: errors() == [])
        game.kill()
        game.wait()
        self.assertIn("nothing is running", pinwheel("errors", self.project).stderr)
        self.assertEqual([path for path in own if path.exists()], [])


class ChatTest(WindowTest):
    def open_editor(self, **environment: str) -> EditorWindow:
        self.notes = self.scratch / "notes"
        settings = self.scratch / ".local/share/pinwheel/chat.json"
        if not settings.exists():
            settings.parent.mkdir(parents=True)
            agent = shlex.join(["node", str(ROOT / "tests/agents/scripted_agent.js"), str(self.notes)])
            reader = shlex.join(["tee", str(self.scratch / "read")])
            settings.write_text(json.dumps({"agent": agent, "reader": reader, "recogniser": (
                "pocketsphinx_continuous -logfn /dev/null -infile {wav}")}))
        editor = EditorWindow(self.display, self.scratch, str(self.project), **environment)
        self.addCleanup(editor.kill)
        if not editor.find("Chat/Message"):
            editor.click("Toolbar/Chat")
        return editor

    def noted(self, key: str) -> list[Any]:
        lines = self.notes.read_text("utf-8").split("\n")[:-1] if self.notes.exists() else []
        return [entry[key] for entry in map(json.loads, lines) if key in entry]

    def top(self) -> Any:
        return self.peek("--probe", "Legs")["probes"][-1]["props"]["top"]

    def test_a_broken_edit_goes_back_and_its_fix_reaches_the_game_mid_play(self) -> None:
        editor = self.open_editor()
        self.assertEqual(self.peek()["activity"], "editing")
        editor.click("Read replies aloud")
        editor.click("Play")
        editor.fill("Message", "make him jump higher")
        wait_for("the agent to have tried its fix", lambda: "mcp__pinwheel__run" in self.noted("title"))
        self.assertRegex(self.noted("message")[1], r"\njump\.lua:[23]: ")
        self.assertEqual(set(self.noted("answer")), {"allow_once"})
        self.assertRegex(self.noted("result")[0][0], "is playing in the editor")
        self.assertEqual(self.noted("result")[0][1], "image/png")
        self.assertIn("HEIGHT = 90\n", (self.project / "jump.lua").read_text())
        self.assertEqual((self.top(), report("errors", self.project)["errors"]), (40, []))
        before = self.peek()["frames"]

        Path(f"{self.notes}.go").touch()
        editor.box("Changed jump.lua. Undo takes that back.")
        editor.box("He jumps **higher** now.")
        editor.box("Try the game")
        self.assertEqual(self.top(), 90)
        self.assertGreater(self.peek()["probes"][0]["f"], before)
        read = self.scratch / "read"
        wait_for("the reply to be read", lambda: read.exists() and read.read_text() == "He jumps higher now.\n")

        editor.press("ctrl+z")
        self.assertEqual(self.top(), 40)
        wait_for("the file to be as it was", lambda: (self.project / "jump.lua").read_text() == JUMP)

    def test_refusals_stopping_models_and_a_conversation_that_goes_on(self) -> None:
        outside = self.scratch / "outside.txt"
        outside.write_text("theirs")
        editor = self.open_editor()
        editor.click("Model")
        editor.click("Careful")
        editor.fill("Message", "trespass")
        editor.box("I may not.")
        editor.box("Refused: Edit outside.txt")
        self.assertEqual(self.noted("answer"), ["reject_once"] * 2)
        self.assertRegex(self.noted("refusal")[0], "^refused")
        self.assertEqual(outside.read_text(), "theirs")

        editor.box("Send")
        editor.fill("Message", "dawdle")
        editor.box("Hm.")
        editor.click("Stop the agent")
        editor.box("Its changes to jump.lua were taken back.")
        self.assertEqual((self.project / "jump.lua").read_text(), JUMP)
        self.assertEqual(editor.quit(), 0)

        files = contents(self.project)
        editor = self.open_editor()
        editor.box("Hm.")
        self.assertEqual(contents(self.project), files)
        editor.fill("Message", "again")
        editor.box("You said: again")
        self.assertEqual((self.noted("opened"), self.noted("model")), (["new", "the-session"], ["careful"] * 2))

    def test_a_recorded_phrase_passes_through_a_recogniser_into_the_chat(self) -> None:
        # SDL's disk driver is the microphone. It runs at 44,100 Hz, and the phrase has 16,000.
        phrase = array.array("h", PHRASE.read_bytes())
        places = (divmod(index * 16000, 44100) for index in range((len(phrase) - 1) * 44100 // 16000))
        sound = self.scratch / "microphone.raw"
        sound.write_bytes(array.array(
            "h", (phrase[at] + (phrase[at + 1] - phrase[at]) * part // 44100 for at, part in places)).tobytes())
        editor = self.open_editor(SDL_AUDIO_DRIVER="disk", SDL_AUDIO_DISK_INPUT_FILE=str(sound),
                                  SDL_AUDIO_DISK_OUTPUT_FILE=os.devnull)
        editor.hold("F1", True)
        editor.box("Listening…")
        wait_for("the end of the phrase", lambda: not editor.is_reading(sound))
        editor.hold("F1", False)
        editor.box("You said: go forward ten meters")
