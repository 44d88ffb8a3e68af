"""All that a project or a program may rely on by name, as lines that a later Pinwheel may add to and never drop.

Run by itself, it prints them for the program in PINWHEEL.
"""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from command_line import ROOT, pinwheel


def numbered(label: str, names: str) -> Iterator[str]:
    """More may come after them, but none between."""
    return (f"{label} {place} {name}" for place, name in enumerate(re.findall(r"\w+", names), 1))


def in_reference() -> Iterator[str]:
    """A unit test holds that page to the program's own tables."""
    part = owner = kind = ""
    for line in (ROOT / "docs/reference.md").read_text("utf-8").splitlines():
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        if line.startswith("## "):
            part = owner = line[3:].lower()
        elif heading := re.fullmatch(r"(#{3,4}) `(\w+)`", line):
            kind = heading[2] if heading[1] == "###" else kind
            owner = kind if heading[1] == "###" else f"{kind}/{heading[2]}"
            yield f"type {owner}"
        elif line.startswith(("The controls:", "Presets:")):
            yield from (f"name {owner} {name}" for name in re.findall(r"`(\w+)`", line))
        elif part == "nodes" and cells and (node := re.search(r"`(\w+)`$", cells[0])):
            yield f"node {node[1]}"
            for role, cell in zip(["setting", "input", "output"], cells[2:5]):
                yield from (f"node {node[1]} {role} {port.replace('`', '')}"
                            for port in re.split(r", (?=`)", cell) if port)
        elif part == "lua" and cells and (call := re.match(r"`([\w.:]+)\((.*)\)`", cells[0])):
            yield f"lua {call[1]}"
            yield from numbered(f"lua {call[1]} takes", call[2])
            yield from numbered(f"lua {call[1]} gives", cells[1])
        elif len(cells) == 4 and cells[0].startswith("`"):
            name = f"property {owner} {cells[0].strip('`')}"
            yield f"{name} = {cells[2].strip('`')}"
            yield from (f"{name} is {choice}" for choice in re.split(", | or ", cells[1]))


def in_command_line() -> Iterator[str]:
    for command in re.findall(r"^  (\w+)  ", pinwheel("--help").stdout.partition("Subcommands:")[2], re.MULTILINE):
        yield f"command {command}"
        flags = re.findall(r"^  (--[\w-]+)", pinwheel(command, "--help").stdout, re.MULTILINE)
        yield from (f"command {command} {flag}" for flag in flags)


def in_tools() -> Iterator[str]:
    asked = [{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18"}},
             {"jsonrpc": "2.0", "id": 2, "method": "tools/list"}]
    said = subprocess.check_output([os.environ["PINWHEEL"], "mcp", ROOT / "templates/empty"], text=True,
                                   input="".join(json.dumps(message) + "\n" for message in asked))
    for tool in json.loads(said.splitlines()[-1])["result"]["tools"]:
        yield f"tool {tool['name']}"
        yield from (f"tool {tool['name']} {name}" for name in tool["inputSchema"].get("properties", {}))


def in_library() -> Iterator[str]:
    library = Path(os.environ["PINWHEEL"]).with_name("libpinwheel.so")
    symbols = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
    # Not the weak ones, which a program has from the headers too.
    return (f"symbol {name}" for name in re.findall(r" T (\S+)", symbols))


def public_names() -> list[str]:
    return sorted({*in_reference(), *in_command_line(), *in_tools(), *in_library()})


if __name__ == "__main__":
    print(*public_names(), sep="\n")
