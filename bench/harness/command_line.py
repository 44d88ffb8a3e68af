"""The command line of `bench/run`."""

import argparse

from . import table
from .measure import ROUNDS, measure
from .rows import ROWS


def main() -> int:
    """The status is 0 whatever the timings are, and 1 if Pinwheel's own side of a workload did not run."""
    rows = {row.name: row for row in ROWS}
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description=f"Times Pinwheel beside its peers and prints the median of {ROUNDS} runs. Installs missing peers.",
        epilog="workloads:\n" + "\n".join(f"  {row.name:<14}{row.work}" for row in ROWS),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="the workloads to run (default: all)")
    names = parser.parse_args().names or list(rows)
    for name in names:
        if name not in rows:
            parser.error(f"unknown workload '{name}'; choose from {', '.join(rows)}")

    results = [(rows[name], measure(rows[name])) for name in names]
    print(table.render([line for row, times in results for line in table.lines_for(row, times)]))
    return 0 if all(row.ours in times for row, times in results) else 1
