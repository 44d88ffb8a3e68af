"""Inputs of any size. Each function grows one thing, and gives files by path; the first is the one to open."""

import base64
import json
import struct
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Files = dict[str, Any]
Maker = Callable[[int], Files]


def write(files: Files, folder: Path) -> Path:
    """Returns the PATH that a command takes. What is neither bytes nor text is written as JSON."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, (bytes, str)) else json.dumps(content)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    first = next(iter(files))
    return folder if first == "project.json" else folder / first


def game(placed: Iterable[object] = (), others: Files | None = None, space: str = "2d", **settings: object) -> Files:
    scene = {"space": space, "objects": [{"id": "camera", "type": "camera"}, *placed]}
    return {"project.json": {"format": 1, "start": "main.scene.json", **settings}, "main.scene.json": scene,
            **(others or {})}


def placing(path: str, content: object, others: Files | None = None) -> Files:
    return game([{"id": "owner", "type": "sprite"}, {"id": "it", "parent": "owner", "asset": path}],
                {path: content, **(others or {})})


def png(width: int, height: int, whole: bool = True) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = bytes((width + 1) * height if whole else 1)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)) +
            chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


# Projects


def files(n: int) -> Files:
    return game([{"id": f"o{i}", "asset": f"parts/{i}.sprite.json"} for i in range(n)],
                {f"parts/{i}.sprite.json": {} for i in range(n)})


def missing_files(n: int) -> Files:
    return game([{"id": f"o{i}", "asset": f"gone/{i}.sprite.json"} for i in range(n)],
                {f"here/{i}.sprite.json": {} for i in range(n)})


def folders(n: int) -> Files:
    return game(others={"d/" * n + "a.sprite.json": {}})


def nesting(n: int) -> Files:
    return game(others={"a.sprite.json": '{"x": ' + "[" * (n - 1) + "]" * (n - 1) + "}"})


def json_values(n: int) -> Files:
    return game(others={"a.sprite.json": '{"x": [' + "0," * (n - 2) + "]}"})


def unknown_keys(n: int) -> Files:
    return game(others={"a.sprite.json": {f"key{i}": 0 for i in range(n)}})


def actions(n: int) -> Files:
    return game(actions={f"a{i}": ["Space"] for i in range(n)})


def objects(n: int) -> Files:
    return game({"id": f"o{i}", "type": "sprite", "pos": [i, 0]} for i in range(n))


def faulty_objects(n: int) -> Files:
    return game({"id": f"o{i}", "type": "sprite", "parent": f"p{i}", "props": {"widht": 1}} for i in range(n))


def children(n: int) -> Files:
    return game({"id": f"o{i}", "type": "collider", "parent": "camera", "pos": [i * 40, 0]} for i in range(n))


def generations(n: int) -> Files:
    return game({"id": f"o{i}", "type": "group", "parent": f"o{i - 1}" if i else ""} for i in range(n))


def tags(n: int) -> Files:
    return game([{"id": "o", "type": "group", "tags": [f"t{i}" for i in range(n)]}])


def long_text(n: int) -> Files:
    return game([{"id": "o", "type": "text", "props": {"text": "word " * (n // 5), "wrap_width": 300}}])


def joints(n: int) -> Files:
    return game(part for i in range(n) for part in [
        {"id": f"o{i}", "type": "group", "pos": [i * 40, 0]}, {"id": f"b{i}", "type": "body", "parent": f"o{i}"},
        {"id": f"j{i}", "type": "joint", "parent": f"o{i}", "props": {"other": f"o{i - 1}" if i else ""}}])


def meshes(n: int) -> Files:
    return game(({"id": f"o{i}", "type": "mesh", "pos": [i % 300 * 2, 0, i // 300 * 2]} for i in range(n)), space="3d")


# Containers


def copies(n: int) -> Files:
    return game(({"id": f"o{i}", "asset": "a.container.json"} for i in range(n)),
                {"a.container.json": {"objects": [{"id": "face", "type": "sprite"}]}})


def edits(n: int) -> Files:
    return game([{"id": "o", "asset": "a.container.json", "edits": {f"i{i}": {"pos": [i, 1]} for i in range(n)}}],
                {"a.container.json": {"objects": [{"id": f"i{i}", "type": "sprite"} for i in range(n)]}})


def tenfolds(n: int, id_length: int = 1) -> Files:
    """Each container holds the next ten times."""
    def holder(level: int) -> object:
        return {"objects": [{"id": str(i) * id_length, "asset": f"{level + 1}.container.json"} for i in range(10)]}

    return game([{"id": "o", "asset": "0.container.json"}],
                {f"{level}.container.json": holder(level) if level < n else {} for level in range(n + 1)})


def long_ids(n: int) -> Files:
    return tenfolds(5, n)


def mutual_containers(n: int) -> Files:
    everyone = {"objects": [{"id": str(i), "asset": f"{i}.container.json"} for i in range(n)]}
    return game(others={f"{i}.container.json": everyone for i in range(n)})


# Logic


def graph(nodes: Iterable[object], variables: Iterable[object] = ()) -> object:
    return {"variables": list(variables), "nodes": list(nodes)}


def chain(n: int, kind: str, **fields: object) -> list[object]:
    links = [{"id": f"n{i}", "type": kind, **fields, "next": {"then": f"n{i + 1}"} if i + 2 < n else {}}
             for i in range(n - 1)]
    return [{"id": "start", "type": "on_start", "next": {"then": "n0"}}, *links]


def nodes(n: int) -> Files:
    layout = {f"n{i}": [i, 0] for i in range(n - 1)}
    return placing("a.behavior.json", {"nodes": chain(n, "log"), "layout": layout})


def events(n: int) -> Files:
    return placing("a.behavior.json", graph(node for i in range(n // 2) for node in [
        {"id": f"e{i}", "type": "on_start", "next": {"then": f"l{i}"}}, {"id": f"l{i}", "type": "log"}]))


def logging(source: str, *sources: object) -> Files:
    log = {"id": "n0", "type": "log", "in": {"message": {"from": source}}}
    return placing("a.behavior.json", graph([*chain(1, ""), log, *sources]))


def value_chain(n: int) -> Files:
    def link(i: int) -> object:
        return {"id": f"v{i}", "type": "expression", "formula": "a + 1",
                "in": {"a": {"from": f"v{i + 1}.result"} if i + 1 < n else 0}}

    return logging("v0.result", *map(link, range(n)))


def call_chain(n: int, times: int = 1) -> Files:
    """Each behaviour runs the next."""
    def calling(level: int) -> object:
        inner = f"{level + 1}.behavior.json"
        calls = chain(times + 1, "run_behavior", behavior=inner) if level < n else chain(2, "log")
        return graph([{"id": "start", "type": "start" if level else "on_start", "next": {"then": "n0"}}, *calls[1:]])

    return placing("0.behavior.json", calling(0), {f"{i}.behavior.json": calling(i) for i in range(1, n + 1)})


def call_doublings(n: int) -> Files:
    return call_chain(n, 2)


def formula(n: int) -> Files:
    return logging("f.result", {"id": "f", "type": "expression", "formula": "1" + "+1" * (n // 2)})


def variables(n: int) -> Files:
    return placing("a.behavior.json", graph([], ({"id": f"v{i}", "kind": "number"} for i in range(n))))


def script_variables(n: int) -> Files:
    return placing("a.lua", "vars = {" + "".join(f"v{i} = {i}," for i in range(n)) + "}")


def list_items(n: int) -> Files:
    return placing("a.behavior.json", graph([], [{"id": "v", "kind": "list", "value": list(range(n))}]))


def struct_fields(n: int) -> Files:
    value = {f"f{i}": 0 for i in range(n)}
    return placing("a.behavior.json", graph([], [{"id": "v", "kind": "struct", "value": value}]))


def script_table(n: int) -> Files:
    return placing("a.lua", "words = {" + "".join(f"w{i} = {i},\n" for i in range(n)) + "}")


def script_lines(n: int) -> Files:
    return placing("a.lua", "".join(f"function f{i}() return {i} end\n" for i in range(n)))


def behaviors(n: int) -> Files:
    return game([{"id": f"o{i}", "parent": "camera", "asset": f"{i}.behavior.json"} for i in range(n)],
                {f"{i}.behavior.json": graph(chain(2, "log")) for i in range(n)})


# Pictures, maps and models


def picture(n: int) -> Files:
    return {"a.png": png(n, n, whole=n < 10_000)}


def frames(n: int) -> Files:
    return game([{"id": "o", "type": "sprite", "props": {"texture": "a.animation.json"}}], {
        "a.png": png(8, 8), "a.png.texture.json": {"frames": [{"id": f"f{i}", "rect": [0, 0, 1, 1]} for i in range(n)]},
        "a.animation.json": {"pictures": [{"id": str(i), "texture": f"a.png#f{i}"} for i in range(n)]}})


def tile_map(rows: Iterable[object], tiles: Iterable[object] = ()) -> Files:
    return placing("a.tilemap.json", {"tilesets": ["a.tileset.json"], "rows": list(rows)}, {
        "a.png": png(512, 512),
        "a.tileset.json": {"props": {"texture": "a.png", "tile_width": 1, "tile_height": 1}, "tiles": list(tiles)}})


def cells(n: int) -> Files:
    return tile_map({"id": str(row), "cells": "10000*1"} for row in range(n // 10_000))


def tiles(n: int) -> Files:
    return tile_map([], ({"id": str(i), "collision": "none"} for i in range(n)))


def tiled(content: str, side: int = 1) -> Files:
    return {"a.tmx": f"""<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>{content}</map>""",
            "a.png": png(8, 8)}


def tiled_cells(n: int) -> Files:
    side = round(n ** 0.5)
    data = base64.b64encode(zlib.compress(b"\1\0\0\0" * min(side * side, 20_000_000))).decode()
    return tiled(f"""<layer id="1" name="l" width="{side}" height="{side}">
<data encoding="base64" compression="zlib">{data}</data></layer>""", side)


def tiled_objects(n: int) -> Files:
    things = "".join(f'<object id="{i + 1}" name="thing" x="{i}" width="8" height="8"/>' for i in range(n))
    return tiled(f'<objectgroup id="1" name="l">{things}</objectgroup>')


def tiled_layers(n: int) -> Files:
    layer = '<layer id="{}" name="l" width="1" height="1"><data encoding="csv">1</data></layer>'
    return tiled("".join(layer.format(i + 1) for i in range(n)))


def tiled_groups(n: int) -> Files:
    return tiled("<group>" * n + "</group>" * n)


def tiled_properties(n: int) -> Files:
    return tiled("<properties>" + "".join(f'<property name="p{i}" value="1"/>' for i in range(n)) + "</properties>")


def sheet_frames(n: int) -> Files:
    found = {f"f{i}": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}} for i in range(n)}
    return {"a.json": {"frames": found, "meta": {"image": "a.png"}}, "a.png": png(8, 8)}


def model(parts: list[Any], roots: Iterable[int], corners: int = 3) -> Files:
    data = struct.pack("<9f", 0, 0, 0, 1, 0, 0, 0, 1, 0)
    accessor = {"componentType": 5126, "count": corners, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}
    return {"a.gltf": {
        "asset": {"version": "2.0"}, "scenes": [{"nodes": list(roots)}], "nodes": parts,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{**accessor, "bufferView": 0} if corners == 3 else accessor],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"byteLength": len(data), "uri": "data:;base64," + base64.b64encode(data).decode()}]}}


def model_parts(n: int) -> Files:
    return model([{"mesh": 0, "translation": [i, 0, 0]} for i in range(n)], range(n))


def model_generations(n: int) -> Files:
    return model([{"children": [i + 1]} for i in range(n - 1)] + [{"mesh": 0}], [0])


def model_corners(n: int) -> Files:
    return model([{"mesh": 0}], [0], n // 3 * 3)


# Tapes


def tape(**content: object) -> Files:
    return game([{"id": "o", "type": "sprite"}], {"tests/a.tape.json": content})


def tape_ticks(n: int) -> Files:
    return tape(frames=n)


def tape_events(n: int) -> Files:
    return tape(events=[{"f": i + 1, "release" if i % 2 else "press": "jump"} for i in range(n)])


def tape_claims(n: int) -> Files:
    return tape(expect=[{"f": i + 1, "object": "o", "x": 0} for i in range(n)])


def tape_edits(n: int) -> Files:
    return tape(events=[{"f": i + 1, "edit": [{"note": {"id": "o", "values": {"pos": [i, 0]}}}]} for i in range(n)])
