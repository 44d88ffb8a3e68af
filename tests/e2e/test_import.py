"""`pinwheel import`, and other tools' files run by themselves."""
import json
import unittest
from pathlib import Path
from typing import Any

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
    def play(self, level: str, objects: list[object], *events: object, frames: int = 600) -> Any:
        """The report on a map that is imported as it is, and given `objects`."""
        self.assertEqual(pinwheel("import", SAMPLES / level, "--into", self.project).returncode, 0)
        path = self.project / f"{Path(level).stem}.scene.json"
        scene = json.loads(path.read_text("utf-8"))
        self.write(path.name, {**scene, "objects": scene["objects"] + objects})
        return report("run", path, "--tape", self.write("keys.json", events), "--frames", frames, "--probe", "hero")

    @staticmethod
    def walker(x: int, y: int, other: str, action: str) -> list[object]:
        return [{"id": "hero", "type": "sprite", "pos": [x, y]},
                {"id": "box", "parent": "hero", "type": "collider", "props": {"width": 32, "height": 32}},
                {"id": "legs", "parent": "hero", "type": "platformer"},
                {"id": "rule", "type": "rule", "props": {"me": "hero", "other": other, "action": action}}]

    def test_a_walker_climbs_hand_drawn_slopes_passes_a_sign_and_falls_into_a_named_zone(self) -> None:
        run = self.play("platformer-redux-infinite/demo.tmx", self.walker(1000, 900, "KillZone", "lose"),
                        {"f": 1, "press": "right"})
        self.assertEqual(run["state"], "lost")
        self.assertGreater(run["probes"][0]["world"][0], 15 * 128)

    def test_ground_with_no_shapes_holds_and_a_layer_of_coins_is_collected(self) -> None:
        run = self.play("platformer-ladders-json/tiled_maps/map_with_ladders.json",
                        self.walker(200, 1900, "Coins", "collect"), {"f": 1, "press": "right"}, frames=210)
        self.assertEqual((run["score"], round(run["probes"][0]["world"][1])), (3, 16 * 128 - 16))

    def test_a_hero_from_the_map_stands_on_objects_and_collects_others(self) -> None:
        added: list[object] = [{"id": "legs", "parent": "object58-tiled", "type": "platformer"},
                               {"id": "rule", "type": "rule", "props": {"me": "hero", "other": "coin"}}]
        run = self.play("platformer-sticker-knight/sandbox.tmx", added, {"f": 1, "press": "right"}, frames=60)
        self.assertEqual((run["score"], round(run["probes"][0]["world"][1])), (1, 991 - 80))
