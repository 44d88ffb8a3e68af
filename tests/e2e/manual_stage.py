"""A project with all that the manual's snippets name, so that each can run as it stands."""

import io
import json
import struct
import wave
from pathlib import Path

from PIL import Image

DOUBLE = {"type": "behavior", "nodes": [
    {"id": "start", "type": "start", "ports": {"n": "number"}, "next": {"then": "end"}},
    {"id": "end", "type": "end", "ports": {"twice": "number"}, "in": {"twice": {"from": "start.n"}}}]}

# In the first tick the hero, who stands on soft tiles, touches a coin that has legs.
FLAT = [
    {"id": "camera", "type": "camera"},
    {"id": "owner", "name": "Hero", "type": "sprite", "tags": ["player", "keep"]},
    {"id": "owner_box", "parent": "owner", "type": "collider", "props": {"height": 16}},
    {"id": "owner_body", "parent": "owner", "type": "body", "props": {"fixed_rotation": True}},
    {"id": "coin", "type": "sprite", "tags": ["coin"]},
    {"id": "coin_box", "parent": "coin", "type": "collider", "props": {"trigger": True}},
    {"id": "coin_legs", "name": "Platformer", "parent": "coin", "type": "platformer"},
    {"id": "ground", "name": "Ground", "asset": "ground.tilemap.json"},
    {"id": "dust", "name": "Dust", "asset": "blast.particles.json"},
]
SPATIAL = [
    {"id": "camera", "type": "camera"},
    {"id": "owner", "type": "mesh", "pos": [50, 0, 0], "props": {"shape": "model", "model": "Fox.glb"}},
]


def picture(width: int, height: int) -> bytes:
    out = io.BytesIO()
    Image.new("RGB", (width, height), "teal").save(out, "png")
    return out.getvalue()


def click() -> bytes:
    out = io.BytesIO()
    with wave.open(out, "wb") as sound:
        sound.setparams((1, 2, 48000, 0, "NONE", ""))
        sound.writeframes(struct.pack("<h", 20000) + bytes(998))
    return out.getvalue()


def model(*clips: str) -> bytes:
    """One triangle, which each clip moves for a quarter of a second."""
    data = struct.pack("<11f", 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0.25)
    floats = {"bufferView": 0, "componentType": 5126}
    text = json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "buffers": [{"byteLength": len(data)}], "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "accessors": [{**floats, "type": "VEC3", "count": 3}, {**floats, "type": "VEC3", "count": 2},
                      {**floats, "type": "SCALAR", "count": 2, "byteOffset": 36}],
        "animations": [{"name": clip, "samplers": [{"input": 2, "output": 1}],
                        "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]} for clip in clips],
    }).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


FILES = {
    "project.json": {"format": 1, "name": "Stage", "start": "main.scene.json",
                     "actions": {"move": {"kind": "vector", "bindings": ["Arrows"]}}},
    "main.scene.json": {"type": "scene", "objects": FLAT},
    "pause.scene.json": {"type": "scene", "objects": FLAT[:1]},
    "coin.container.json": {"type": "container", "objects": [{"id": "face", "type": "sprite"}]},
    "move.behavior.json": {"type": "behavior", "variables": [{"id": "speed", "kind": "number"}]},
    "double.behavior.json": DOUBLE,
    "blast.particles.json": {"type": "particles"},
    "art/hero.png": picture(32, 16),
    "art/hero.png.texture.json": {"type": "texture", "frames": [{"id": "crouch", "rect": [0, 0, 16, 16]},
                                                                {"id": "jump", "rect": [16, 0, 16, 16]}]},
    "hero.png": picture(128, 32),
    "meadow.tileset.json": {"type": "tileset", "props": {"texture": "hero.png"},
                            "tiles": [{"id": "0", "tags": "soft"}]},
    "props.tileset.json": {"type": "tileset", "props": {"texture": "hero.png"}},
    "ground.tilemap.json": {"type": "tilemap", "tilesets": ["meadow.tileset.json"],
                            "rows": [{"id": "1", "x": -50, "cells": "100*0"}]},
    "hall.wav": click(),
    "Fox.glb": model("Survey", "Run", "Wave"),
}

# What the shell blocks import.
SOURCES = {
    "Fox.glb": FILES["Fox.glb"],
    "hero.png": FILES["hero.png"],
    "hero.json": {"frames": {"stand": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}}, "meta": {"image": "hero.png"}},
    "level.tmx": """<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16"><image source="hero.png"/></tileset>
        <layer id="1" name="Ground" width="2" height="1"><data encoding="csv">1,2</data></layer></map>""",
}


def write_files(folder: Path, files: dict[str, object]) -> None:
    for name, content in files.items():
        content = content if isinstance(content, (str, bytes)) else json.dumps(content)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
