"""What is imported, against what Tiled, ImageMagick and a sheet's own JSON make of the same files."""
import itertools
import json
import os
import random
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path
from typing import Any

from command_line import ROOT, Argument, ProjectTest, pinwheel
from PIL import Image, ImageChops

SAMPLES = ROOT.parent / "shared/samples"
MAGICK = Path("/usr/bin/convert")
needs_samples = unittest.skipUnless(SAMPLES.is_dir(), "there are no samples beside the checkout")
needs_tiled = unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")


def load(path: Path) -> Image.Image:
    with Image.open(path) as image:
        return image.convert("RGBA")


def differences(ours: Image.Image, theirs: Image.Image) -> list[int]:
    """How many pixels differ by 0, 1, 2… in their worst channel. Colour counts as much as it is opaque."""
    worst, *others = ImageChops.difference(ours.convert("RGBa"), theirs.convert("RGBa")).split()
    for channel in others:
        worst = ImageChops.lighter(worst, channel)
    return worst.histogram()


def keep_objects(path: Path, tiles: bool) -> None:
    """Leaves a map its tile objects, or none: Tiled draws the others as an editor's outlines."""
    if path.suffix == ".tmx":
        tree = xml.parse(path)
        for layer in tree.findall("objectgroup") + tree.findall(".//group/objectgroup"):
            for one in layer.findall("object"):
                if not tiles or not {"gid", "template"} & set(one.attrib):
                    layer.remove(one)
        tree.write(path)
    else:
        document = json.loads(path.read_text("utf-8"))
        for entry in document["layers"]:
            if "objects" in entry:
                entry["objects"] = [one for one in entry["objects"] if tiles and "gid" in one]
        path.write_text(json.dumps(document), "utf-8")


def without_templates(path: Path) -> Path:
    """The same map with its templates written out, because tmxrasterizer reads none."""
    if path.suffix != ".tmx":
        return path
    tree = xml.parse(path)
    firsts = {Path(one.get("source", "")).name: int(one.attrib["firstgid"]) for one in tree.findall("tileset")}
    for one in tree.findall(".//object[@template]"):
        tiles, model = xml.parse(path.parent / one.attrib.pop("template")).getroot()
        gid = int(model.attrib["gid"]) - int(tiles.attrib["firstgid"]) + firsts[Path(tiles.attrib["source"]).name]
        one.attrib = {**model.attrib, "gid": str(gid), **one.attrib}
    tree.write(path.with_suffix(".plain.tmx"))
    return path.with_suffix(".plain.tmx")


def round_positions(path: Path) -> None:
    """To even numbers, since an isometric map halves their sum."""
    def rounded(match: "re.Match[str]") -> str:
        return match[1] + str(2 * round(float(match[2]) / 2))
    path.write_text(re.sub(r'( [xy]="|"[xy]": )(-?\d+\.\d+)', rounded, path.read_text("utf-8")), "utf-8")


class Comparison(ProjectTest):
    def shot(self, path: Path, *options: Argument) -> Image.Image:
        result = pinwheel("run", path, "--shot", self.scratch / "ours.png", *(options or ("--frames", 0)))
        self.assertEqual(result.returncode, 0, result.stderr)
        return load(self.scratch / "ours.png")

    def assert_alike(self, ours: Image.Image, theirs: Image.Image, levels: int = 0, share: float = 0) -> None:
        """At most `share` of the pixels differ by more than `levels` of 255."""
        self.assertEqual(ours.size, theirs.size)
        self.assertLessEqual(sum(differences(ours, theirs)[levels + 1:]), share * ours.width * ours.height)


@needs_tiled
class AgainstTiled(Comparison):
    def compare(self, path: Path, levels: int = 0, share: float = 0) -> None:
        theirs = self.scratch / "theirs.png"
        subprocess.run(["tmxrasterizer", "--no-smoothing", without_templates(path), theirs], check=True,
                       capture_output=True, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        self.assert_alike(self.shot(path), load(theirs), levels, share)

    def made_up_map(self, attributes: str, tile: tuple[int, int], flips: int, more: str = "") -> Path:
        """Random tiles of random pixels, with `flips` of the top bits of each at random too."""
        dice = random.Random(1)
        size = (3 * tile[0] + 8, 2 * tile[1] + 6)
        Image.frombytes("RGB", size, dice.randbytes(3 * size[0] * size[1])).save(self.scratch / "noise.png")
        infinite = 'infinite="1"' in attributes
        cells = ",".join(str(dice.randint(1, 6) | dice.getrandbits(flips) << 32 - flips if dice.random() < 0.8 else 0)
                         for _ in range(256 if infinite else 35))
        if infinite:
            # Tiled cuts an isometric one off, unless its chunks lie in the very rows that its height gives.
            cells = f'<chunk x="-16" y="{0 if "isometric" in attributes else -32}" width="16" height="16">' \
                    f'{cells}</chunk>'
        path = self.scratch / "made-up.tmx"
        rows = 16 if infinite else 5
        path.write_text(f"""<map {attributes} width="7" height="{rows}" tilewidth="16" tileheight="12">
            <tileset firstgid="1" name="noise" tilewidth="{tile[0]}" tileheight="{tile[1]}" margin="1" spacing="2">
            <tileoffset x="3" y="-2"/><image source="noise.png"/></tileset><group offsetx="-5" offsety="7">
            <layer width="7" height="5" offsetx="9"><data encoding="csv">{cells}</data></layer>{more}</group></map>""")
        return path

    def test_every_grid_order_and_flip(self) -> None:
        grids = [f'orientation="orthogonal" renderorder="{across}-{down}"'
                 for across in ("right", "left") for down in ("down", "up")] + ['orientation="isometric"']
        grids += [f'orientation="{kind}" staggeraxis="{axis}" staggerindex="{index}" hexsidelength="{side}"'
                  for kind, side in (("staggered", 0), ("hexagonal", 6)) for axis in "xy" for index in ("odd", "even")]
        for grid, infinite in itertools.product(grids, "01"):
            with self.subTest(grid=grid, infinite=infinite):
                self.compare(self.made_up_map(f'{grid} infinite="{infinite}"', (20, 26), 2 if "hexag" in grid else 3))

    def test_hexagons_turn_by_sixths(self) -> None:
        # Turned by no right angle, a pixel's middle may fall on either side of a texel's edge.
        self.compare(self.made_up_map('orientation="hexagonal" hexsidelength="6"', (20, 26), 4), share=0.05)

    def test_tile_objects_in_every_flip_and_quarter_turn(self) -> None:
        objects = "".join(f'<object gid="{1 + index % 6 | index % 4 << 30}" x="{index * 36 % 84}" '
                          f'y="{index * 12 % 60}" width="20" height="26" rotation="{index // 4 * 90}"/>'
                          for index in range(16))
        for kind in ("orthogonal", "isometric"):
            with self.subTest(kind):
                self.compare(self.made_up_map(f'orientation="{kind}"', (20, 26), 0,
                                              f'<objectgroup offsety="4">{objects}</objectgroup>'))

    def test_tint_and_opacity_through_groups(self) -> None:
        for layer in ('<imagelayer {} offsetx="20"><image source="noise.png"/></imagelayer>',
                      '<objectgroup {}><object gid="2" x="30" y="40" width="20" height="26"/></objectgroup>',
                      '<layer {} width="7" height="5"><data encoding="csv">' + "1," * 34 + "2</data></layer>"):
            with self.subTest(layer[:12]):
                inner = layer.format('opacity="0.75" tintcolor="#ff80ff"')
                self.compare(self.made_up_map('orientation="orthogonal"', (20, 26), 0,
                                              f'<group opacity="0.8" tintcolor="#c0ff40">{inner}</group>'), levels=3)

    def test_tile_objects_in_every_alignment_and_stretched(self) -> None:
        for place in ("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"):
            with self.subTest(place):
                path = self.made_up_map('orientation="orthogonal"', (20, 26), 0, """<objectgroup>
                    <object gid="2" x="50" y="30" width="60" height="26"/></objectgroup>""")
                path.write_text(path.read_text().replace('name="noise"', f'objectalignment="{place}"'))
                self.compare(path)

    @needs_samples
    def test_the_samples(self) -> None:
        copy = Path(shutil.copytree(SAMPLES / "tiled", self.scratch / "tiled", copy_function=shutil.copyfile))
        maps = [path for path in sorted(copy.rglob("*"))
                if path.suffix in (".tmx", ".tmj") or (path.suffix == ".json" and b'"layers"' in path.read_bytes())]
        self.assertGreater(len(maps), 0)
        for path in maps:
            with self.subTest(str(path.relative_to(copy))):
                keep_objects(path, tiles=True)
                with_objects = path.read_bytes()
                keep_objects(path, tiles=False)
                # Blending in eight bits rounds.
                self.compare(path, levels=2)
                if path.read_bytes() != with_objects:
                    path.write_bytes(with_objects)
                    # An object half way between two pixels goes to the other one.
                    self.compare(path, levels=3, share=0.0025)
                    round_positions(path)
                    # Where an object is turned, a pixel may take the texel beside Tiled's.
                    self.compare(path, levels=3, share=0.0001)


@needs_samples
@unittest.skipUnless(MAGICK.exists(), "ImageMagick is not installed")
class AgainstImageMagick(Comparison):
    def read(self, path: Path) -> list[Image.Image]:
        folder = self.scratch / path.name
        folder.mkdir()
        # A PNG's gamma is not applied, here as in games.
        subprocess.run([MAGICK, path, "-auto-orient", "-background", "none", "-coalesce", "-set", "colorspace", "sRGB",
                        "-depth", "8", "+adjoin", f"png32:{folder}/%03d.png"], check=True, capture_output=True)
        return [load(frame) for frame in sorted(folder.iterdir())]

    def test_every_still_picture(self) -> None:
        pictures = [path for path in sorted(SAMPLES.glob("images/*/*")) if path.suffix in (".png", ".jpg", ".webp")]
        self.assertGreater(len(pictures), 0)
        for path in pictures:
            with self.subTest(path.name):
                # JPEG leaves its decoders some freedom, and sixteen bits may be rounded or cut.
                levels = 3 if path.suffix == ".jpg" else 1 if path.stem.endswith("16") else 0
                self.assert_alike(self.shot(path), self.read(path)[0], levels)

    def test_every_frame_of_every_gif(self) -> None:
        for path in sorted(SAMPLES.glob("images/*/*.gif")):
            with self.subTest(path.name):
                self.assertEqual(pinwheel("import", path, "--into", self.project).returncode, 0)
                sheet = load(self.project / f"{path.stem}.png")
                frames = json.loads((self.project / f"{path.stem}.png.texture.json").read_text())["frames"]
                theirs = self.read(path)
                for (left, top, width, height), expected in zip((one["rect"] for one in frames), theirs, strict=True):
                    self.assert_alike(sheet.crop((left, top, left + width, top + height)), expected)
                self.assert_alike(self.shot(path), theirs[0])


def whole_frame(sheet: Image.Image, frame: Any) -> Image.Image:
    left, top, width, height = (frame["frame"][key] for key in "xywh")
    if frame["rotated"]:
        cut = sheet.crop((left, top, left + height, top + width)).rotate(90, expand=True)
    else:
        cut = sheet.crop((left, top, left + width, top + height))
    whole = Image.new("RGBA", (frame["sourceSize"]["w"], frame["sourceSize"]["h"]))
    whole.paste(cut, (frame["spriteSourceSize"]["x"], frame["spriteSourceSize"]["y"]))
    return whole


@needs_samples
class AgainstTheJson(Comparison):
    def test_every_frame_of_every_sheet_is_drawn_whole_and_upright(self) -> None:
        for path in sorted(SAMPLES.glob("sheets/*/*.json")):
            with self.subTest(path.name):
                self.assertEqual(pinwheel("import", path, "--into", self.project).returncode, 0)
                document = json.loads(path.read_text("utf-8"))
                frames = document["frames"]
                frames = frames if isinstance(frames, dict) else {frame["filename"]: frame for frame in frames}
                name = Path(document["meta"]["image"]).name
                wholes = [whole_frame(load(path.parent / name), frame) for frame in frames.values()]
                expected = Image.new("RGBA", (sum(one.width for one in wholes), max(one.height for one in wholes)))
                objects: list[object] = [{"id": "camera", "type": "camera", "pos": [side / 2 for side in expected.size],
                                          "props": {"width": expected.width, "height": expected.height}}]
                left = 0
                for key, whole in zip(frames, wholes):
                    expected.paste(whole, (left, 0))
                    objects.append({"id": key, "type": "sprite", "pos": [left + whole.width / 2, whole.height / 2],
                                    "props": {"width": whole.width, "height": whole.height,
                                              "texture": f"{name}#{key}"}})
                    left += whole.width
                self.write("main.scene.json", {"type": "scene", "background": "#00000000", "objects": objects})
                self.assert_alike(self.shot(self.project), expected)
