"""What `cmake --install` and the Debian package give, used from somewhere else than they were put."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any
from unittest import mock

from PIL import Image

from command_line import ROOT, Argument, pinwheel
from editor_window import Display, EditorWindow
from manual import blocks

BUILD = Path(os.environ["PINWHEEL"]).parent
WITH_APT, WITH_CMAKE, REMOVAL = (block.text for block in blocks() if block.page == "install.md")
needs_web = unittest.skipUnless("PINWHEEL_WEB" in os.environ, "there is no web build")


def output(*command: Argument, **options: Any) -> str:
    return subprocess.check_output(list(map(str, command)), text=True, timeout=600, **options)


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


class InstalledTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        place = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        steps = [line for line in WITH_CMAKE.splitlines() if "PINWHEEL_WEB" in os.environ or "Emscripten" not in line]
        output("bash", "-ec", "\n".join(steps).replace("~/.local", str(place / "made")), cwd=ROOT)
        cls.prefix = (place / "made").rename(place / "moved here")
        (place / "link").symlink_to(cls.prefix / "bin/pinwheel")
        cls.enterClassContext(mock.patch.dict(os.environ, PINWHEEL=str(place / "link")))

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.scratch / "game"
        self.assertEqual(pinwheel("new", self.game, "--template", "walk").returncode, 0)

    def export(self, target: str, program: Argument = "") -> "subprocess.CompletedProcess[str]":
        with mock.patch.dict(os.environ, PINWHEEL=str(program or os.environ["PINWHEEL"])):
            return pinwheel("export", self.game, "--target", target, "--out", self.scratch / target)

    def copy_of_prefix(self) -> Path:
        return Path(shutil.copytree(self.prefix, self.scratch / "copy", symlinks=True, copy_function=os.link))

    def test_the_version_is_cmakes_and_the_format_is_that_of_a_new_project(self) -> None:
        version = re.findall(r"project\(Pinwheel VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
        form = re.findall(r'"format": (\d+)', (self.game / "project.json").read_text())[0]
        result = pinwheel("--version")
        self.assertEqual((result.returncode, result.stdout), (0, f"Pinwheel {version}, project format {form}\n"))

    def test_no_file_names_the_checkout_or_the_first_prefix(self) -> None:
        places = re.compile(b"|".join(re.escape(bytes(path)) for path in (ROOT / "build", self.prefix.parent)))
        self.assertEqual([name for name in files_in(self.prefix) if places.search((self.prefix / name).read_bytes())],
                         [])

    def test_a_game_is_run_and_exported_for_linux(self) -> None:
        self.assertEqual(pinwheel("run", self.game, "--shot", self.scratch / "shot.png").returncode, 0)
        self.assertGreater(len(set(Image.open(self.scratch / "shot.png").getdata())), 3)
        program = Path(self.export("linux").stdout.strip())
        player = self.prefix / "libexec/pinwheel/pinwheel-player"
        self.assertTrue(program.read_bytes().startswith(player.read_bytes()))
        self.assertIn("== SDL ==", output(program, "--licenses"))

    @needs_web
    def test_a_game_is_exported_for_the_web_and_the_editor_is_served(self) -> None:
        self.assertEqual(self.export("web").returncode, 0)
        self.assertEqual((self.scratch / "web/player.wasm").read_bytes()[:4], b"\0asm")
        with subprocess.Popen([os.environ["PINWHEEL"], "serve", self.scratch, "--port", "0"],
                              stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with opener.open(server.stdout.readline().split()[-1] + "editor.wasm") as reply:
                    served = reply.read()
            finally:
                server.terminate()
        self.assertTrue(served == (self.prefix / "share/pinwheel-web/web-editor/editor.wasm").read_bytes())

    def test_without_its_players_it_says_so_and_does_not_take_the_checkouts(self) -> None:
        copy = self.copy_of_prefix()
        shutil.rmtree(copy / "libexec")
        shutil.rmtree(copy / "share")
        for target, words in (("web", "Emscripten 4"), ("linux", f"{copy}/libexec/pinwheel/pinwheel-player")):
            result = self.export(target, copy / "bin/pinwheel")
            self.assertEqual(result.returncode, 1)
            self.assertIn(words, result.stderr)

    def test_the_manuals_command_removes_every_file_but_the_settings(self) -> None:
        copy = self.copy_of_prefix()
        (copy / "share/pinwheel").mkdir()
        (copy / "share/pinwheel/settings.json").touch()
        output("bash", "-c", REMOVAL, cwd=copy)
        self.assertEqual(files_in(copy), {"share/pinwheel/settings.json"})

    def test_the_manual_and_the_example_are_there_and_the_notices_name_every_work(self) -> None:
        doc = self.prefix / "share/doc/pinwheel"
        self.assertEqual(files_in(doc / "docs"), files_in(ROOT / "docs"))
        self.assertIn("boids.cpp", files_in(doc / "examples/cpp-boids"))
        titles = " ".join(re.findall(r"^======== (.*) ========$", (doc / "NOTICES.txt").read_text(), re.MULTILINE))
        libraries = re.findall(r"^[a-z]\S*", (ROOT / "tools/libraries.txt").read_text(), re.MULTILINE)
        for work in (*libraries, "cli11", "inter", "jetbrains", "material icons", "proggy", "hidapi", "wayland"):
            self.assertIn(work.replace("zstd", "zstandard"), titles.lower())
        self.assertEqual(output("man", "--warnings", "-l", self.prefix / "share/man/man1/pinwheel.1",
                                stderr=subprocess.STDOUT).count("warning"), 0)

    def test_the_desktop_entry_the_window_and_the_web_editor_have_one_icon(self) -> None:
        entry = self.prefix / "share/applications/pinwheel.desktop"
        self.assertEqual(output("desktop-file-validate", entry), "")
        fields = dict(re.findall(r"(\w+)=(.*)", entry.read_text()))
        icon = self.prefix / f"share/icons/hicolor/scalable/apps/{fields['Icon']}.svg"
        self.assertIn(icon.read_text().replace("\n", ""),
                      urllib.parse.unquote((ROOT / "web/editor/index.html").read_text()))

        display = Display()
        self.addCleanup(display.close)
        self.addCleanup(EditorWindow(display, self.scratch).kill)
        there = {**os.environ, "DISPLAY": display.name}
        window = output("xdotool", "search", "--onlyvisible", "--class", fields["StartupWMClass"], env=there).strip()
        shown = output("xprop", "-id", window, "-notype", "32c", " $0+", "_NET_WM_ICON", env=there)
        width, height, *pixels = map(int, re.findall(r"\d+", shown))
        output("rsvg-convert", "-w", width, "-h", height, "-o", self.scratch / "icon.png", icon)
        for pixel, (*color, alpha) in zip(pixels, Image.open(self.scratch / "icon.png").getdata(), strict=True):
            self.assertAlmostEqual(pixel >> 24, alpha, delta=48)
            if alpha == 255:
                self.assertEqual(list(pixel.to_bytes(4)[1:]), color)


@needs_web
class PackageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.place = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        # tests/long/bare_machine lets apt install it.
        cls.package = Path(output("bash", "-ec", WITH_APT.replace("sudo apt install", "echo"), cwd=ROOT).strip())
        output("dpkg-deb", "--extract", cls.package, cls.place / "root")

    def test_it_holds_what_is_installed_in_debians_places(self) -> None:
        output("cmake", "--install", BUILD, "--prefix", self.place / "prefix")
        installed, packed = files_in(self.place / "prefix"), files_in(self.place / "root/usr")
        self.assertEqual(os.listdir(self.place / "root"), ["usr"])
        self.assertEqual(installed - packed, {"share/man/man1/pinwheel.1", "share/zsh/site-functions/_pinwheel"})
        self.assertLessEqual({"share/man/man1/pinwheel.1.gz", "share/zsh/vendor-completions/_pinwheel"}, packed)
        self.assertEqual(output(self.place / "root/usr/bin/pinwheel", "--version").split()[1].rstrip(","),
                         output("dpkg-deb", "--field", self.package, "Version").strip())

    def test_it_names_every_library_that_the_program_links_or_loads(self) -> None:
        # SDL names these too, for what Pinwheel never asks of it or can do without.
        unused = r"GLES_CM|GLESv1|OpenGL|indicator|gdk|gtk|steam|sndio|udev\.so\.0"
        named = set(re.findall(r"[a-z][\w.+-]+", output("dpkg-deb", "--field", self.package, "Depends", "Recommends")))
        program = (self.place / "root/usr/bin/pinwheel").read_bytes()
        libraries = {name.decode() for name in re.findall(rb"\0(lib[\w+-]+\.so\.\d+)(?=\0)", program)}
        self.assertIn("libX11.so.6", libraries)
        owners = output("dpkg-query", "--search", *(f"*/{name}" for name in libraries if not re.search(unused, name)))
        needed = {line.split(":")[0] for line in owners.splitlines() if "-linux-gnu/lib" in line}
        self.assertEqual(needed - named, set())

    def test_lintian_finds_nothing(self) -> None:
        # The maintainer is whoever runs this test.
        about_the_login = "bogus-mail-host,bogus-mail-host-in-debian-changelog,root-in-contact"
        result = subprocess.run(["lintian", "--fail-on", "error,warning", "--suppress-tags", about_the_login,
                                 self.package], capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stdout), (0, ""))
