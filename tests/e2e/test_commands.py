"""new, check, test and fmt, and how every command ends."""

import json
import re
import shutil

from PIL import Image

from command_line import ROOT, ProjectTest, contents, pinwheel, report, scene


class UsageTest(ProjectTest):
    def test_every_command_has_help(self) -> None:
        overview = pinwheel("--help").stdout
        for command in ("new", "play", "check", "run", "test", "fmt"):
            self.assertIn(command, overview)
            result = pinwheel(command, "--help")
            self.assertEqual(result.returncode, 0)
            self.assertIn(f"pinwheel {command}", result.stdout)

    def test_wrong_usage_ends_with_2(self) -> None:
        run = ("run", str(self.project))
        for arguments in (("chekc", "x"), ("run",), (*run, "--frames", "-1"), (*run, "--frames", "1.5"),
                          (*run, "--every", "0"), (*run, "--size", "10"), (*run, "--size", "0x5"), (*run, "--what"),
                          (*run, "extra"), ("new", str(self.scratch / "other"), "--template", "nope")):
            result = pinwheel(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertTrue(result.stderr, arguments)

    def test_a_path_that_is_no_project_still_gives_one_json_document(self) -> None:
        for command in ("check", "run"):
            for path in (self.scratch / "nowhere", self.scratch, self.write("notes.txt", "hello")):
                result = pinwheel(command, path, "--json")
                self.assertEqual(result.returncode, 1)
                self.assertEqual(json.loads(result.stdout)["errors"][0]["file"], str(path))

    def test_play_with_no_display_points_to_run(self) -> None:
        result = pinwheel("play", self.project)
        self.assertEqual(result.returncode, 1)
        self.assertIn("pinwheel run", result.stderr)


class NewTest(ProjectTest):
    def test_a_project_is_named_after_its_folder_and_has_no_problems(self) -> None:
        self.assertEqual(json.loads((self.project / "project.json").read_text("utf-8")),
                         {"format": 1, "name": "моя game", "start": "main.scene.json"})
        self.assertEqual(report("check", self.project), {"errors": [], "warnings": []})

    def test_a_folder_with_files_is_left_alone(self) -> None:
        before = contents(self.scratch)
        self.assertEqual(pinwheel("new", self.project, "--template", "jump-and-run").returncode, 1)
        self.assertEqual(contents(self.scratch), before)

    def test_the_example_as_a_template_passes_its_tapes(self) -> None:
        pinwheel("new", self.scratch / "copy", "--template", "jump-and-run")
        result = pinwheel("test", self.scratch / "copy")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn("3 passed, 0 failed", result.stdout)


class CheckTest(ProjectTest):
    def test_all_bad_input_is_listed_at_once_and_no_command_changes_a_file(self) -> None:
        self.write("main.scene.json", """{"objects": [{"id": "camera", "type": "camera"},
            {"id": "a", "type": "sprit"},
            {"id": "b", "type": "sprite", "props": {"color": 5}},
            {"id": "c", "asset": "gone.sprite.json"},
            {"id": "d", "type": "group", "parent": "d"},
            {"id": "e", "asset": "loop.container.json"}]}""")
        self.write("loop.container.json", {"objects": [{"id": "again", "asset": "loop.container.json"}]})
        self.write("torn.scene.json", '{\n"objects": [')
        self.write("empty.sprite.json", "")
        self.write("fake.png", "not a picture")
        self.write("a.behavior.json", {"nodes": [{"id": "n", "type": "mvoe"}]})
        self.write("tests/a.tape.json", [{"f": 1, "press": "fly"}])
        before = contents(self.scratch)

        result = pinwheel("check", self.project, "--json")
        self.assertEqual(result.returncode, 1)
        errors = json.loads(result.stdout)["errors"]
        self.assertEqual([(error["file"], error["line"], error.get("node")) for error in errors], [
            ("a.behavior.json", 1, "n"), ("empty.sprite.json", 1, None), ("fake.png", 0, None),
            ("loop.container.json", 1, None), *(("main.scene.json", line, None) for line in range(2, 6)),
            ("tests/a.tape.json", 1, None), ("torn.scene.json", 2, None)])
        self.assertIn('main.scene.json:2: "sprit" is no type of object', result.stderr)

        self.assertEqual(report("run", self.project)["frames"], 60)
        for command in ("run", "test", "fmt"):
            self.assertEqual(pinwheel(command, self.project).returncode, 1, command)
        self.assertEqual(contents(self.scratch), before)

    def test_containers_that_multiply_past_the_limit_are_refused(self) -> None:
        for level in range(9):
            inner = {"asset": f"{level + 1}.container.json"} if level < 8 else {"type": "sprite"}
            self.write(f"{level}.container.json", {"objects": [{"id": str(i), **inner} for i in range(10)]})
        self.write("main.scene.json", scene({"id": "bomb", "asset": "0.container.json"}))
        self.assertIn("more than the limit of 1000000 objects", pinwheel("check", self.project).stderr)


class TapeTest(ProjectTest):
    def test_a_failed_tape_says_why_and_leaves_a_picture_outside_the_project(self) -> None:
        self.write("tests/good.tape.json", {"expect": [{"f": 2, "state": "running"}]})
        self.write("tests/bad.tape.json", {"expect": [{"f": 2, "object": "Camera", "x": 5}]})
        before = contents(self.project)
        result = pinwheel("test", self.project, TMPDIR=str(self.scratch))
        self.assertEqual(result.returncode, 1)
        self.assertIn("1 passed, 1 failed", result.stdout)
        self.assertIn('tests/bad.tape.json:1: at tick 2, expected the x of "Camera" to be 5, but it is 0',
                      result.stderr)
        with Image.open(re.findall(r"is in (.*\.png)", result.stderr)[0]) as sheet:
            self.assertGreater(sheet.width, 3 * 400)
        self.assertEqual(contents(self.project), before)


class FormatTest(ProjectTest):
    def test_any_spelling_of_a_file_becomes_the_same_bytes(self) -> None:
        text = json.dumps(scene({"type": "sprite", "id": "a", "pos": [1.50, 2, 0], "note": "kept"}), indent=4)
        results = set()
        for spelling in (text, "\ufeff" + text.replace("\n", "\r\n"), "// mine\n" + text[:-2] + ",}"):
            path = self.write("main.scene.json", spelling)
            self.assertEqual(pinwheel("fmt", self.project).stdout, "main.scene.json\n")
            results.add(path.read_text("utf-8"))
        self.assertEqual(len(results), 1)
        self.assertIn('\n  {"id": "a", "type": "sprite", "pos": [1.5, 2], "note": "kept"}\n', results.pop())
        self.assertEqual(pinwheel("fmt", self.project).stdout, "")

    def test_the_projects_in_the_repository_are_canonical(self) -> None:
        projects = [*ROOT.glob("examples/*/project.json"), *ROOT.glob("bench/projects/*/project.json")]
        self.assertGreater(len(projects), 2)
        for index, project in enumerate(projects):
            copy = shutil.copytree(project.parent, self.scratch / str(index))
            result = pinwheel("fmt", copy)
            self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""), project)
