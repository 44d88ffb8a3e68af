"""`pinwheel import`, and other tools' files run by themselves."""
import json
import unittest
from pathlib import Path

from command_line import ROOT, ProjectTest, contents, pinwheel, report
from PIL import Image

SAMPLES = ROOT.parent / "shared/samples/tiled"
MAP = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" backgroundcolor="#123456">
<tileset firstgid="1" name="ground" tilewidth="8" tileheight="8"><image source="../art/tiles.png"/></tileset>
<layer id="1" name="Floor" width="2" height="1"><data encoding="csv">1,0</data></layer>
<objectgroup id="2"><object id="1" name="Door" x="3" y="4">
<properties><property name="keys" type="int" value="2"/></properties></object></objectgroup>
</map>"""


class Import(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        for folder in ("art", "maps"):
            (self.scratch / folder).mkdir()
        self.picture = self.scratch / "art/tiles.png"
        Image.new("RGB", (8, 8), "red").save(self.picture)
        self.map = self.scratch / "maps/уровень 1.tmx"
        self.map.write_text(MAP, "utf-8")
        self.scene = self.project / "уровень 1.scene.json"

    def bring(self, *files: Path) -> str:
        result = pinwheel("import", *files, "--into", self.project)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_what_is_imported_is_sound_and_canonical_and_needs_its_source_no_more(self) -> None:
        self.assertIn("added уровень 1.scene.json\n", self.bring(self.map))
        self.picture.unlink()
        self.assertEqual(report("check", self.project), {"errors": [], "warnings": []})
        self.assertEqual(pinwheel("fmt", self.project).stdout, "")

    def test_a_script_reads_custom_properties_and_outlasts_another_import(self) -> None:
        self.bring(self.map)
        self.write("door.lua", "function on_start(self) print(self.owner.keys) end")
        scene = json.loads(self.scene.read_text("utf-8"))
        scene["objects"].append({"id": "mine", "parent": "object1-tiled", "asset": "door.lua"})
        self.write(self.scene.name, scene)
        self.assertEqual(report("run", self.scene)["log"], ["2"])
        self.map.write_text(MAP.replace('value="2"', 'value="5"'), "utf-8")
        self.assertEqual(self.bring(self.map), "updated уровень 1.scene.json\n")
        self.assertEqual(report("run", self.scene)["log"], ["5"])
        self.assertEqual(self.bring(self.map), "unchanged уровень 1.scene.json\n")

    def test_one_bad_file_leaves_the_project_as_it_was(self) -> None:
        before = contents(self.project)
        bad = self.scratch / "maps/bad.tmx"
        bad.write_text(MAP.replace("tiles.png", "gone.png"), "utf-8")
        result = pinwheel("import", self.map, bad, "--into", self.project)
        self.assertEqual(result.returncode, 1)
        self.assertIn(f'{bad}:2: the picture "gone.png" is missing', result.stderr)
        self.assertEqual(contents(self.project), before)
        self.assertEqual([(error["file"], error["line"]) for error in report("check", bad)["errors"]], [(str(bad), 2)])

    def test_a_new_folder_becomes_a_project_that_starts_in_the_map(self) -> None:
        self.project = self.scratch / "new"
        self.bring(self.map)
        self.assertEqual(report("run", self.project, "--probe", "Door")["probes"][0]["world"], [3, 4, 0])
        self.assertEqual(pinwheel("import", self.map, "--into", self.scratch / "art").returncode, 1)
        self.assertEqual(pinwheel("import", self.map).returncode, 2)

    def test_a_lone_map_is_drawn_whole_on_nothing_and_writes_nothing(self) -> None:
        before = contents(self.scratch)
        shot = self.scratch / "shot.png"
        self.assertEqual(pinwheel("run", self.map, "--shot", shot).returncode, 0)
        with Image.open(shot) as image:
            self.assertEqual((image.size, image.getpixel((7, 7)), image.getpixel((8, 0))),
                             ((16, 8), (255, 0, 0, 255), (0, 0, 0, 0)))
        shot.unlink()
        self.assertEqual(contents(self.scratch), before)


@unittest.skipUnless(SAMPLES.is_dir(), "there are no samples beside the checkout")
class SideViews(ProjectTest):
    def end_of_walk(self, level: str, start: list[int], speed: int = 0) -> list[int]:
        """Where the feet of a box are after it has fallen, and walked, for four seconds."""
        self.assertEqual(pinwheel("import", SAMPLES / level, "--into", self.project).returncode, 0)
        path = self.project / f"{Path(level).stem}.scene.json"
        scene = json.loads(path.read_text("utf-8"))
        scene["objects"] = [one for one in scene["objects"] if one.get("parent") != "me" != one["id"]] + [
            {"id": "me", "type": "sprite", "pos": start},
            {"id": "me-box", "parent": "me", "type": "collider", "props": {"width": 32, "height": 32}},
            {"id": "me-walk", "parent": "me", "asset": "walk.lua"}]
        self.write(path.name, scene)
        self.write("walk.lua", f"function on_update(self) self.owner:move({speed}, 0, {{collide = true}}) "
                               "self.owner:move(0, 8, {collide = true}) end")
        x, y, _ = report("run", path, "--frames", 240, "--probe", "me")["probes"][0]["world"]
        return [round(x), round(y + 16)]

    def test_ground_with_shapes_holds_and_the_door_on_it_does_not_block(self) -> None:
        level = "platformer-redux-infinite/demo.tmx"
        self.assertEqual(self.end_of_walk(level, [-600, 300]), [-600, 512])
        self.assertEqual(self.end_of_walk(level, [-1480, 900], speed=4), [-520, 1024])

    def test_ground_with_no_shapes_holds_and_coins_do_not(self) -> None:
        self.assertEqual(self.end_of_walk("platformer-ladders-json/tiled_maps/map_with_ladders.json", [448, 1700]),
                         [448, 2048])

    def test_ground_that_is_made_of_objects_holds(self) -> None:
        self.assertEqual(self.end_of_walk("platformer-sticker-knight/sandbox.tmx", [270, 700]), [270, 991])
