"""Draws the pictures of examples/jump-and-run. Run it from the root of the checkout after changing it."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path("examples/jump-and-run/art")
OVERSAMPLE = 12
"""Shapes are drawn with this many pixels to a unit of the game, and reduced, which smooths their edges."""

Box = tuple[float, float, float, float]
Point = tuple[float, float]

INK = "#2b2d4a"


class Canvas:
    """A picture measured in the game's units."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width * OVERSAMPLE, height * OVERSAMPLE))
        self.draw = ImageDraw.Draw(self.image)

    def oval(self, x: float, y: float, radius_x: float, radius_y: float, color: str) -> None:
        corners = (x - radius_x, y - radius_y, x + radius_x, y + radius_y)
        self.draw.ellipse([round(edge * OVERSAMPLE) for edge in corners], fill=color)

    def disc(self, x: float, y: float, radius: float, color: str) -> None:
        self.oval(x, y, radius, radius, color)

    def box(self, corners: Box, radius: float, color: str) -> None:
        self.draw.rounded_rectangle([round(edge * OVERSAMPLE) for edge in corners], round(radius * OVERSAMPLE), color)

    def shape(self, points: list[Point], color: str) -> None:
        self.draw.polygon([(x * OVERSAMPLE, y * OVERSAMPLE) for x, y in points], fill=color)

    def save(self, name: str, pixels_a_unit: int = 3) -> None:
        size = (self.width * pixels_a_unit, self.height * pixels_a_unit)
        self.image.resize(size, Image.Resampling.BOX).save(FOLDER / f"{name}.png", optimize=True)


def sky() -> None:
    top, bottom = (104, 186, 244), (226, 244, 250)
    image = Image.new("RGB", (1, 256))
    for y in range(256):
        image.putpixel((0, y), tuple(round(a + (b - a) * y / 255) for a, b in zip(top, bottom)))
    image.save(FOLDER / "sky.png", optimize=True)


def cloud() -> None:
    canvas = Canvas(96, 40)
    for x, y, radius in ((30, 22, 14), (50, 18, 17), (69, 25, 11)):
        canvas.disc(x, y, radius, "#ffffff")
    canvas.box((4, 22, 92, 38), 8, "#ffffff")
    canvas.save("cloud")


def hills() -> None:
    """White, for the game to tint. Both ends are at one height, so that copies join."""
    canvas = Canvas(640, 200)
    turns = [(x, x / 640 * math.tau) for x in range(641)]
    crest: list[Point] = [(x, 52 + 30 * math.sin(2 * turn) + 18 * math.sin(3 * turn + 1)) for x, turn in turns]
    canvas.shape([*crest, (640, 200), (0, 200)], "#ffffff")
    canvas.save("hills", 2)


def turf(name: str, width: int, height: int, floats: bool) -> None:
    canvas = Canvas(width, height)
    corner, overhang = (9, 2) if floats else (0, 0)
    canvas.box((overhang, 2, width - overhang, height), corner, "#9c6644")
    canvas.box((overhang, 2, width - overhang, height - (4 if floats else 0)), corner, "#b9805a")
    chance = random.Random(width + height)
    for x in range(14, width - 10, 19):
        canvas.oval(x, chance.uniform(17, height - 7), chance.uniform(2, 3.5), 1.5, "#a67050")
    for x in range(8, width, 16):
        canvas.disc(x, 8, 6, "#46a854")
    canvas.box((0, 0, width, 10), 4.5 if floats else 0, "#46a854")
    canvas.box((0, 0, width, 7), 3 if floats else 0, "#74d15f")
    canvas.save(name)


def crate() -> None:
    canvas = Canvas(40, 40)
    canvas.box((0, 0, 40, 40), 4, "#b5762f")
    canvas.box((5, 5, 35, 35), 1.5, "#e8b468")
    canvas.shape([(5, 31), (31, 5), (35, 5), (35, 9), (9, 35), (5, 35)], "#cf9244")
    for x, y in ((3, 3), (37, 3), (3, 37), (37, 37)):
        canvas.disc(x, y, 1, "#7d4f1f")
    canvas.save("crate")


def bush() -> None:
    canvas = Canvas(56, 24)
    for x, y, radius in ((12, 22, 11), (28, 17, 15), (44, 22, 11)):
        canvas.disc(x, y, radius, "#3f9d63")
    for x, y in ((21, 12), (34, 9), (44, 17), (11, 18)):
        canvas.disc(x, y, 1.8, "#ffd6e0")
    canvas.save("bush")


def coin() -> None:
    canvas = Canvas(20, 20)
    canvas.disc(10, 10, 9.5, "#e09a12")
    canvas.disc(10, 10, 7.7, "#ffd23f")
    canvas.box((8.4, 5.5, 11.6, 14.5), 1.4, "#f0b020")
    canvas.disc(6, 6.5, 1.3, "#fff6c9")
    canvas.save("coin")


def sparkle() -> None:
    canvas = Canvas(24, 24)
    for ray in range(8):
        angle = ray * math.tau / 8
        canvas.disc(12 + 9 * math.cos(angle), 12 + 9 * math.sin(angle), 1 + ray % 2, "#ffe680")
    canvas.save("sparkle")


def vanes() -> None:
    canvas = Canvas(44, 44)
    colors = (("#ff6b6b", "#e04f57"), ("#ffd23f", "#f0b020"), ("#4ecdc4", "#31aaa6"), ("#9b8cff", "#7c6be8"))
    for quarter, (light, dark) in enumerate(colors):
        for corners, color in (((0, -21j, 11 - 10j), light), ((0, 11 - 10j, 11), dark)):
            turned = [corner * 1j**quarter + (22 + 22j) for corner in corners]
            canvas.shape([(point.real, point.imag) for point in turned], color)
    canvas.disc(22, 22, 2.5, "#ffffff")
    canvas.save("vanes")


def hero() -> None:
    """Four frames of 32 by 32, facing right: standing, two steps, and jumping."""
    canvas = Canvas(128, 32)
    poses = (((11, 30), (21, 30), 0), ((8, 29), (23, 30), -1), ((14, 30), (18, 28.5), 0), ((8, 29), (24, 27), -1))
    for frame, (back, front, lift) in enumerate(poses):
        left = frame * 32
        for x, y in (back, front):
            canvas.oval(left + x, y - 0.3, 4, 2.2, "#7a3324")
        for ear in (left + 9, left + 21):
            canvas.shape([(ear - 4, 11 + lift), (ear, 1.5 + lift), (ear + 5, 10 + lift)], "#e85d3a")
        canvas.box((left + 4, 7 + lift, left + 28, 28.5 + lift), 9, "#ff7a4d")
        canvas.oval(left + 18, 23 + lift, 7.5, 4.6, "#ffe8d1")
        for eye in (15, 23):
            canvas.oval(left + eye, 15.5 + lift, 1.6, 2.4, INK)
            canvas.disc(left + eye + 0.5, 14.6 + lift, 0.6, "#ffffff")
        canvas.oval(left + 19.5, 19.5 + lift, 1.5, 1, INK)
    canvas.save("hero")


def plate(name: str, width: int, height: int, radius: float, lip: int) -> None:
    """White, for the game to tint, with a darker lip below."""
    canvas = Canvas(width, height)
    canvas.box((0, 0, width, height), radius, "#c4c4cf")
    canvas.box((0, 0, width, height - lip), radius, "#ffffff")
    canvas.save(name)


def main() -> None:
    for picture in (sky, cloud, hills, crate, bush, coin, sparkle, vanes, hero):
        picture()
    turf("ground", 480, 52, floats=False)
    turf("ledge", 96, 26, floats=True)
    turf("shelf", 160, 26, floats=True)
    plate("panel", 340, 190, 20, 5)
    plate("button", 150, 44, 14, 4)
    plate("badge", 96, 30, 14, 0)


if __name__ == "__main__":
    main()
