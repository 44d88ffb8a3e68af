"""Past each limit comes a quick, clear refusal, with little memory and time to make it in."""

import io
import json
import os
import resource
import subprocess
import zipfile
from pathlib import Path

import large_inputs as large
from command_line import ROOT, Argument, ProjectTest

MEMORY_BYTES = 1 << 30
PROCESSOR_SECONDS = 20

# What grows, how far, and what the refusal says. Each number there must also be in docs/limits.md.
PAST_THE_LIMIT: list[tuple[large.Maker, int, str]] = [
    (large.nesting, 1_000_000, "nested 64 deep at most"),
    (large.json_values, 30_000_000, "25000000 values at most"),
    (large.actions, 10_000, "256 actions at most"),
    (large.generations, 100_000, "nested 256 deep at most"),
    (large.tenfolds, 30, "more than the limit of 1000000 objects"),
    (large.mutual_containers, 14, "more than the limit of 1000000 objects"),
    (large.long_ids, 10_000, "more than the limit of 256 MB"),
    (large.nodes, 50_000, "20000 nodes at most"),
    (large.value_chain, 10_000, "1000 nodes"),
    (large.call_chain, 2000, "32 deep at most"),
    (large.call_doublings, 22, "too large to compile"),
    (large.formula, 1_000_000, "2000 characters long at most"),
    (large.variables, 100_000, "1000 variables at most"),
    (large.script_variables, 100_000, "1000 variables at most"),
    (large.list_items, 1_000_000, "100000 items at most"),
    (large.struct_fields, 100_000, "1000 fields at most"),
    (large.picture, 60_000, "a side can be at most 8192"),
    (large.cells, 1_000_000_000, "16777216 cells at most"),
    (large.tiled_cells, 1_000_000_000, "more cells than can be imported"),
    (large.tiled_groups, 100_000, "nested 64 deep at most"),
    (large.tiled_layers, 20_000, "10000 assets at most"),
    (large.tiled_properties, 100_000, "1000 properties at most"),
    (large.model_corners, 1_000_000_000, "more than 512 MB"),
    (large.tape_ticks, 10_000_000_000, "from 0 to 2000000000"),
]


def capped(*arguments: Argument, line: bytes = b"", memory: int = MEMORY_BYTES) -> tuple[int, str]:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))

    done = subprocess.run([os.environ["PINWHEEL"], *map(str, arguments)], input=line, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, env={}, preexec_fn=cap, timeout=600)
    return done.returncode, done.stdout.decode()


def sparse(path: Path, megabytes: int) -> None:
    with open(path, "wb") as file:
        file.truncate(megabytes << 20)


class LimitsTest(ProjectTest):
    def assert_refused(self, outcome: tuple[int, str], reason: str) -> None:
        self.assertEqual(outcome[0], 1, outcome[1][:500])
        self.assertTrue(reason in outcome[1], outcome[1][:500])
        manual = (ROOT / "docs/limits.md").read_text().replace(",", "").split()
        for number in filter(str.isdigit, reason.split()):
            self.assertTrue(number in [word.strip(";.") for word in manual], f"docs/limits.md lacks {number}")

    def test_each_kind_of_content_is_refused_past_its_limit(self) -> None:
        for make, size, reason in PAST_THE_LIMIT:
            with self.subTest(make.__name__):
                self.assert_refused(capped("check", large.write(make(size), self.scratch / make.__name__)), reason)

    def test_just_within_a_limit_all_is_well(self) -> None:
        for make, size in [(large.nesting, 64), (large.generations, 256), (large.nodes, 20_000), (large.folders, 32),
                           (large.call_chain, 32), (large.variables, 1000), (large.script_variables, 1000),
                           (large.list_items, 100_000), (large.struct_fields, 1000), (large.picture, 8192),
                           (large.tiled_properties, 1000)]:
            with self.subTest(make.__name__):
                status, said = capped("run", large.write(make(size), self.scratch / make.__name__), "--frames", 1)
                self.assertEqual(status, 0, said[:500])
                self.assertNotIn("at most", said)

    def test_a_file_that_is_too_large_is_not_read(self) -> None:
        sparse(self.project / "film.png", 8000)
        self.assert_refused(capped("check", self.project), "film.png: the file is larger than the limit of 256 MB")

    def test_a_project_that_is_too_large_is_not_read(self) -> None:
        for number in range(40):
            sparse(self.project / f"{number}.wav", 200)
        self.assert_refused(capped("check", self.project), "50000 files and 2048 MB at most")
        for number in range(50_001):
            (self.project / f"{number}.wav").write_bytes(b"")
        self.assert_refused(capped("check", self.project), "50000 files and 2048 MB at most")

    def test_folders_that_are_too_deep_are_named(self) -> None:
        said = capped("check", large.write(large.folders(100), self.scratch / "deep"))[1]
        self.assertIn("folders may be nested 32 deep at most", said)

    def test_an_archive_is_not_unpacked_past_its_limit(self) -> None:
        bomb = io.BytesIO()
        with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(20):
                archive.writestr(f"{number}.wav", b"")
                archive.filelist[-1].file_size = 200 << 20
        player = self.scratch / "game"
        player.write_bytes(Path(os.environ["PINWHEEL"]).with_name("pinwheel-player").read_bytes() + bomb.getvalue())
        player.chmod(0o700)
        done = subprocess.run(["prlimit", f"--data={MEMORY_BYTES}", player], capture_output=True, text=True, env={})
        self.assert_refused((done.returncode, done.stderr), "1024 MB")

    def test_a_request_that_is_too_long_is_refused_and_the_next_is_served(self) -> None:
        ping = json.dumps({"jsonrpc": "2.0", "id": 7, "method": "ping"}).encode()
        status, said = capped("mcp", self.project, line=b" " * (100 << 20) + ping + b"\n" + ping + b"\n",
                              memory=90 << 20)
        refusal, answer = map(json.loads, said.splitlines())
        self.assertIn("16 MB", refusal["error"]["message"])
        self.assertEqual((status, answer["id"]), (0, 7))

    def test_running_out_of_memory_is_said_plainly(self) -> None:
        outcome = capped("check", large.write(large.json_values(5_000_000), self.scratch / "wide"), memory=250 << 20)
        self.assertEqual(outcome[0], 1)
        self.assertIn("memory", outcome[1])
