"""The figures that `bench/run` takes by name."""

from collections.abc import Callable, Iterator

from .figures import Figure, drawing, editor, examples, export, graph, memory, profiler, reload, tiles
from .inputs import inputs
from .scaling import scaling

GROUPS: list[Callable[[], Iterator[Figure]]] = [editor, graph, tiles, examples, reload, export, memory, drawing,
                                                profiler, scaling, inputs]
