"""Plans for monkey.lua. Each has a few functions and properties, so that none of them drowns out the rest."""

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
TEXTS = ["", "jump", "player", "item", "#ff0000", "x", "width", "Slide", "0 0 9 0 0 9", "é"]


def annotations() -> str:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ROOT / "build/release/pinwheel", "new", f"{folder}/a"], check=True, capture_output=True)
        return Path(folder, "a/.lua-api/pinwheel.lua").read_text()


def kind_of(annotation: str) -> Any:
    """A list of choices, or the name of a kind."""
    return re.findall(r'"(\w+)"', annotation)[:12] or re.findall(r"\w+", annotation)[-annotation.endswith("table")]


def as_lua(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "{" + ", ".join(map(as_lua, value)) + "}"
    return json.dumps(value, ensure_ascii=False)


def plans(scene: Any, count: int) -> Iterator[bytes]:
    api = annotations()
    calls = []
    for head, holder, name in re.findall(r"((?:^---.*\n)+)function (\w+)[.:](\w+)", api, re.MULTILINE):
        kinds = [kind_of(kind) for kind in re.findall(r"@param \S+ (\S+)", head)]
        calls.append({"name": name, "kinds": ["Object", *kinds]} if holder == "object" else
                     {"holder": holder, "name": name, "kinds": kinds})
    # Paths to far places rightly spend a tick's whole budget, which takes minutes under the sanitisers.
    calls = [call for call in calls if call["name"] != "find_path"]
    fields = [{"name": name, "kind": kind_of(kind)} for name, kind in re.findall(r"@field (\w+) (\S+)", api)]
    common = [field for field in fields if re.match(r"(pos|velocity|scale|parent|enabled|rotation)", field["name"])]
    names = [each["id"] for each in scene["objects"]]
    types = [each["type"] for each in scene["objects"] if "type" in each]
    paths = re.findall(r'"([^"]+\.\w+(?:#\w+)?)"', json.dumps(scene)) + ["main.scene.json"]
    chance = random.Random(count)
    for seed in range(count):
        yield b"return " + as_lua({
            "seed": seed, "oddness": chance.choice([0, 0.05, 0.4]), "calls": chance.sample(calls, 10),
            "fields": chance.sample(fields, 30) + chance.sample(common, 3), "types": chance.sample(types, 6),
            "objects": chance.sample(names, 12), "texts": chance.sample(TEXTS + names, 6) + chance.sample(paths, 3),
        }).encode()
