"""Draws the pictures of templates/platformer and templates/top-down. Run it from the root of the checkout."""

import random
from pathlib import Path

from PIL import Image, ImageDraw

SIDE = 16
INK = "#2b2d4a"


class Sheet:
    """Square cells in rows of eight."""

    def __init__(self, rows: int) -> None:
        self.image = Image.new("RGBA", (8 * SIDE, rows * SIDE))
        self.cells: list[tuple[int, Image.Image]] = []

    def cell(self, number: int) -> ImageDraw.ImageDraw:
        image = Image.new("RGBA", (SIDE, SIDE))
        self.cells.append((number, image))
        return ImageDraw.Draw(image)

    def save(self, path: str) -> None:
        for number, image in self.cells:
            self.image.paste(image, (number % 8 * SIDE, number // 8 * SIDE))
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        self.image.save(path, optimize=True)


def speckled(draw: ImageDraw.ImageDraw, color: str, specks: str, seed: int) -> None:
    draw.rectangle((0, 0, 15, 15), color)
    chance = random.Random(seed)
    for _ in range(3):
        x, y = chance.randrange(2, 13), chance.randrange(2, 14)
        draw.line((x, y, x + 1, y), specks)


def terrain(sheet: Sheet, fill: tuple[str, str], edge: str, top: tuple[str, int], bottom: tuple[str, int]) -> None:
    """Four by four: a block of three by three, a column, a row, and a single tile."""
    for row in range(4):
        for column in range(4):
            draw = sheet.cell(row * 8 + column)
            speckled(draw, *fill, seed=row * 8 + column)
            if row >= 2:
                draw.rectangle((0, 16 - bottom[1], 15, 15), bottom[0])
            if column in (0, 3):
                draw.line((0, 0, 0, 15), edge)
            if column >= 2:
                draw.line((15, 0, 15, 15), edge)
            if row in (0, 3):
                draw.rectangle((0, 0, 15, top[1] - 1), top[0])


def meadow() -> None:
    grass, earth = "#62c45a", ("#a9703f", "#8a5630")
    sheet = Sheet(4)
    terrain(sheet, earth, "#70452a", (grass, 4), ("#70452a", 1))
    for number, rises in ((4, True), (5, False)):
        draw = sheet.cell(number)
        for x in range(SIDE):
            top = 15 - x if rises else x
            draw.line((x, top, x, 15), earth[0])
            draw.line((x, top, x, top + 3), grass)
    # Inner corners, where the grass of a slope runs on into the tile beneath it.
    for number, corner, inward in ((22, 0, 1), (23, 15, -1)):
        draw = sheet.cell(number)
        speckled(draw, *earth, seed=number)
        draw.polygon([(corner, 0), (corner + 2 * inward, 0), (corner, 2)], grass)
    draw = sheet.cell(6)
    draw.rectangle((0, 0, 15, 4), "#e0b070")
    draw.line((0, 4, 15, 4), "#8a5630")
    draw.line((15, 0, 15, 4), "#b98a50")
    draw = sheet.cell(7)
    for x in (0, 8):
        draw.polygon([(x, 15), (x + 3, 8), (x + 4, 8), (x + 7, 15)], "#eef2f8", "#6b7390")
    for frame in range(2):
        draw = sheet.cell(12 + frame)
        draw.rectangle((0, 4, 15, 15), "#3f8fe0")
        for x in (0, 8):
            draw.rectangle((x + 4 * frame, 3, x + 4 * frame + 3, 4), "#d5ecff")
    draw = sheet.cell(14)
    draw.ellipse((0, 8, 9, 19), "#3d9a52")
    draw.ellipse((5, 5, 15, 19), "#4cb05e")
    draw = sheet.cell(15)
    draw.line((8, 10, 8, 15), "#3d9a52")
    draw.ellipse((6, 7, 10, 11), "#ff8fb0")
    draw.point((8, 9), "#fff3a0")
    for half in range(2):
        draw = sheet.cell(20 + half)
        for left, top, right in ((1, 7, 14), (7, 2, 22), (16, 6, 30)):
            draw.ellipse((left - SIDE * half, top, right - SIDE * half, 14), "#ffffff")
    sheet.save("templates/platformer/art/tiles.png")


def dungeon() -> None:
    sheet = Sheet(4)
    terrain(sheet, ("#6c7499", "#5d6488"), "#9aa3c7", ("#9aa3c7", 1), ("#454a6b", 6))
    for variant in range(2):
        draw = sheet.cell(4 + variant)
        speckled(draw, ("#2c3048", "#292d43")[variant], "#343955", variant)
        draw.line([(0, 15), (15, 15), (15, 0)], "#23263a")
    draw = sheet.cell(6)
    draw.rectangle((0, 0, 15, 15), "#14162a")
    for step in range(4):
        draw.rectangle((step * 4, 1 + step * 3, step * 4 + 3, 14), ("#d8dcf0", "#aab1d2", "#7d85ad", "#565d82")[step])
    for frame in range(2):
        draw = sheet.cell(12 + frame)
        draw.rectangle((7, 10, 8, 14), "#70452a")
        draw.ellipse((5, 3 + frame, 10, 10), "#ff9a3c")
        draw.ellipse((6 + frame, 6, 8 + frame, 9), "#fff3a0")
    sheet.save("templates/top-down/art/tiles.png")


def figures(folder: str) -> None:
    sheet = Sheet(2)
    for number, (back, front, lift) in enumerate(((4, 9, 0), (2, 11, 0), (6, 7, 1), (3, 10, 2))):
        draw = sheet.cell(number)
        for foot in (back, front):
            draw.rectangle((foot, 12, foot + 2, 15 - (lift == 2)), INK)
        draw.rounded_rectangle((2, 2 - lift, 13, 13 - lift), 3, "#ff7a59", INK)
        draw.rectangle((6, 5 - lift, 12, 9 - lift), "#ffe8d0")
        for eye in (8, 11):
            draw.line((eye, 6 - lift, eye, 7 - lift), INK)
    for squash in range(2):
        draw = sheet.cell(4 + squash)
        draw.rounded_rectangle((1 - squash, 5 + 2 * squash, 14 + squash, 15), 4, "#a66bff", INK)
        for eye in (7, 11):
            draw.rectangle((eye, 9 + squash, eye + 1, 10 + squash), "#ffffff")
    draw = sheet.cell(6)
    draw.ellipse((3, 3, 12, 12), "#ffd23f", "#b9770e")
    draw.line((7, 6, 7, 9), "#fff8d0")
    draw = sheet.cell(7)
    draw.rectangle((3, 0, 4, 15), "#eef2f8")
    draw.polygon([(5, 0), (14, 4), (5, 8)], "#ff4f6d")
    draw = sheet.cell(8)
    draw.ellipse((1, 4, 7, 10), None, "#ffd23f", 2)
    draw.rectangle((7, 7, 14, 8), "#ffd23f")
    for tooth in (11, 14):
        draw.line((tooth, 9, tooth, 10), "#ffd23f")
    draw = sheet.cell(9)
    draw.rectangle((0, 0, 15, 15), "#a9703f", "#70452a")
    draw.ellipse((6, 4, 9, 7), INK)
    draw.rectangle((7, 7, 8, 11), INK)
    draw = sheet.cell(10)
    draw.rectangle((0, 0, 15, 5), "#c3cbe0", "#6b7390")
    sheet.save(f"templates/{folder}/art/figures.png")


if __name__ == "__main__":
    meadow()
    dungeon()
    figures("platformer")
    figures("top-down")
