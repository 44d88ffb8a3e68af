"""Imported tiles, frames and pictures under a camera that is zoomed, moved and turned by fractions."""
import json
import random
from typing import Any

from command_line import ProjectTest, pinwheel
from PIL import Image

GREEN = (0, 255, 0, 255)
WHITE = (255, 255, 255, 255)


class Drawing(ProjectTest):
    def bring(self, name: str, text: str, picture: Image.Image) -> None:
        picture.save(self.scratch / "art.png")
        (self.scratch / name).write_text(text)
        result = pinwheel("import", self.scratch / name, "--into", self.project)
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def colours(self, thing: dict[str, Any], texture: str, background: str) -> set[Any]:
        """All that are seen of `thing`, with either filter, in views of every kind."""
        dice = random.Random(1)
        settings = json.loads((self.project / f"{texture}.texture.json").read_text())
        seen = set()
        for index in range(8):
            self.write(f"{texture}.texture.json", {**settings, "props": {"filter": ("pixel", "smooth")[index % 2]}})
            camera = {"id": "camera", "type": "camera", "pos": [dice.uniform(-4, 4), dice.uniform(-4, 4)],
                      "props": {"width": 64, "height": 64, "zoom": 0.37 * 1.45 ** index}}
            turned = {"id": "turned", "type": "group", "rot": dice.uniform(0, 360) if index % 4 > 1 else 0}
            self.write("main.scene.json", {"type": "scene", "background": background,
                                           "objects": [camera, turned, {"id": "it", "parent": "turned", **thing}]})
            result = pinwheel("run", self.project, "--frames", 0, "--shot", self.scratch / "shot.png")
            self.assertEqual(result.returncode, 0, result.stderr)
            with Image.open(self.scratch / "shot.png") as shot:
                seen |= {colour for _, colour in shot.convert("RGBA").getcolors(4096)}
        return seen

    def test_tiles_in_every_flip_show_no_seam_and_no_neighbour(self) -> None:
        sheet = Image.new("RGBA", (48, 48), "red")
        sheet.paste(GREEN, (16, 16, 32, 32))
        cells = ",".join(str(5 | index % 7 << 29) for index in range(400))
        self.bring("level.tmx", f"""<map width="20" height="20" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>
            <layer name="A" width="20" height="20"><data encoding="csv">{cells}</data></layer></map>""", sheet)
        tiles = {"asset": "level/A.tilemap.json", "pos": [-160, -160]}
        self.assertEqual(self.colours(tiles, "level/art.png", "#0000ff"), {GREEN})

    def packed(self, sheet: Image.Image) -> dict[str, Any]:
        """A mirrored sprite that wears the 12 x 8 pixels at 4, 4, which are a trimmed and turned frame."""
        frame = {"frame": {"x": 4, "y": 4, "w": 8, "h": 12}, "rotated": True,
                 "spriteSourceSize": {"x": 3, "y": 1}, "sourceSize": {"w": 12, "h": 14}}
        self.bring("pack.json", json.dumps({"frames": {"a": frame}, "meta": {"image": "art.png"}}), sheet)
        return {"type": "sprite", "props": {"width": 12, "height": 14, "texture": "art.png#a", "flip_x": True}}

    def test_a_trimmed_and_turned_frame_shows_no_neighbour(self) -> None:
        sheet = Image.new("RGBA", (20, 16), "red")
        sheet.paste(GREEN, (4, 4, 16, 12))
        self.assertEqual(self.colours(self.packed(sheet), "art.png", "#ffffff"), {GREEN, WHITE})

    def test_a_white_frame_on_transparent_black_has_no_fringe_over_white(self) -> None:
        sheet = Image.new("RGBA", (20, 16))
        sheet.paste(WHITE, (7, 6, 13, 10))
        sprite = self.packed(sheet)
        self.assertEqual(self.colours(sprite, "art.png", "#ffffff"), {WHITE})
        self.assertGreater(len(self.colours(sprite, "art.png", "#000000")), 2, "its edge should be soft")

    def test_a_colour_key_leaves_no_fringe_of_its_colour(self) -> None:
        picture = Image.new("RGB", (16, 16), "#ff00ff")
        picture.paste(WHITE[:3], (5, 5, 11, 11))
        self.bring("level.tmx", """<map width="1" height="1" tilewidth="16" tileheight="16">
            <imagelayer><image source="art.png" trans="ff00ff"/></imagelayer></map>""", picture)
        sprite = {"type": "sprite", "props": {"width": 16, "height": 16, "texture": "level/art.png"}}
        self.assertEqual(self.colours(sprite, "level/art.png", "#ffffff"), {WHITE})
