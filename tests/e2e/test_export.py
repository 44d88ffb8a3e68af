"""Games exported for Linux, in a real window. tests/browser has those for the web."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from PIL import ImageGrab

from command_line import ProjectTest, pinwheel, report, scene
from editor_window import PATIENCE_SECONDS, Display, wait_for

RED_BOX = """
local box = game.spawn{width = 8, height = 8, color = "#ff0000"}
function on_action_pressed(_, action) print(action) box.x = box.x + (action == "right" and 16 or 0) end
function on_click(_, x) print(math.round(x)) game.stop() end
"""


class ExportTest(ProjectTest):
    def export(self, project: Path, target: str) -> Path:
        run = pinwheel("export", project, "--target", target, "--out", self.scratch / "out")
        self.assertEqual(run.returncode, 0, run.stderr)
        return Path(run.stdout.strip())

    def make_red_box(self, name: str) -> None:
        self.write("project.json", {"format": 1, "name": name, "start": "main.scene.json"})
        self.write("a.lua", RED_BOX)
        self.write("main.scene.json", scene({"id": "a", "asset": "a.lua"}))

    def test_one_file_plays_with_nothing_else_around(self) -> None:
        self.make_red_box("../My game!")
        self.write("unused.lua", "")
        program = self.export(self.project, "linux").rename(self.scratch / "alone")
        self.assertEqual(sorted(os.listdir(self.scratch / "out")), ["NOTICES.txt"])
        shutil.rmtree(self.project)
        self.assertEqual(sorted(zipfile.ZipFile(program).namelist()),
                         ["NOTICES.txt", "a.lua", "main.scene.json", "project.json"])
        notices = subprocess.check_output([program, "--licenses"], text=True)
        for holder in ("PUC-Rio", "Sam Lantinga", "Open Font License", "FreeType Project"):
            self.assertIn(holder.lower(), notices.lower())
        self.assertNotRegex(subprocess.check_output(["ldd", program], text=True), r"stdc\+\+|GL|SDL")

        display = Display()
        self.addCleanup(display.close)
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        game = self.enterContext(subprocess.Popen([program], env=environment, stdout=subprocess.PIPE, text=True))
        self.addCleanup(game.kill)
        wait_for("the box", lambda: ImageGrab.grab(xdisplay=display.name).getpixel((640, 360)) == (255, 0, 0))
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "My game", "windowfocus", "--sync",
                        "key", "d", "mousemove", "700", "360", "click", "1"], env=environment, check=True, timeout=60)
        self.assertEqual(game.communicate(timeout=PATIENCE_SECONDS)[0], "right\n3\n")

    def test_names_with_spaces_and_other_scripts_open_run_save_and_export(self) -> None:
        script, part = "логика игры/最初 の.lua", "μέρη/a ü.sprite.json"
        self.write(script, f'print(game.spawn("{part}").width) game.stop()')
        self.write(part, {"props": {"width": 7}})
        self.write("main.scene.json", scene({"id": "a", "asset": script}))
        self.assertEqual(pinwheel("fmt", self.project).stdout.splitlines(), ["main.scene.json", part])
        self.assertEqual(report("run", self.project)["log"], ["7"])
        display = Display()
        self.addCleanup(display.close)
        said = subprocess.check_output([self.export(self.project, "linux")], text=True, timeout=PATIENCE_SECONDS,
                                       env={"DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:"})
        self.assertEqual(said, "7\n")

    def test_a_project_with_errors_is_not_exported(self) -> None:
        self.write("a.lua", "\nx = = 1")
        run = pinwheel("export", self.project, "--target", "linux", "--out", self.scratch / "out")
        self.assertEqual((run.returncode, run.stderr[:9], (self.scratch / "out").exists()), (1, "a.lua:2: ", False))
        self.assertEqual(pinwheel("export", self.project, "--target", "tv", "--out", self.scratch).returncode, 2)
