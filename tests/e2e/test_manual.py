"""Every fenced block of README.md and docs/ is given to the program, and every link leads somewhere.

A block that cannot be run, such as a drawing or a command of another program, is fenced as `text`.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Callable, Optional

from command_line import ROOT, pinwheel, report
from editor_window import PATIENCE_SECONDS, Display, EditorWindow
from installed import WEB_PLAYER, installed_pinwheel
from manual import FENCED, PAGES, Block, blocks
from manual_stage import FILES, FLAT, SOURCES, SPATIAL, write_files

# test_agents.py, test_library.py, test_install.py and test_contributing.py have all their blocks of these languages.
RUN_ELSEWHERE = {"authoring.md": {"sh", "json", "lua"}, "cpp.md": {"sh", "cpp"}, "install.md": {"sh"},
                 "contributing.md": {"sh", "diff"}}
DRAWINGS = {"architecture.md": {""}}
PAGES_IN_3D = {"3d.md", "models.md", "physics-3d.md", "scenery.md"}
# They build Pinwheel, and open its window or run this very test.
SET_UP = (["./pinwheel"], ["./test"])

EVERY_ACTION = [{"f": 10 * turn + after, event: action}
                for turn, action in enumerate(["down", "jump", "action", "left", "right", "up"], start=1)
                for after, event in ((0, "press"), (5, "release"))]
EVERY_ACTION += [{"f": 80, "key_down": "ArrowDown"}, {"f": 90, "press": "jump"}, {"f": 1990, "press": "pause"}]
HANDLER_SPY = """
local {0}_itself, {0}_ran = {0}, false
function {0}(...)
  if not {0}_ran then print("{0} ran") end
  {0}_ran = true
  return {0}_itself(...)
end"""


def records_in(block: Block) -> list[Any]:
    """The JSON values that stand one after the other in it."""
    return json.loads("[" + re.sub(r"\}\n\{", "},\n{", block.text) + "]")


class SnippetTest(unittest.TestCase):
    def test_every_block_is_run(self) -> None:
        self.enterContext(installed_pinwheel())
        for block in blocks():
            if block.language in {"text", *RUN_ELSEWHERE.get(block.page, ()), *DRAWINGS.get(block.page, ())}:
                continue
            with self.subTest(block), tempfile.TemporaryDirectory() as folder:
                self.folder = Path(folder)
                runner = self.runner_of(block)
                self.assertIsNotNone(runner, "no test runs this block: add a way here, or fence it as text")
                runner(block)

    def runner_of(self, block: Block) -> Optional[Callable[[Block], None]]:
        if block.language != "json":
            return {"lua": self.run_script, "sh": self.run_commands}.get(block.language)
        by_opening = {
            '"actions"': self.run_project_settings,
            '{"frames"': self.compare_report,
            '{"id": "piece"': self.run_struct,
            '{"id": "speed_up"': self.run_transition,
            '{"id": "start"': self.run_call,
            '{"id": "gait"': lambda block: self.run_objects(block, {**SPATIAL[1], "id": "fox"}),
            '{"id"': self.run_objects,
            '{"mcpServers"': self.start_mcp_server,
            '{"pointer"': self.compare_widgets,
            '{"seed"': self.run_tape,
            '{"type"': self.run_asset,
            '{"v"': self.run_entities,
        }
        text = re.sub(r"^\{\s+", "{", block.text)
        return next((runner for opening, runner in by_opening.items() if text.startswith(opening)), None)

    def play(self, files: dict[str, object], *options: str, tape: object = None) -> Any:
        """Runs the stage with these files added, which must bring no error and no warning."""
        write_files(self.folder, {**FILES, **files, "tests/a.tape.json": tape or EVERY_ACTION})
        run = pinwheel("run", self.folder, "--tape", "tests/a.tape.json", "--json", *options)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return json.loads(run.stdout)

    def stage_with(self, block: Block, *objects: object) -> dict[str, object]:
        space, usual = ("3d", SPATIAL) if block.page in PAGES_IN_3D else ("2d", FLAT)
        return {"main.scene.json": {"type": "scene", "space": space, "objects": [*usual, *objects]}}

    def run_script(self, block: Block) -> None:
        """Each of its handlers must come to run. Loose lines that use `self` are the body of one."""
        is_loose = "self" in block.text and "function" not in block.text
        script = f"function on_start(self) {block.text}end" if is_loose else block.text
        handlers = re.findall(r"^function (on_\w+)", script, re.MULTILINE)
        stage = self.stage_with(block, {"id": "script", "parent": "owner", "asset": "a.lua"})
        spied = script + "".join(map(HANDLER_SPY.format, handlers)) + "\nprint('the top level ran')"
        log = self.play({**stage, "a.lua": spied}, "--frames", "2000")["log"]
        self.assertLessEqual({f"{part} ran" for part in ["the top level", *handlers]}, set(log))
        # What `check` says of handlers, it says only of those that the script does not mention again.
        self.play({**stage, "a.lua": script}, "--frames", "0", tape={"frames": 1})

    def run_objects(self, block: Block, *others: object) -> None:
        self.play(self.stage_with(block, *others, *records_in(block)))

    def run_asset(self, block: Block) -> None:
        kind = json.loads(block.text)["type"]
        name = {"scene": "main", "texture": "hero.png"}.get(kind, "snippet") + f".{kind}.json"
        user = {"animation": {"type": "sprite", "props": {"texture": name}},
                **dict.fromkeys(["behavior", "container", "particles", "tilemap"], {"asset": name})}.get(kind)
        stage = self.stage_with(block, {"id": "user", "parent": "coin", **user}) if user else {}
        self.play({**stage, name: block.text})

    def run_project_settings(self, block: Block) -> None:
        self.play({"project.json": {**FILES["project.json"], **json.loads("{" + block.text + "}")}})

    def run_struct(self, block: Block) -> None:
        variable, placed = records_in(block)
        graph = {"type": "behavior", "variables": [variable]}
        run = self.play({**self.stage_with(block, placed), placed["asset"]: graph}, "--probe", placed["id"])
        self.assertIn(placed["props"]["piece"]["tint"], json.dumps(run["probes"][0]["props"]["piece"]))

    def run_graph(self, block: Block, files: dict[str, object], event: str, node: Any, output: str) -> list[str]:
        """What `node` gives at that output, each time that the event runs it."""
        nodes = [{"id": "event", "type": event, "next": {"then": node["id"]}}, {**node, "next": {"then": "log"}},
                 {"id": "log", "type": "log", "in": {"message": {"from": f"{node['id']}.{output}"}}}]
        stage = self.stage_with(block, {"id": "graph", "asset": "a.behavior.json"})
        return self.play({**stage, **files, "a.behavior.json": {"type": "behavior", "nodes": nodes}},
                         tape={"frames": 60})["log"]

    def run_call(self, block: Block) -> None:
        start, end, call = records_in(block)
        add = {"id": "sum", "type": "add", "in": {"a": {"from": "start.n"}, "b": {"from": "start.n"}}}
        called = {call["behavior"]: {"type": "behavior", "nodes": [start, add, end]}}
        self.assertEqual(self.run_graph(block, called, "on_start", call, "twice"), ["42"])

    def run_transition(self, block: Block) -> None:
        nodes = [{"id": "walk", "type": "state", "start": True, "in": {"value": 1}, "next": {"way1": "speed_up"}},
                 {"id": "run", "type": "state", "in": {"value": 3}},
                 {"id": "vars", "type": "variables", "get": ["running"]}, *records_in(block)]
        machine = {"type": "statemachine", "nodes": nodes,
                   "variables": [{"id": "running", "kind": "boolean", "value": True}]}
        user = {"id": "use", "type": "run_machine", "machine": "a.statemachine.json"}
        values = [float(line) for line in self.run_graph(block, {user["machine"]: machine}, "on_update", user, "value")]
        self.assertEqual((values, values[-1]), (sorted(values), 3))
        self.assertAlmostEqual(values[15], 2, delta=0.1)

    def run_tape(self, block: Block) -> None:
        walk = "function on_update(self, dt) self.owner:move(input.axis('left', 'right') * 200 * dt, 0) end"
        objects = [*FLAT[:2], {"id": "walk", "parent": "owner", "asset": "walk.lua"}]
        self.play({"main.scene.json": {"type": "scene", "objects": objects}, "walk.lua": walk}, tape=block.text)

    def run_entities(self, block: Block) -> None:
        write_files(self.folder, {"game.json": block.text, "up.tape.json": [{"f": 1, "press": "up"}]})
        run = report("run", self.folder / "game.json", "--tape", self.folder / "up.tape.json", "--frames", 300)
        self.assertEqual((run["state"], run["errors"], run["warnings"]), ("won", [], []))

    def compare_report(self, block: Block) -> None:
        shown = json.loads(block.text)
        broken = {"type": "behavior", "nodes": [{"id": "move", "type": "mvoe"}]}
        write_files(self.folder, {**FILES, "hero.behavior.json": broken})
        real = report("run", self.folder, "--probe", "Hero")
        self.assertEqual(list(shown), list(real))
        for key in ("probes", "errors"):
            self.assertEqual(list(shown[key][0]), list(real[key][0]))

    def compare_widgets(self, block: Block) -> None:
        write_files(self.folder / "game", FILES)
        display = Display()
        self.addCleanup(display.close)
        editor = EditorWindow(display, self.folder, str(self.folder / "game"))
        self.addCleanup(editor.kill)
        shown = json.loads(block.text)
        editor.box(shown["widgets"][0][0])
        real = json.loads((self.folder / "widgets.json").read_text("utf-8"))
        self.assertEqual(editor.quit(), 0)
        self.assertEqual((list(shown), len(shown["widgets"][0])), (list(real), len(real["widgets"][0])))

    def start_mcp_server(self, block: Block) -> None:
        entry = json.loads(block.text)["mcpServers"]["pinwheel"]
        write_files(self.folder / entry["args"][-1], FILES)
        hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
        answer = subprocess.check_output([entry["command"], *entry["args"]], input=request + "\n", **self.shell())
        self.assertIn("tools", json.loads(answer)["result"]["capabilities"])

    def shell(self) -> dict[str, Any]:
        """How to start a command in the scratch folder, which is also the home and has `pinwheel` on its PATH."""
        (self.folder / "pinwheel").symlink_to(Path(os.environ["PINWHEEL"]).resolve())
        return {"cwd": self.folder, "text": True,
                "env": {"HOME": str(self.folder), "PATH": f"{self.folder}:{os.environ['PATH']}"}}

    def run_commands(self, block: Block) -> None:
        if "--target web" in block.text and not WEB_PLAYER.exists():
            self.skipTest("there is no WebAssembly build")
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        write_files(self.folder, SOURCES)
        shell = self.shell()
        address = None
        for line in block.text.splitlines():
            words = shlex.split(line, comments=True)
            if not words or words in SET_UP:
                continue
            self.assertIn(words[0], ("pinwheel", "./pinwheel", "curl"), "fence other programs' commands as text")
            if words[-1] == "&":
                # The usual port may be somebody else's.
                server = self.enterContext(subprocess.Popen(["bash", "-c", f"exec {line.rstrip(' &')} --port 0"],
                                                            stdout=subprocess.PIPE, **shell))
                self.addCleanup(server.kill)
                address = server.stdout.readline().split()[-1].rstrip("/")
                continue
            if words[0] == "curl":
                self.assertRegex(words[-1], r"^http://127\.0\.0\.1:8420/")
                line = line.replace("http://127.0.0.1:8420", address) + " --fail --silent --show-error"
            done = subprocess.run(["bash", "-c", line], capture_output=True, timeout=PATIENCE_SECONDS, **shell)
            self.assertEqual(done.returncode, 0, f"{line}\n{done.stderr}")
            self.assertNotIn("warning", done.stderr)


def prose_of(page: Path) -> str:
    return FENCED.sub("", page.read_text("utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them of the headings."""
    anchors: set[str] = set()
    for title in re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE):
        plain = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        anchors.add(next(name for name in [plain, *(f"{plain}-{n}" for n in range(1, 99))] if name not in anchors))
    return anchors


def links_of(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each that stays in the repository."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose_of(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


class LinkTest(unittest.TestCase):
    def test_every_link_and_picture_leads_somewhere(self) -> None:
        for page in PAGES:
            for file, anchor in links_of(page):
                with self.subTest(page=page.name, file=file.name, anchor=anchor):
                    self.assertTrue(file.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(file))

    def test_the_readme_lists_every_page_and_every_picture_is_shown(self) -> None:
        self.assertEqual(set(PAGES[1:]) - {file for file, _ in links_of(PAGES[0])}, set())
        linked = {file for page in PAGES for file, _ in links_of(page)}
        self.assertEqual(set((ROOT / "docs/images").iterdir()) - linked, set())
