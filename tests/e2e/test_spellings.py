"""Files as people really save them give the result of clean ones, or a message that names the cause."""

import json
import re
import subprocess
import unicodedata
from collections.abc import Callable
from typing import Any

import large_inputs as large
from command_line import ProjectTest, contents, pinwheel, report

FONT = """info face="a" size=8
common lineHeight=8 base=8 pages=1
page id=0 file="a.png"
char id=65 x=0 y=0 width=8 height=8 xadvance=8 page=0
"""
SCRIPT = """vars = { speed = 1.5 }
function on_update(self)
  self.owner.x = self.owner.x + self.speed + tonumber("0.25")
  print(("%.2f"):format(self.owner.x), 0.5, [[two
lines]])
  if game.frame() == 100 then error("at line 6") end
end
"""


def indented(document: object) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def clean_game() -> large.Files:
    """It has a warning, a failed claim and an error while it runs, so that their lines are compared too."""
    files = large.game([
        {"id": "héro", "type": "sprite", "pos": [100, 0.5],
         "props": {"color": "#ffaa00", "texture": "a.png", "hue": 1}},
        {"id": "legs", "parent": "héro", "asset": "a.lua"},
        {"id": "box", "parent": "héro", "type": "collider", "props": {"collision_mask": 100}},
        {"id": "say", "parent": "héro", "asset": "a.behavior.json"},
        {"id": "word", "type": "text", "props": {"font": "a.fnt", "text": "A"}},
    ], {
        "a.behavior.json": {"nodes": [{"id": "n0", "type": "move", "in": {"dx": 2.5}}, *large.chain(1, "")]},
        "tests/a.tape.json": {"seed": 100, "frames": 100, "events": [{"f": 100, "press": "left"}],
                              "expect": [{"f": 100, "object": "héro", "color": "#ffaa00", "y": 7}]},
    })
    return {**{name: indented(document) for name, document in files.items()},
            "a.lua": SCRIPT, "a.fnt": FONT, "a.png": large.png(8, 8)}


def in_json(change: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: change(text) if text.startswith("{") else text


SPELLINGS: dict[str, Callable[[str], str]] = {
    "a byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "trailing commas": in_json(lambda text: re.sub(r"([^\s,\[{])(\n *[\]}])", r"\1,\2", text)),
    "comments": in_json(lambda text: text.replace("{\n", "{ /* one */ // two\n")),
    "1e2": in_json(lambda text: re.sub(r"\b100\b", "1e2", text).replace('"byteLength": 36', '"byteLength": 3.6e1')),
    "100.0": in_json(lambda text: re.sub(r"(?<=[ \[])(\d+)(?=,?\n)", r"\1.0", text)),
    "upper-case colours": lambda text: text.replace("#ffaa00", "#FFAA00"),
}


class SpellingsTest(ProjectTest):
    def place(self, files: large.Files) -> Any:
        return large.write(files, self.scratch / str(len(list(self.scratch.iterdir()))))

    def respelt(self, files: large.Files, spell: Callable[[str], Any]) -> Any:
        return self.place({name: spell(text) if isinstance(text, str) else text for name, text in files.items()})

    def outcome(self, folder: Any, **environment: str) -> Any:
        """What a run reports, and then what is saved. There a colour keeps its spelling, as any text does."""
        run = pinwheel("run", folder, "--tape", "tests/a.tape.json", "--probe", "héro", "--json", **environment)
        self.assertEqual(pinwheel("fmt", folder, **environment).returncode, 0)
        saved = {path.relative_to(folder): text.replace(b"#FFAA00", b"#ffaa00")
                 for path, text in contents(folder).items()
                 if path.suffix == ".json" and ".pinwheel" not in path.parts}
        return json.loads(run.stdout), saved

    def said_of(self, files: large.Files) -> str:
        return pinwheel("check", self.place(files)).stderr

    def test_a_project_gives_the_same_result_lines_and_saved_bytes(self) -> None:
        clean = self.outcome(self.place(clean_game()))
        self.assertEqual([(problem["file"], problem["line"] > 1)
                          for problem in clean[0]["errors"] + clean[0]["warnings"]],
                         [("a.lua", True), ("tests/a.tape.json", True), ("main.scene.json", True)])
        for name, spell in SPELLINGS.items():
            with self.subTest(name):
                self.assertNotEqual(spell(clean_game()["main.scene.json"]), clean_game()["main.scene.json"])
                self.assertEqual(self.outcome(self.respelt(clean_game(), spell)), clean)

    def test_so_does_a_locale_with_a_decimal_comma(self) -> None:
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.scratch / "de_DE.UTF-8"], check=True)
        german = {"LOCPATH": str(self.scratch), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(subprocess.check_output(["/usr/bin/printf", "%.1f", "1"], env=german), b"1,0")
        self.assertEqual(self.outcome(self.place(clean_game()), **german), self.outcome(self.place(clean_game())))

    def test_so_do_other_tools_files(self) -> None:
        for files in (large.model_parts(2), large.sheet_frames(2), large.tiled_objects(2)):
            files = {name: indented(content) if isinstance(content, dict) else content
                     for name, content in files.items()}
            clean = report("run", self.place(files))
            self.assertEqual(clean["errors"], [])
            for name, spell in SPELLINGS.items():
                with self.subTest(f"{name} in {next(iter(files))}"):
                    self.assertEqual(report("run", self.respelt(files, spell)), clean)

    def test_other_encodings_are_named(self) -> None:
        for encoding, cause in [("utf-16", "UTF-16"), ("utf-16-le", "UTF-16"), ("utf-16-be", "UTF-16"),
                                ("utf-32", "UTF-32")]:
            for file in ("project.json", "main.scene.json", "a.lua", "a.fnt", "tests/a.tape.json"):
                with self.subTest(f"{file} in {encoding}"):
                    said = self.said_of({**clean_game(), file: clean_game()[file].encode(encoding)})
                    self.assertRegex(said, rf"{file}(:1)?: the file is saved as {cause}; save it as UTF-8")
        self.assertRegex(self.said_of(large.placing("a.lua", '\nprint("é")'.encode("latin-1"))), "a.lua:2: .*not UTF-8")
        self.assertRegex(self.said_of(large.placing("a.text.json", '{\n"é": 1}'.encode("latin-1"))),
                         "json:2: .*not UTF-8")

    def test_upper_case_endings_work_or_are_named(self) -> None:
        picture = {"id": "s", "type": "sprite", "props": {"texture": "A.PNG"}}
        self.assertEqual(self.said_of(large.game([picture], {"A.PNG": large.png(8, 8)})), "")
        self.assertEqual(report("run", self.place(large.placing("A.LUA", "print(7)")))["log"], ["7"])
        for name in ("a.sprite.JSON", "a.Sprite.json", "tests/a.tape.JSON"):
            self.assertIn(f"{name}: warning: the file is passed over: the endings of a JSON file must be in lower case",
                          self.said_of(large.game(others={name: {}})))
        self.assertRegex(self.said_of(large.placing("a.sprite.JSON", {})), "main.scene.json:1: .*lower case")
        (self.project / "project.json").rename(self.project / "Project.JSON")
        self.assertIn("project.json must be in lower case", pinwheel("check", self.project).stderr)

    def test_backslashes_are_named(self) -> None:
        for reference in (r"art\\hero.png", r"art\hero.png", r"art\tree.png"):
            said = self.said_of(large.placing("a.sprite.json", '{"props": {"texture": "%s"}}' % reference))
            self.assertRegex(said, "a.sprite.json:1: .*backslash.* / between its folders")

    def test_accents_in_two_forms_are_named(self) -> None:
        for name in ("é", "Việt", "がく", "한글"):
            joined, loose = (unicodedata.normalize(form, name) + ".png" for form in ("NFC", "NFD"))
            for reference, file in ((joined, loose), (loose, joined)):
                sprite = {"id": "s", "type": "sprite", "props": {"texture": reference}}
                self.assertIn("separate characters", self.said_of(large.game([sprite], {file: large.png(8, 8)})))
                self.assertEqual(self.said_of(large.game([sprite], {reference: large.png(8, 8)})), "")
                map_text = large.tiled("")["a.tmx"].replace("a.png", reference)
                self.assertIn("separate characters", self.said_of({"a.tmx": map_text, file: large.png(8, 8)}))
        self.assertIn("separate characters", self.said_of(large.game([{"id": "e\u0301", "type": "group"}])))

    def test_what_word_processors_and_merges_leave_is_named(self) -> None:
        for file, text, cause in [("a.text.json", "{\n“props”: {}}", "straight double quotes"),
                                  ("a.text.json", "{\n'props': {}}", "straight double quotes"),
                                  ("a.text.json", '{\n\u00a0"props": {}}', "no-break space"),
                                  ("a.lua", "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", "merge conflict")]:
            self.assertRegex(self.said_of(large.placing(file, text)), f"{file}:2: .*{cause}")

    def test_settings_that_belong_to_no_file_are_named(self) -> None:
        self.assertIn('there is no "a.wav"', self.said_of(large.game(others={"a.wav.sound.json": {}})))
        self.assertIn("NAME.wav.sound.json", self.said_of(large.game(others={"a.sound.json": {}})))
