"""The manual's pages, and the fenced blocks in them."""

import re
from typing import NamedTuple

from command_line import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.DOTALL | re.MULTILINE)


class Block(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __repr__(self) -> str:
        return f"{self.page}:{self.line}"


def blocks() -> list[Block]:
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    return [Block(name, text.count("\n", 0, found.start()) + 1, *found.groups())
            for name, text in texts.items() for found in FENCED.finditer(text)]
