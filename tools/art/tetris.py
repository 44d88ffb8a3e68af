"""Draws the pictures of examples/tetris. Run it from the root of the checkout after changing it."""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path("examples/tetris/art")
CELL = 64
"""Pixels to a cell of the well."""


def block() -> None:
    """In greys, to be tinted."""
    side = CELL * 4
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((8, 8, side - 9, side - 9), 44, "#b4b4b4")
    draw.rounded_rectangle((8, 8, side - 9, side - 37), 44, "#ececec")
    draw.rounded_rectangle((44, 36, side - 45, 72), 18, "#ffffff")
    image.resize((CELL, CELL), Image.Resampling.BOX).save(FOLDER / "block.png", optimize=True)


def well() -> None:
    rim = CELL // 2
    width, height = 10 * CELL + 2 * rim, 20 * CELL + 2 * rim
    image = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), rim + 8, "#2d3558")
    draw.rounded_rectangle((rim - 8, rim - 8, width - rim + 7, height - rim + 7), 16, "#0e1120")
    for x in range(rim + CELL // 2, width - rim, CELL):
        for y in range(rim + CELL // 2, height - rim, CELL):
            draw.ellipse((x - 4, y - 4, x + 3, y + 3), "#222846")
    image.reduce(2).save(FOLDER / "well.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    block()
    well()
