"""Times the contenders of one row."""

from dataclasses import dataclass, field
from statistics import median

from .contenders import Command, Contender, report_of
from .machine import Unavailable, say
from .rows import Row

ROUNDS = 5


@dataclass
class _Entrant:
    command: Command
    samples: list[float] = field(default_factory=list)


def measure(row: Row) -> dict[Contender, float]:
    """Median milliseconds a tick. A contender that cannot run is left out, and the reason is printed."""
    entrants: dict[Contender, _Entrant] = {}
    for contender in [row.ours, *filter(None, [row.on_web]), *(peer.contender for peer in row.peers)]:
        try:
            entrants[contender] = _Entrant(contender.prepare())
        except Unavailable as reason:
            say(f"{row.name}: no figure for {contender.name}: {reason}")

    # They take turns, so that a busy spell on the machine slows all of them alike.
    for round_number in range(1, ROUNDS + 1):
        say(f"{row.name}: round {round_number} of {ROUNDS}")
        for contender, entrant in list(entrants.items()):
            try:
                entrant.samples.append(report_of(entrant.command)["timing"][contender.key])
            except Unavailable as reason:
                say(f"{row.name}: no figure for {contender.name}: {reason}")
                del entrants[contender]
    return {contender: median(entrant.samples) for contender, entrant in entrants.items()}
