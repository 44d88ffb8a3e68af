"""The results as a Markdown table, which also reads well in a terminal."""

from .contenders import Contender
from .rows import Row

HEADER = ["Workload", "Pinwheel, ms", "Peer", "Peer, ms", "Ratio", "Target"]


def _milliseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def lines_for(row: Row, times: dict[Contender, float]) -> list[list[str]]:
    """One line for each peer. The ratio says how many times faster Pinwheel is."""
    ours = times.get(row.ours)
    lines = []
    for peer in row.peers:
        theirs = times.get(peer.contender)
        ratio = theirs / ours if ours and theirs else None
        target = f"{peer.target:g}x" if peer.target else ""
        if peer.target and ratio:
            target += " met" if ratio >= peer.target else " missed"
        figures = [_milliseconds(theirs), f"{ratio:.2f}x" if ratio else "-", target]
        lines.append([row.name, _milliseconds(ours), peer.contender.name, *figures])
    return lines


def render(lines: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(HEADER, *lines, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)) + " |"
        for line in [HEADER, rule, *lines]
    )
