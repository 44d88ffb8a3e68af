"""`serve`, over a real socket of its own."""

import base64
import http.client
import io
import json
import os
import random
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any, Optional
from urllib.parse import quote

from PIL import Image

from command_line import contents, pinwheel


class Server:
    def __init__(self, root: Path, *options: str) -> None:
        self.process = subprocess.Popen([os.environ["PINWHEEL"], "serve", root, "--port", "0", *options],
                                        stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1]
        self.token = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def ask(self, method: str, path: str, body: Any = None, **headers: Optional[str]) -> tuple[int, Any]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            headers = {"Authorization": f"Bearer {self.token}", **headers}
            connection.request(method, "/api/" + path, json.dumps(body) if isinstance(body, dict) else body,
                               {name: value for name, value in headers.items() if value is not None})
            response = connection.getresponse()
            self.headers, data = response.headers, response.read()
            return response.status, json.loads(data) if "json" in response.getheader("Content-Type", "") else data
        finally:
            connection.close()

    def ask_site(self, path: str, **headers: str) -> int:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status
        finally:
            connection.close()


def picture(kind: str) -> bytes:
    out = io.BytesIO()
    Image.new("RGB", (3, 2), "red").save(out, kind)
    return out.getvalue()


class ServeTest(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.scratch / "root"
        self.server = Server(self.root)
        self.addCleanup(lambda: self.server.kill())
        self.ask = lambda *arguments, **headers: self.server.ask(*arguments, **headers)
        status, self.demo = self.ask("POST", "projects", {"name": "Demo"})
        self.assertEqual((status, self.demo["id"], self.demo["revision"]), (201, "demo", 1))

    def put(self, files: dict[str, Any]) -> tuple[int, Any]:
        """Adds to the project as it is now."""
        document = self.ask("GET", "projects/demo")[1]
        document["project"]["files"].update(files)
        return self.ask("PUT", "projects/demo", document)

    def test_a_project_is_an_ordinary_folder_and_its_name_stays_text(self) -> None:
        name = '../<b>"моя"\r\nX: 1'
        made = self.ask("POST", "projects", {"name": name, "template": "breakout"})[1]
        self.assertEqual(pinwheel("test", self.root / made["id"]).returncode, 0)
        pinwheel("new", self.root / "by hand ü")
        self.assertEqual(self.ask("POST", "projects", {"name": "demo"})[1]["id"], "demo-2")
        names = [entry["name"] for entry in self.ask("GET", "projects")[1]]
        self.assertEqual(names, [name, "by hand ü", "Demo", "demo"])
        self.assertEqual(self.ask("GET", "projects/" + quote("by hand ü"))[0], 200)

    def test_what_get_gives_can_be_put_back_however_large(self) -> None:
        folder = self.root / "demo"
        (folder / "song.bin").write_bytes(random.Random(1).randbytes(9 << 20))
        (folder / "words.txt").write_text("ü" * (5 << 20), "utf-8")
        (folder / "a.lua").write_bytes(b"\xef\xbb\xbfx = 1\r\n")
        (folder / ".gitignore").write_text("kept")
        before = {path: data for path, data in contents(folder).items() if ".pinwheel" not in path.parts}
        self.assertEqual(self.put({})[0], 200)
        self.assertEqual({path: data for path, data in contents(folder).items() if path in before}, before)

        document = self.ask("GET", "projects/demo")[1]
        files = document["project"]["files"]
        files["sound/song.bin"] = files.pop("song.bin")
        files["new.bin"] = {"base64": base64.b64encode(b"\0\xff").decode()}
        self.assertEqual(self.ask("PUT", "projects/demo", document)[0], 200)
        self.assertFalse((folder / "song.bin").exists())
        self.assertEqual(self.ask("GET", "projects/demo/files/sound/song.bin"), (200, before[folder / "song.bin"]))
        self.assertEqual((folder / "new.bin").read_bytes(), b"\0\xff")

    def test_a_stale_save_is_refused_also_after_a_change_on_the_disk(self) -> None:
        self.assertEqual(self.put({"a.lua": "first"})[1]["revision"], 2)
        status, answer = self.ask("PUT", "projects/demo", self.demo)
        self.assertEqual((status, answer["revision"]), (409, 2))
        for text in ("other", "third"):
            document = self.ask("GET", "projects/demo")[1]
            (self.root / "demo/a.lua").write_text(text)
            self.assertEqual(self.ask("PUT", "projects/demo", document)[0], 409)
            self.assertEqual((self.root / "demo/a.lua").read_text(), text)

    def test_a_deleted_project_lies_in_the_trash(self) -> None:
        for _ in range(2):
            self.assertEqual(self.ask("DELETE", "projects/demo"), (204, b""))
            self.assertEqual(self.ask("GET", "projects/demo")[0], 404)
            self.ask("POST", "projects", {"name": "Demo"})
        self.assertEqual(len(list(self.root.glob(".trash/*/project.json"))), 2)

    def test_pictures_go_by_their_content(self) -> None:
        status, stored = self.ask("POST", "textures", picture("JPEG"), **{"Content-Type": "text/html"})
        self.assertEqual((status, stored["width"], stored["height"], stored["file"][-4:]), (201, 3, 2, ".jpg"))
        self.assertEqual(self.ask("POST", "textures", picture("JPEG"))[1], stored)
        self.assertEqual([entry["file"] for entry in self.ask("GET", "textures")[1]], [stored["file"]])
        self.assertEqual(self.ask("GET", "textures/" + stored["file"])[1], picture("JPEG"))
        self.assertEqual(self.server.headers["Content-Type"], "image/jpeg")
        self.assertIn("immutable", self.server.headers["Cache-Control"])
        self.assertEqual(self.put({"art/a.jpg": {"texture": stored["file"]}})[0], 200)
        self.assertEqual([self.ask("DELETE", "textures/" + stored["file"])[0] for _ in range(2)], [204, 404])
        self.assertEqual((self.root / "demo/art/a.jpg").read_bytes(), picture("JPEG"))

    def test_only_the_holder_of_the_token_on_this_site_gets_in(self) -> None:
        self.assertTrue(self.server.url.startswith("http://127.0.0.1:"))
        self.assertRegex(self.server.token, "^[0-9a-f]{32}$")
        before = contents(self.root)
        for headers, status in [
            ({"Authorization": None}, 401), ({"Authorization": "Bearer"}, 401),
            ({"Authorization": f"Bearer {self.server.token}0"}, 401), ({"Authorization": self.server.token}, 401),
            ({"Host": "games.example"}, 403), ({"Host": "127.0.0.1.example"}, 403), ({"Host": "192.0.2.1"}, 403),
            ({"Origin": "http://games.example"}, 403), ({"Origin": "null"}, 403),
            ({"Origin": "http://127.0.0.1:1"}, 403),
        ]:
            for request in [("GET", "projects"), ("DELETE", "projects/demo"), ("POST", "textures", picture("PNG"))]:
                self.assertEqual(self.ask(*request, **headers)[0], status, (headers, request))
        self.assertEqual(contents(self.root), before)
        self.assertEqual(self.ask("GET", "projects", Host="localhost:9", Origin="http://localhost:9")[0], 200)
        self.assertIn("cannot listen", pinwheel("serve", self.root, "--port", self.server.port).stderr)
        self.assertEqual(pinwheel("serve", self.root, "--token", "").returncode, 2)

    def test_the_editors_address_carries_the_token_and_its_files_are_all_that_needs_none(self) -> None:
        other = Server(self.root, "--token", "a&b=c")
        self.addCleanup(other.kill)
        self.assertEqual(other.process.stdout.readline().split()[-1], other.url + "#token=a%26b%3Dc")
        for path in ["/demo/project.json", "/..%2Fpinwheel-player.txt", "/%2Fetc%2Fa.txt", "/.hidden.js", "/demo"]:
            self.assertEqual(self.server.ask_site(path), 404, path)
        self.assertEqual([self.server.ask_site("/", Host="games.example"), self.server.ask_site("/api")], [403, 401])

    def test_no_path_or_link_leaves_the_root(self) -> None:
        outside = self.scratch / "outside"
        pinwheel("new", outside)
        (outside / "a.png").write_bytes(picture("PNG"))
        for link in ("linked", ".textures", ".trash", "demo/out"):
            (self.root / link).symlink_to(outside)
        (self.root / "demo/a.png").symlink_to(outside / "a.png")
        before = contents(outside)
        for path in ["projects/linked", "projects/..%2Foutside", "projects/%2E%2E", "projects/demo%00",
                     "textures/a.png", "textures/..%2Fdemo%2Fproject.json"]:
            self.assertEqual([self.ask(method, path)[0] for method in ("GET", "DELETE")], [404, 404], path)
        for path in ["out/a.png", "a.png", "../../outside/a.png", ".pinwheel/revision.json"]:
            self.assertEqual(self.ask("GET", "projects/demo/files/" + quote(path, safe=""))[0], 404, path)
        for path in ["../x", str(outside / "x"), "out/x", "a.png", ".git/config", "a\\b", "", "a/", "x" * 300,
                     "project.json/x"]:
            self.assertEqual(self.put({path: "text"})[0], 400, path)
        self.assertEqual(self.put({"b.png": {"texture": "../demo/project.json"}})[0], 400)
        self.assertEqual([self.ask("POST", "textures", picture("GIF"))[0], self.ask("DELETE", "projects/demo")[0]],
                         [500, 500])
        self.assertEqual(contents(outside), before)
        self.assertEqual(self.put({"fine.lua": ""})[1]["revision"], 2)

    def test_a_bad_body_gets_its_reason_and_changes_nothing(self) -> None:
        before = contents(self.root)
        for method, path, body, status, reason in [
            ("POST", "projects", b'{\n"name": ', 400, "the body:2"), ("POST", "projects", {"name": 5}, 400, "name"),
            ("POST", "projects", b"[" * 100_000, 400, "the body"), ("POST", "projects", None, 400, "the body"),
            ("POST", "projects", {"name": "a", "template": "b"}, 400, "breakout"),
            ("PUT", "projects/demo", {"project": self.demo["project"]}, 400, "revision"),
            ("PUT", "projects/demo", {"revision": 1, "project": {}}, 400, "project.json"),
            ("PUT", "projects/demo", {"revision": 1, "project": {"files": {"project.json": {"hash": "0"}}}},
             400, "hash"),
            ("POST", "textures", b"<svg></svg>", 400, "PNG"), ("POST", "textures", picture("PNG")[:40], 400, ""),
            ("POST", "textures", bytes(5 << 20), 413, "4 MB"), ("PUT", "projects/demo", bytes(9 << 20), 413, "8 MB"),
            ("PUT", "projects/demo", iter([bytes(1 << 20)] * 9), 413, "8 MB"), ("PATCH", "projects", None, 405, "POST"),
        ]:
            answer = self.ask(method, path, body)
            self.assertEqual(answer[0], status, (method, path, reason))
            self.assertIn(reason, answer[1]["error"])
        self.assertEqual(contents(self.root), before)

    def test_twenty_clients_lose_no_acknowledged_save_when_the_server_is_killed(self) -> None:
        acknowledged: list[str] = []
        news = threading.Semaphore(0)

        def save_until_killed(server: Server, client: str) -> None:
            try:
                for attempt in range(10_000):
                    document = server.ask("GET", "projects/demo")[1]
                    files, line = document["project"]["files"], f"{client}-{attempt}"
                    files["one.txt"] = files["deep/two.txt"] = files.get("one.txt", "") + line + "\n"
                    if server.ask("PUT", "projects/demo", document)[0] == 200:
                        acknowledged.append(line)
                        news.release()
            except (OSError, http.client.HTTPException, ValueError):
                pass

        for life in range(8):
            clients = [threading.Thread(target=save_until_killed, args=(self.server, f"{life}-{number}"))
                       for number in range(20)]
            for client in clients:
                client.start()
            saved = all(news.acquire(timeout=60) for _ in range(5 + life))
            threading.Event().wait(life * 0.003)
            self.server.kill()
            for client in clients:
                client.join()
            self.server = Server(self.root)
            self.assertTrue(saved)
            files = self.ask("GET", "projects/demo")[1]["project"]["files"]
            self.assertEqual(files["one.txt"], files["deep/two.txt"])
            self.assertLessEqual(set(acknowledged), set(files["one.txt"].split()))
