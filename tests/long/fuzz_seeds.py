"""The inputs that each fuzzer starts from, as tests/fuzz/bundle.h has them. Small ones run more often."""

import io
import json
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from fuzz_monkeys import ROOT, plans

FROZEN = ROOT / "tests/compatibility/format-1"
EVERY_ASSET = FROZEN / "projects/every-asset"
PROJECTS = [*(FROZEN / "projects").iterdir(), ROOT / "examples/jump-and-run", ROOT / "examples/walk"]
# Other tools' files, where there are some beside the checkout.
SAMPLES = ROOT.parent / "shared/samples"
LARGEST = 30_000


def bundle(*files: tuple[str, Any]) -> bytes:
    def as_bytes(content: Any) -> bytes:
        return content if isinstance(content, bytes) else json.dumps(content).encode()

    return b"\n".join(b"--- %s\n%s" % (name.encode(), as_bytes(content)) for name, content in files)


def with_named(folder: Path, *first: tuple[str, Any]) -> Iterator[bytes]:
    """Those files, and the folder's that they name in turn, unless that is too much."""
    files = dict(first)
    others = [path
              for path in folder.rglob("*") if path.is_file() and path.name not in ("main.scene.json", "project.json")]
    while len(joined := bundle(*files.items())) <= LARGEST:
        # A name without its endings also finds a picture's settings, a font's page and a module.
        named = {name: path.read_bytes() for path in others if (name := str(path.relative_to(folder))) not in files and
                 (re.sub(r"\.(texture|sound)\.json$", "", name).encode() in joined or
                  re.search(rb'(file=|uri": |require\()"[\w.]*' + re.escape(path.stem.encode()), joined))}
        if not named:
            yield joined
            return
        files.update(named)


def stage(*objects: object) -> tuple[str, Any]:
    return "main.scene.json", {"type": "scene", "objects": [
        {"id": "hero", "type": "sprite", "tags": ["player"]}, {"id": "box", "parent": "hero", "type": "collider"},
        {"id": "wall", "type": "collider", "tags": ["item"]}, *objects]}


def projects() -> Iterator[bytes]:
    for path in EVERY_ASSET.glob("*.scene.json"):
        scene = json.loads(path.read_text())
        for root in (each for each in scene["objects"] if "parent" not in each):
            kept = [each for each in scene["objects"] if root["id"] in (each["id"], each.get("parent")) or
                    each["id"] in ("cam", "ground", "air")]
            hero = [] if root["id"] == "hero" else [{"id": "hero", "type": "group", "tags": ["player"]}]
            yield from with_named(EVERY_ASSET, ("main.scene.json", {**scene, "next": "", "objects": kept + hero}))
    yield bundle(("project.json", (EVERY_ASSET / "project.json").read_bytes()), stage())


def placed(pattern: str) -> Iterator[bytes]:
    for project in PROJECTS:
        for path in project.glob(pattern):
            name = str(path.relative_to(project))
            yield from with_named(project, (name, path.read_bytes()),
                                  stage({"id": "it", "parent": "hero", "asset": name}))


def graphs() -> Iterator[bytes]:
    yield from placed("**/*.behavior.json")
    page = (ROOT / "docs/reference.md").read_text().partition("\n## Nodes")[2].partition("\n## Lua")[0]
    for kind, outputs in re.findall(r"^\|[^|]*`(\w+)` \|(?:[^|]*\|){3}([^|]*)\|", page, re.MULTILINE):
        shown = {"message": {"from": "it." + port for port in re.findall(r"`(\w+)`", outputs)[:1]} or "done"}
        for first in ("it", "log"):
            yield bundle(("a.behavior.json", {"variables": [{"id": "n", "kind": "number"}], "nodes": [
                {"id": "tick", "type": "on_update", "next": {"then": first}},
                {"id": "it", "type": kind, **({"next": {"then": "log"}} if first == "it" else {})},
                {"id": "log", "type": "log", "in": shown}]}),
                         stage({"id": "it", "parent": "hero", "asset": "a.behavior.json"}))


def scripts() -> Iterator[bytes]:
    yield from placed("**/*.lua")
    texts = [text for page in (ROOT / "docs").glob("*.md")
             for text in re.findall(r"```lua\n(.*?)```", page.read_text(), re.S)]
    for name, arguments in re.findall(r"^\| `([\w.:]+)\((.*?)\)`", (ROOT / "docs/reference.md").read_text(),
                                      re.MULTILINE):
        values = {"object": "self.owner", "text": '"a"', "name": '"hero"', "color": '"#ff0000"', "tag": '"item"',
                  "action": '"jump"', "callback": "print", "list": "{1, 2}", "points": "{1, 2, 3, 4, 5, 6}"}
        given = ", ".join(values.get(word, "1") for word in re.findall(r"\w+", arguments))
        texts.append(f"function on_update(self) print({name.replace('object:', 'self.owner:')}({given})) end")
    for text in texts:
        yield bundle(("a.lua", text.encode()), stage({"id": "it", "parent": "hero", "asset": "a.lua"}))


def monkeys(count: int = 150) -> Iterator[bytes]:
    script = Path(__file__).with_name("monkey.lua").read_bytes()
    for name in ("main.scene.json", "space.scene.json"):
        scene = json.loads((EVERY_ASSET / name).read_text())
        staged = {**scene, "next": "", "objects": [*scene["objects"], {"id": "monkey", "asset": "monkey.lua"}]}
        for files in with_named(EVERY_ASSET, ("main.scene.json", staged)):
            yield from (bundle(("plan.lua", plan), ("monkey.lua", script)) + b"\n" + files
                        for plan in plans(scene, count))


def tapes() -> Iterator[bytes]:
    game = [stage({"id": "legs", "parent": "hero", "type": "platformer"},
                  {"id": "it", "parent": "hero", "asset": "a.lua"},
                  {"id": "gif", "asset": "parts/dart.container.json"}),
            ("parts/dart.container.json", {"objects": [{"id": "face", "type": "shape"}]}),
            ("a.lua", b"vars = {n = 1}\nfunction on_update(self) self.n = self.n + input.axis('left', 'right') end")]
    for path in EVERY_ASSET.glob("tests/*.json"):
        tape = json.loads(path.read_text())
        for start in range(0, len(tape["events"]), 3):
            early = {key: [{**entry, "f": 2 + place % 5} for place, entry in enumerate(entries)]
                     for key, entries in (("events", tape["events"][start:start + 3]), ("expect", tape["expect"]))}
            yield bundle(("a.tape.json", {**tape, **early}), *game)
    edits = [{"path": "a.lua", "text": "vars = {n = 2, m = {1}}"},
             {"path": "main.scene.json", "text": json.dumps(stage()[1])},
             {"note": {"id": "it", "values": {"n": 5, "parent": "wall"}}}, {"path": "a.lua", "gone": True}]
    yield from (bundle(("a.tape.json", [{"f": 5, "edit": [edit]}]), *game) for edit in edits)


def expressions() -> Iterator[bytes]:
    for formula in ("n + 1.5e3 * -dt ^ 2 % pi", "if(on and not n >= 2 or false, t, t)",
                    "clamp(abs(x), min(1, y), sqrt(4))",
                    "atan2(sin(n), cos(n)) / round(floor(n) - ceil(sign(n))) != max(pow(2, 3), 0)",
                    "(o == o) == (c != c)"):
        yield bundle(("formula", formula.encode()))


def flattened(path: Path) -> Iterator[bytes]:
    """The importer looks for a file that is not where it should be beside the one that names it."""
    files = {path.name: path.read_bytes()}
    for _ in range(3):
        for name in {name.decode() for text in files.values() for name in re.findall(
                rb'([\w .-]+\.(?:png|tsx|tsj|tx|tj|bin|json))"', text)} - set(files):
            real = next(path.parent.rglob(name), None) or next(path.parents[1].rglob(name), None)
            fits = real and real.stat().st_size < LARGEST // 3
            files[name] = real.read_bytes() if real and fits else blank_png(real)
    if len(joined := bundle(*files.items())) <= LARGEST:
        yield joined


def blank_png(like: Path | None) -> bytes:
    out = io.BytesIO()
    Image.new("1", Image.open(like).size if like and like.suffix == ".png" else (64, 64)).save(out, "PNG")
    return out.getvalue()


def files_ending(*endings: str) -> Iterator[bytes]:
    for folder in (FROZEN / "sources", EVERY_ASSET / "models", EVERY_ASSET / "fonts", EVERY_ASSET / "sound",
                   EVERY_ASSET / "art", SAMPLES):
        for path in folder.rglob("*"):
            is_ours = path.suffix == ".json" and FROZEN in path.parents
            if path.suffix in endings and path.stat().st_size < LARGEST and not is_ours:
                yield from flattened(path)


def media() -> Iterator[bytes]:
    yield from files_ending(".png", ".jpg", ".gif", ".webp", ".wav", ".ogg", ".ttf", ".fnt", ".glb", ".gltf")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("game/project.json", '{"format": 1}')
        zipped.writestr("game/main.scene.json", json.dumps(stage()[1]), zipfile.ZIP_DEFLATED)
    yield bundle(("a.zip", archive.getvalue()))


def messages() -> Iterator[bytes]:
    def rpc(way: str, **message: object) -> tuple[str, Any]:
        return way, {"jsonrpc": "2.0", "id": 1, **message}

    def tool(name: str, /, **arguments: object) -> tuple[str, Any]:
        meta = {"io.modelcontextprotocol/clientCapabilities": {},
                "io.modelcontextprotocol/protocolVersion": "2026-07-28"}
        return rpc("mcp", method="tools/call", params={"_meta": meta, "name": name, "arguments": arguments})

    yield bundle(rpc("mcp", method="initialize", params={"protocolVersion": "2025-06-18"}), rpc("mcp", method="ping"))
    pressed = [{"f": 1, "press": "right"}]
    for call in (tool("check"), tool("docs", topic="game.spawn"), tool("more", cursor="1"), tool("test", name="a"),
                 tool("run", input=pressed, ticks=3, probe=["hero"], props=["width"], every=2, seed=3),
                 tool("step", input=pressed, ticks=3, until={"object": "hero", "x": {"min": 9}},
                      keep="tests/a.tape.json"),
                 tool("inspect", path="main.scene.json", object="c1"), tool("inspect", path="a.behavior.json")):
        yield bundle(call)
    for edit in ({"path": "b.lua", "text": "print(1)"}, {"path": "a.lua", "find": "speed = 1", "replace": "speed = 2"},
                 {"path": "main.scene.json", "id": "c1/face", "set": {"pos": [1, 2], "props": {"width": 3}}},
                 {"path": "main.scene.json", "id": "hero", "remove": True},
                 {"path": "project.json", "set": {"name": "a"}},
                 {"path": "a.behavior.json", "id": "m", "section": "variables", "set": {"kind": "list"}}):
        yield bundle(tool("edit", edits=[edit], allow_errors=True))
    option = {"id": "model", "currentValue": "small", "options": [{"value": "small"}, {"options": [{"value": "tiny"}]}]}
    opening = [rpc("acp", result={"protocolVersion": 1}),
               rpc("acp", id=2, result={"sessionId": "s", "configOptions": [option]})]
    call = {"sessionUpdate": "tool_call", "toolCallId": "c", "title": "Edit", "kind": "edit",
            "locations": [{"path": "FOLDER/a.lua"}]}
    for last in (rpc("acp", method="fs/write_text_file", params={"path": "FOLDER/b.lua", "content": "a"}),
                 rpc("acp", method="fs/read_text_file", params={"path": "FOLDER/a.lua", "line": 2, "limit": 1}),
                 rpc("acp", method="session/request_permission",
                     params={"toolCall": call, "options": [{"kind": "allow_once"}]}),
                 ("acp", {"method": "session/update", "params": {"update": call}}),
                 rpc("acp", id=3, error={"code": -32000})):
        yield bundle(*opening, last)
    sent = {"project.json": "{}", "a/b.txt": {"base64": "YQ=="}, "c.png": {"texture": "a.png"}, "d": {"hash": "0"}}
    for count in (2, 3, 4):
        yield bundle(("PUT projects/demo", {"revision": 1, "project": {"files": dict(list(sent.items())[:count])}}))
    yield bundle(("POST projects", {"name": "A b", "template": "empty"}), ("DELETE projects/a-b", b""),
                 ("GET projects", b""))
    yield bundle(("POST textures", blank_png(None)), ("GET textures", b""), ("GET projects/demo/files/a.lua", b""))
    yield bundle(("clip", {"pinwheel": 1, "origin": "", "objects": [{"id": "a", "asset": "b.sprite.json"}],
                           "assets": [{"path": "b.sprite.json", "text": "{}"}]}))
    yield bundle(("trace", {"pinwheel": {
        "format": 1, "metrics": [{"topic": "frame", "name": "frame", "kind": "timer", "unit": "ms", "budget": 16}],
        "frames": [{"tick": 1, "start": 0, "values": [2], "spans": [[0, 0, 0, 2]], "events": [["made", "a", 1]]}]}}))


SEEDS: dict[str, Callable[[], Iterator[bytes]]] = {
    "project": projects, "graph": graphs, "script": scripts, "tape": tapes, "expression": expressions, "media": media,
    "import": lambda: files_ending(".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".json"), "protocol": messages,
    "monkey": monkeys,
}
