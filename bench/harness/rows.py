"""The workloads. A new one is one more entry in `ROWS`."""

from dataclasses import dataclass, replace

from .contenders import Contender, entt_program, godot, love, lua, program, project, web_program, web_project


@dataclass(frozen=True)
class Peer:
    contender: Contender
    target: float | None = None
    """How many times faster than this peer Pinwheel should be. Without one, the peer is there for scale."""
    goal: float | None = None
    """And how many it would like to be."""


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    ours: Contender
    peers: list[Peer]
    on_web: Contender | None = None


SPRITES = program("Pinwheel", "many_sprites", "bench/projects/sprites")

ROWS = [
    Row(
        "logic-graph",
        "10,000 sprites, each with a behaviour that falls and bounces",
        project("logic-graph", ticks=2000),
        [
            Peer(godot("GDScript", "logic.gd"), target=25),
            Peer(lua("bare Lua 5.4", "lua5.4", "logic.lua", ticks=300)),
            Peer(lua("bare LuaJIT", "luajit", "logic.lua", ticks=2000), goal=1),
        ],
        web_project("logic-graph", ticks=2000),
    ),
    Row(
        "logic-mixed",
        "The same, and each reads another sprite and runs a nested graph, so they run one at a time",
        project("logic-mixed", ticks=600),
        [Peer(godot("GDScript", "logic_mixed.gd"), target=5, goal=15)],
        web_project("logic-mixed", ticks=600),
    ),
    Row(
        "logic-lua",
        "The same as logic-graph, with a Lua script for a behaviour",
        project("logic-lua", ticks=400),
        [Peer(godot("GDScript", "logic.gd"), target=1.5, goal=3)],
        web_project("logic-lua", ticks=400),
    ),
    Row(
        "overlap",
        "10,000 drifting boxes, with enter events delivered",
        project("overlap", ticks=120),
        [Peer(godot("Godot areas", "overlap.gd"), target=20, goal=60)],
        web_project("overlap", ticks=120),
    ),
    Row(
        "particles",
        "100,000 particles with acceleration, and colour and size over their life",
        project("particles", ticks=2000),
        [Peer(love("LÖVE", "particles"), target=3, goal=10)],
        web_project("particles", ticks=2000),
    ),
    Row(
        "bodies-3d",
        "1,000 boxes, spheres and capsules falling into a pile",
        project("bodies-3d", ticks=330),
        # The goal is Jolt's time, which is quoted as 4.2 ms where bare Bullet takes 7.2.
        [Peer(program("bare Bullet", "bare_bullet"), target=0.87, goal=1.7)],
        web_project("bodies-3d", ticks=330),
    ),
    Row(
        "ecs-move",
        "position += velocity * dt for 1,000,000 entities",
        program("Pinwheel", "ecs_move"),
        [
            Peer(entt_program("EnTT owning group", "ecs_move_entt"), target=2),
            Peer(program("plain arrays", "ecs_move_arrays"), goal=0.91),
        ],
        web_program("ecs_move"),
    ),
    Row(
        "ecs-churn",
        "Create 100,000 entities with two components, then destroy them",
        program("Pinwheel", "ecs_churn"),
        [Peer(entt_program("EnTT", "ecs_churn_entt"), target=2, goal=5)],
        web_program("ecs_churn"),
    ),
    Row(
        "sprites",
        "100,000 moving sprites at 1280 x 720: a tick, and filling the draw list",
        SPRITES,
        [Peer(love("LÖVE sprite batch", "sprites"), target=8, goal=20)],
    ),
    Row(
        "sprites-drawn",
        "The same, and drawing them",
        replace(SPRITES, key="frame_ms"),
        [Peer(replace(love("LÖVE sprite batch", "sprites"), key="frame_ms"), target=1)],
    ),
]
