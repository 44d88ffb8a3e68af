"""The command line of `bench/run`."""

import argparse

from . import table
from .groups import GROUPS
from .machine import Unavailable, say
from .measure import ROUNDS, measure
from .rows import ROWS


def main() -> int:
    """The status is 0 whatever the timings are, and 1 if Pinwheel's own side of a workload did not run."""
    rows = {row.name: row for row in ROWS}
    groups = {group.__name__: group for group in GROUPS}
    work = {row.name: row.work for row in ROWS} | {name: group.__doc__ for name, group in groups.items()}
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description=f"Times Pinwheel beside its peers and prints the median of {ROUNDS} runs. Installs missing peers.",
        epilog="workloads:\n" + "\n".join(f"  {name:<14}{text}" for name, text in work.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the workloads to run (default: all)")
    names = parser.parse_args().names or list(work)
    for name in names:
        if name not in work:
            parser.error(f"unknown workload '{name}'; choose from {', '.join(work)}")

    results = [(rows[name], measure(rows[name])) for name in names if name in rows]
    if results:
        print(table.render(table.HEADER, [line for row, times in results for line in table.lines_for(row, times)]))
    all_ran = all(row.ours in times for row, times in results)

    lines: list[list[str]] = []
    for name in filter(groups.__contains__, names):
        try:
            lines.extend(map(table.line_for, groups[name]()))
        except Unavailable as reason:
            say(f"{name}: {reason}")
            all_ran = False
    if lines:
        print("\n" + table.render(table.FIGURE_HEADER, lines))
    return 0 if all_ran else 1
