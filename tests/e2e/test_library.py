"""The installed library, as a C++ programmer uses it: the example, and every program in docs/cpp.md."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image

from command_line import ROOT, Argument, ProjectTest, pinwheel, report, scene
from editor_window import Display, EditorWindow
from manual import blocks

PROGRAMS = ["square", "fuse", "weather"]
FROZEN = ROOT / "tests/compatibility/format-1/program"


def cmake(*arguments: Argument) -> None:
    subprocess.run(["cmake", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL, timeout=600)


class LibraryTest(ProjectTest):
    @classmethod
    def setUpClass(cls) -> None:
        cls.place = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        build = Path(os.environ["PINWHEEL"]).parent
        cmake("--install", build, "--component", "library", "--prefix", cls.place / "made")
        # A package must not remember where it was installed.
        (cls.place / "made").rename(cls.place / "moved")
        source = Path(shutil.copytree(ROOT / "examples/cpp-boids", cls.place / "source"))
        listings = re.findall(r"```cpp\n(.*?)```", (ROOT / "docs/cpp.md").read_text(), re.DOTALL)
        with open(source / "CMakeLists.txt", "a") as lists:
            for name, listing in zip(PROGRAMS, listings, strict=True):
                (source / f"{name}.cpp").write_text(listing)
                lists.write(f"add_executable({name} {name}.cpp)\ntarget_link_libraries({name} pinwheel::pinwheel)\n")
            lists.write(f"add_subdirectory({FROZEN} frozen)\n")
        cmake("-S", source, "-B", cls.place / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={cls.place / 'moved'}",
              "-DCMAKE_CXX_FLAGS=-O2 -march=native -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror",
              "-DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON")
        cmake("--build", cls.place / "build")

    def call(self, program: str, *arguments: Argument, folder: Any = None) -> "subprocess.CompletedProcess[str]":
        return subprocess.run([self.place / "build" / program, *map(str, arguments)], capture_output=True, text=True,
                              cwd=folder or self.project, env={}, timeout=300)

    def test_the_package_has_no_other_headers_and_lets_out_no_other_names(self) -> None:
        for header in (self.place / "moved/include").rglob("*.h"):
            for name in re.findall(r"#include (\S+)", header.read_text()):
                self.assertRegex(name, r'^(<[a-z_]+>|"pinwheel/\w+\.h")$')
        library = next((self.place / "moved").rglob("libpinwheel.so"))
        symbols = subprocess.check_output(["nm", "-DC", "--defined-only", "--format=just-symbols", library], text=True)
        self.assertEqual([name for name in symbols.splitlines() if not name.startswith("pinwheel::v1::")], [])
        self.assertIn("pinwheel::v1::Game::run", symbols)

    def test_the_boids_pass_their_tape_and_are_drawn_and_profiled(self) -> None:
        tested = self.call("boids", "test", folder=ROOT / "examples/cpp-boids")
        self.assertEqual((tested.returncode, tested.stderr), (0, ""))
        self.assertIn("hunt.tape.json", tested.stdout)
        run = json.loads(self.call("boids", "run", "--shot", "boids.png", "--profile", "--json").stdout)
        names = {metric["name"] for metric in run["profile"]["metrics"]}
        self.assertLessEqual({"system/C++ system flock", "game/neighbours"}, names)
        shot = Image.open(self.project / "boids.png").convert("RGB")
        self.assertEqual(shot.getpixel((484, 270)), (255, 180, 84))
        self.assertEqual(self.call("boids", "run", "somewhere").returncode, 2)

    def test_a_program_written_against_the_first_release_does_what_it_did(self) -> None:
        self.assertEqual(self.call("frozen/tour").stdout, (FROZEN / "output.txt").read_text())
        self.assertEqual(self.call("frozen/tour", "run", "--frames", 3).returncode, 0)

    def test_the_manuals_commands_install_the_library_and_build_the_boids(self) -> None:
        [commands] = [block.text for block in blocks() if (block.page, block.language) == ("cpp.md", "sh")]
        builds_pinwheel, rest = commands.split("\n", 1)
        # ./test has done that, and here the program runs with no window.
        self.assertEqual(builds_pinwheel, "tools/build release pinwheel_shared")
        (self.scratch / "build").mkdir()
        (self.scratch / "build/release").symlink_to(Path(os.environ["PINWHEEL"]).parent)
        (self.scratch / "examples").symlink_to(ROOT / "examples")
        output = subprocess.check_output(["bash", "-ec", rest.rstrip() + " run --frames 3"], cwd=self.scratch,
                                         env={"PATH": os.environ["PATH"], "HOME": str(self.scratch)}, timeout=600)
        self.assertIn(b"3 ticks, running", output)

    def test_the_square_moves_and_the_fuse_burns(self) -> None:
        tape = self.write("right.json", {"frames": 31, "events": [{"f": 1, "key_down": "KeyD"}]})
        run = json.loads(self.call("square", "run", "--tape", tape, "--probe", "Square", "--json").stdout)
        self.assertAlmostEqual(run["probes"][0]["pos"][0], 100)
        self.assertEqual(self.call("fuse").stdout, "5\n")

    def test_an_extension_runs_in_a_project_that_plain_pinwheel_leaves_whole(self) -> None:
        self.write("a.lua", "function on_start(self) print(weather.chill(20, self.owner.power)) end")
        self.write("main.scene.json", scene({"id": "fan", "type": "weather-fan", "props": {"power": 120}},
                                            {"id": "leaf", "parent": "fan", "asset": "a.lua"}))
        run = json.loads(self.call("weather", "run", "--probe", "leaf", "--json").stdout)
        self.assertEqual((run["log"], run["errors"]), (["8"], []))
        self.assertAlmostEqual(run["probes"][0]["pos"][0], 120)
        self.assertIn("weather-fan", str(report("check", self.project)["errors"]))
        pinwheel("fmt", self.project)
        self.assertIn('"type": "weather-fan", "props": {"power": 120}', (self.project / "main.scene.json").read_text())

    def test_an_extension_is_in_the_editors_menus_inspector_and_palette(self) -> None:
        self.write("a.behavior.json", {})
        self.write("a.particles.json", {})
        display = Display()
        self.addCleanup(display.close)
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.project)
        with mock.patch.dict(os.environ, PINWHEEL=str(self.place / "build/weather")):
            editor = EditorWindow(display, self.scratch, "edit")
        self.addCleanup(editor.kill)
        editor.click("Objects/Add object")
        editor.click("Objects/Fan")
        editor.fill("Inspector/Power", "900")
        editor.click("Assets/a.particles.json")
        editor.scroll_down(editor.box("Right divider").at(6, 0.5), 40)
        editor.click("Add modifier")
        editor.click("Modifiers/Weather-lift")
        editor.click("Tabs/Behavior")
        editor.click("Add node")
        editor.type("chill")
        editor.press("Return")
        self.assertEqual(editor.quit(), 0)
        self.assertIn('"type": "weather-fan", "props": {"power": 500}', (self.project / "main.scene.json").read_text())
        self.assertIn('"type": "weather-lift"', (self.project / "a.particles.json").read_text())
        self.assertIn('"type": "weather-chill"', (self.project / "a.behavior.json").read_text())
