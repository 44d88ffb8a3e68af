"""Draws the pictures of examples/walk. Run it from the root of the checkout after changing it."""

import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

FOLDER = Path("examples/walk/art")
INK, SKIN, HAIR, COAT, SLEEVE, LEGS = "#2b2d4a", "#ffd9b0", "#7a4a2b", "#e8543f", "#b93a30", "#3b4a86"


def pose(facing: str, stride: int) -> Image.Image:
    """`stride` is -1 or 1 for a step, and 0 for standing. The side view faces right."""
    image = Image.new("RGBA", (16, 20))
    draw = ImageDraw.Draw(image)
    draw.ellipse((3, 17, 12, 19), "#00000038")
    if facing == "side":
        for foot, color in ((-stride, INK), (stride, LEGS)):
            draw.rectangle((7 + 2 * foot, 14, 8 + 2 * foot, 18), color)
            draw.point((9 + 2 * foot, 18), INK)
        draw.rectangle((5, 9, 10, 14), COAT)
        draw.rectangle((7 - stride, 10, 8 - stride, 12), SLEEVE)
        draw.line((7 - stride, 13, 8 - stride, 13), SKIN)
    else:
        for left, foot in ((5, stride), (9, -stride)):
            draw.rectangle((left, 14, left + 1, 17 - max(foot, 0) * 2), LEGS)
            draw.line((left, 18 - max(foot, 0) * 2, left + 1, 18 - max(foot, 0) * 2), INK)
        draw.rectangle((5, 9, 10, 14), COAT)
        for left, arm in ((3, stride), (11, -stride)):
            draw.rectangle((left, 10, left + 1, 12 + arm), SLEEVE)
            draw.line((left, 13 + arm, left + 1, 13 + arm), SKIN)

    draw.rounded_rectangle((3, 1, 12, 9), 3, HAIR)
    if facing == "down":
        draw.rounded_rectangle((4, 4, 11, 9), 1, SKIN)
        for x in (6, 9):
            draw.line((x, 6, x, 7), INK)
    elif facing == "side":
        draw.rounded_rectangle((7, 4, 12, 9), 1, SKIN)
        draw.line((10, 6, 10, 7), INK)
    return image


def walker() -> None:
    sheet = Image.new("RGBA", (48, 80))
    for column, stride in enumerate((-1, 0, 1)):
        side = pose("side", stride)
        for row, frame in enumerate((pose("down", stride), ImageOps.mirror(side), side, pose("up", stride))):
            sheet.paste(frame, (16 * column, 20 * row))
    sheet.save(FOLDER / "walker.png", optimize=True)


def tree() -> None:
    image = Image.new("RGBA", (32, 40))
    draw = ImageDraw.Draw(image)
    draw.ellipse((5, 34, 26, 39), "#00000038")
    draw.rectangle((13, 24, 18, 37), HAIR)
    draw.line((17, 24, 17, 37), "#5d3620", 2)
    for corners, color in (((1, 3, 30, 29), "#256b45"), ((2, 1, 27, 24), "#2f8a4c"), ((6, 4, 18, 14), "#4aa858")):
        draw.ellipse(corners, color)
    image.save(FOLDER / "tree.png", optimize=True)


def meadow() -> None:
    chance = random.Random(4)
    image = Image.new("RGB", (320, 180), "#6dbd5f")
    draw = ImageDraw.Draw(image)
    for _ in range(150):
        x, y = chance.randrange(320), chance.randrange(180)
        draw.point([(x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 1, y - 2)], "#55a551")
    for _ in range(26):
        x, y = chance.randrange(320), chance.randrange(165)
        draw.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], chance.choice(["#ffffff", "#ffc7dc"]))
        draw.point((x, y), "#ffd23f")
    draw.ellipse((122, 72, 198, 118), "#c9b07a")
    draw.ellipse((125, 74, 195, 115), "#dcc590")
    image.save(FOLDER / "meadow.png", optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    walker()
    tree()
    meadow()
