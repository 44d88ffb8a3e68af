"""The server and the editor when the disk is really full, and the server when it is killed."""

import http.client
import json
import os
import random
import subprocess
import threading
from pathlib import Path

from command_line import ProjectTest, contents, pinwheel, report
from editor_window import Display, EditorWindow
from test_serve import Server

PAGE = 4096


def version(number: int) -> dict[str, str]:
    """From one to the next a file goes, another comes in a new folder, and two change."""
    return {"project.json": json.dumps({"format": 1, "name": str(number)}), f"{number}/new.txt": "new",
            "main.scene.json": f"// {number}\n" * 1000 + "{}"}


def save(server: Server, revision: int, number: int) -> int:
    return server.ask("PUT", "projects/demo", {"revision": revision, "project": {"files": version(number)}})[0]


class DiskFaultTest(ProjectTest):
    def serve(self, root: Path) -> Server:
        server = self.server = Server(root)
        self.addCleanup(lambda: self.server.kill())
        self.assertEqual(server.ask("POST", "projects", {"name": "Demo"})[0], 201)
        self.assertEqual(save(server, 1, 2), 200)
        return server

    def stored_version(self, server: Server) -> int:
        """Each revision holds the version of its number, whole."""
        status, document = server.ask("GET", "projects/demo")
        self.assertEqual((status, document["project"]["files"]), (200, version(document["revision"])))
        return int(document["revision"])

    def test_a_server_that_is_killed_while_it_saves_keeps_all_that_it_acknowledged(self) -> None:
        root = self.scratch / "root"
        server, chance, cut_short = self.serve(root), random.Random(1), 0
        for _ in range(1000 if "PINWHEEL_LONG" in os.environ else 60):
            saved = self.stored_version(server)
            killer = threading.Timer(chance.uniform(0, 0.04), server.process.kill)
            killer.start()
            try:
                while True:
                    self.assertEqual(save(server, saved, saved + 1), 200)
                    saved += 1
            except (OSError, http.client.HTTPException):
                killer.join()
            server.kill()
            cut_short += (root / "demo/.pinwheel/saving/journal.json").exists()
            server = self.server = Server(root)
            self.assertIn(self.stored_version(server), (saved, saved + 1))
        self.assertGreater(cut_short, 0, "no kill came in the middle of a save")

    def small_disk(self) -> Path:
        """A file system of 1 MB, which lasts as long as a process that holds it."""
        (self.scratch / "disk").mkdir()
        holder = self.enterContext(subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", "mount -t tmpfs -o size=1m none disk && echo && cat"],
            cwd=self.scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        if not holder.stdout.readline():
            self.skipTest("this system lets no user mount a file system")
        return Path(f"/proc/{holder.pid}/cwd/disk")

    def fill(self, disk: Path, pages_left: int) -> None:
        (disk / "filler").unlink(missing_ok=True)
        (disk / "filler").write_bytes(bytes((os.statvfs(disk).f_bavail - pages_left) * PAGE))

    def test_a_server_whose_disk_fills_at_any_step_saves_all_or_nothing_and_says_which(self) -> None:
        disk = self.small_disk()
        server = self.serve(disk / "root")
        statuses = []
        for pages_left in range(12):
            before = self.stored_version(server)
            self.fill(disk, pages_left)
            statuses.append(save(server, before, before + 1))
            self.assertEqual(self.stored_version(server), before + (statuses[-1] == 200))
            if statuses[-1] != 200:
                self.assertGreaterEqual(os.statvfs(disk).f_bavail, pages_left, "a failed save keeps room")
        self.assertEqual((statuses[:4], statuses[-1]), ([500] * 4, 200))

    def test_an_editor_whose_disk_is_full_says_so_and_saves_once_there_is_room(self) -> None:
        disk = self.small_disk()
        project = disk / "game"
        self.assertEqual(pinwheel("new", project).returncode, 0)
        display = Display()
        self.addCleanup(display.close)
        editor = EditorWindow(display, self.scratch, str(project))
        self.addCleanup(editor.kill)
        editor.box("Saved")
        self.fill(disk, 0)
        before = contents(project)
        editor.click("Objects/Add object")
        editor.click("Objects/Shape")
        editor.box("Not saved")
        self.assertEqual({path: text for path, text in contents(project).items() if ".pinwheel" not in path.parts},
                         {path: text for path, text in before.items() if ".pinwheel" not in path.parts})
        (disk / "filler").unlink()
        editor.box("Saved")
        editor.kill()
        self.assertIn('"type": "shape"', (project / "main.scene.json").read_text())
        self.assertEqual(report("check", project)["errors"], [])
