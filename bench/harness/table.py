"""The results as a Markdown table, which also reads well in a terminal."""

from .contenders import Contender
from .figures import Figure
from .rows import Row

HEADER = ["Workload", "Pinwheel, ms", "WebAssembly, ms", "Peer", "Peer, ms", "Ratio", "Target", "Goal"]
FIGURE_HEADER = ["Also measured", "Pinwheel", "Target"]


def _milliseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _verdict(ratio: float | None, wanted: float | None) -> str:
    if wanted is None:
        return ""
    return f"{wanted:g}x" + ("" if ratio is None else " met" if ratio >= wanted else " missed")


def lines_for(row: Row, times: dict[Contender, float]) -> list[list[str]]:
    """One line for each peer. The ratio says how many times faster Pinwheel is."""
    ours = times.get(row.ours)
    lines = []
    for peer in row.peers:
        theirs = times.get(peer.contender)
        ratio = theirs / ours if ours and theirs else None
        on_web = times.get(row.on_web) if row.on_web else None
        lines.append([row.name, _milliseconds(ours), _milliseconds(on_web), peer.contender.name, _milliseconds(theirs),
                      f"{ratio:.2f}x" if ratio else "-", _verdict(ratio, peer.target), _verdict(ratio, peer.goal)])
    return lines


def line_for(figure: Figure) -> list[str]:
    target = ""
    if figure.most is not None:
        target = f"at most {figure.most:,g}, {'met' if figure.value <= figure.most else 'missed'}"
    elif figure.least is not None:
        target = f"at least {figure.least:,g}, {'met' if figure.value >= figure.least else 'missed'}"
    value = f"{figure.value:,.0f}" if figure.value >= 100 else f"{figure.value:.3g}"
    return [figure.what, f"{value} {figure.unit}".strip(), target]


def render(header: list[str], lines: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *lines, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)) + " |"
        for line in [header, rule, *lines]
    )
