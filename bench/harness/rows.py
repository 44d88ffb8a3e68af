"""The workloads. A new one is one more entry in `ROWS`."""

from dataclasses import dataclass

from .contenders import Contender, entt_program, godot, love, lua, program, project


@dataclass(frozen=True)
class Peer:
    contender: Contender
    target: float | None = None
    """How many times faster than this peer Pinwheel should be. Without one, the peer is there for scale."""


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    ours: Contender
    peers: list[Peer]


ROWS = [
    Row(
        "logic-graph",
        "10,000 sprites, each with a behaviour that falls and bounces",
        project("logic-graph", ticks=2000),
        [
            Peer(godot("GDScript", "logic.gd"), target=25),
            Peer(lua("bare Lua 5.4", "lua5.4", "logic.lua", ticks=300)),
            Peer(lua("bare LuaJIT", "luajit", "logic.lua", ticks=2000)),
        ],
    ),
    Row(
        "logic-mixed",
        "The same, and each reads another sprite and runs a nested graph, so they run one at a time",
        project("logic-mixed", ticks=600),
        [Peer(godot("GDScript", "logic_mixed.gd"), target=5)],
    ),
    Row(
        "logic-lua",
        "The same as logic-graph, with a Lua script for a behaviour",
        project("logic-lua", ticks=400),
        [Peer(godot("GDScript", "logic.gd"), target=1.5)],
    ),
    Row(
        "overlap",
        "10,000 drifting boxes, with enter events delivered",
        project("overlap", ticks=120),
        [Peer(godot("Godot areas", "overlap.gd"), target=20)],
    ),
    Row(
        "particles",
        "100,000 particles with acceleration, and colour and size over their life",
        project("particles", ticks=2000),
        [Peer(love("LÖVE", "particles"), target=3)],
    ),
    Row(
        "bodies-3d",
        "1,000 boxes, spheres and capsules falling into a pile",
        project("bodies-3d", ticks=330),
        [Peer(program("bare Bullet", "bare_bullet"), target=0.87)],
    ),
    Row(
        "ecs-move",
        "position += velocity * dt for 1,000,000 entities",
        program("Pinwheel", "ecs_move"),
        [
            Peer(entt_program("EnTT owning group", "ecs_move_entt"), target=2),
            Peer(program("plain arrays", "ecs_move_arrays")),
        ],
    ),
]
