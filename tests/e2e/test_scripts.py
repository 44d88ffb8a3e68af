"""Scripts from the command line, and in the window of `play`."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from command_line import ROOT, ProjectTest, pinwheel, report, scene
from editor_window import PATIENCE_SECONDS, Display


class ScriptTest(ProjectTest):
    def test_a_lone_script_runs_with_what_it_requires_and_spawns(self) -> None:
        (self.scratch / "lib").mkdir()
        (self.scratch / "lib/words.lua").write_text("return {hello = 'hi'}")
        (self.scratch / "dot.sprite.json").write_text('{"props": {"width": 3}}')
        (self.scratch / "game.lua").write_text("print(require('lib.words').hello, game.spawn('dot.sprite.json').width)")
        self.assertEqual(report("run", self.scratch / "game.lua")["log"], ["hi\t3"])

    def test_the_manuals_scripts_run(self) -> None:
        scripts = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/scripts.md").read_text("utf-8"), re.DOTALL)
        runs = [report("run", self.write("a.lua", script), "--frames", 2000) for script in scripts]
        self.assertEqual([run["errors"] + run["warnings"] for run in runs], [[]] * 3)
        self.assertEqual(runs[-1]["state"], "won")

    def test_spawning_and_destroying_in_a_collision_or_in_a_loop_keep_their_order(self) -> None:
        run = report("run", self.write("a.lua", """
            local function drop(name) return game.spawn{name = name, tags = {"drop"}, collider = true} end
            local function names()
              local all = {}
              for i, each in ipairs(game.tagged("drop")) do all[i] = each.name end
              return table.concat(all, " ")
            end
            function on_start()
              drop("a") drop("b") drop("c")
              for _, each in ipairs(game.tagged("drop")) do each:destroy() drop(each.name .. "2") end
              print(names())
              game.spawn{collider = true, on_collision_enter = function(_, other)
                print("hit", other.name)
                for _, each in ipairs(game.tagged("drop")) do each:destroy() end
                drop("new").x = 500
              end}
              game.after(0.5, function() print(names()) end)
            end"""))
        # Those that the first hit has destroyed have still touched it in that tick.
        self.assertEqual((run["log"], run["errors"]), (["a2 b2 c2", "hit\ta2", "hit\tb2", "hit\tc2", "new"], []))

    def test_an_error_has_its_file_and_line_and_the_run_goes_on(self) -> None:
        self.write("скрипты/a b.lua", "function on_update()\n  print('\\xff')\n  error('boom')\nend")
        self.write("main.scene.json", scene({"id": "a", "asset": "скрипты/a b.lua"}))
        run = pinwheel("run", self.project, "--json")
        self.assertEqual((run.returncode, run.stderr), (1, "скрипты/a b.lua:3: boom\n"))
        self.assertEqual([json.loads(run.stdout)[key] for key in ("frames", "log")], [60, ["\ufffd"]])

    def test_new_writes_annotations_that_are_lua_and_fmt_renews_them(self) -> None:
        library = self.project / json.loads((self.project / ".luarc.json").read_text())["workspace.library"][0]
        text = (library / "pinwheel.lua").read_text()
        self.assertIn("---@param name string\n---@return Object object\nfunction game.find(name) end", text)
        self.assertEqual(report("check", self.write("copy.lua", text))["errors"], [])
        (library / "pinwheel.lua").write_text("-- old")
        pinwheel("fmt", self.project)
        self.assertEqual((library / "pinwheel.lua").read_text(), text)

    def test_junit_xml_has_each_tape_and_keeps_words_as_text(self) -> None:
        self.write("tests/good.tape.json", {"expect": [{"f": 1, "score": 0}]})
        self.write('tests/<bad> & "q".tape.json', {"expect": [{"f": 2, "score": 5}]})
        self.write("tests/odd.tape.json", [{"f": 1, "press": "]]>"}])
        self.assertEqual(pinwheel("test", self.project, "--junit", self.scratch / "out.xml").returncode, 1)
        suite = ElementTree.parse(self.scratch / "out.xml").getroot()[0]
        self.assertEqual((suite.get("tests"), suite.get("failures")), ("3", "2"))
        failures = {case.get("name"): "".join(case.itertext()) for case in suite}
        self.assertEqual(failures["tests/good.tape.json"], "")
        self.assertIn("at tick 2, expected the score to be 5, but it is 0", failures['tests/<bad> & "q".tape.json'])
        self.assertIn('"]]>"', failures["tests/odd.tape.json"])


class LiveTest(ProjectTest):
    @staticmethod
    def counter(word: str, more: str = "") -> str:
        return f"""function on_update(self) self.n = (self.n or 0) + 1
                     print('{word}', self.n, math.random(99)) {more} end"""

    def play(self, *arguments: "str | Path") -> "subprocess.Popen[str]":
        display = Display()
        self.addCleanup(display.close)
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display.name, "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                       "TMPDIR": str(self.scratch)}
        game = self.enterContext(subprocess.Popen(
            ["timeout", str(3 * PATIENCE_SECONDS), os.environ["PINWHEEL"], "play", *arguments], env=environment,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True))
        self.addCleanup(game.terminate)
        return game

    def read_until(self, game: "subprocess.Popen[str]", start: str) -> list[str]:
        lines = []
        while not lines or not lines[-1].startswith(start):
            lines.append(game.stdout.readline().rstrip("\n"))
            self.assertNotEqual(lines[-1], "", lines[-5:])
        return lines

    def test_a_broken_and_a_mended_script_never_stop_the_game_and_its_tape_plays_the_same(self) -> None:
        self.write("main.scene.json", scene({"id": "a", "asset": "a.lua"}))
        for path in (self.project, self.project / "a.lua"):
            self.write("a.lua", self.counter("old"))
            game = self.play(path, "--record", self.scratch / "play.tape.json")
            lines = self.read_until(game, "old\t5")
            self.write("a.lua", self.counter("broken", "self.owner.xx = 1"))
            lines += self.read_until(game, "a.lua:2: ") + self.read_until(game, "old")
            self.write("a.lua", self.counter("new", "if self.n % 30 == 0 then game.stop() end"))
            lines += game.stdout.read().splitlines()
            self.assertEqual(game.wait(), 0)

            log = [line for line in lines if "\t" in line]
            self.assertEqual([int(line.split("\t")[1]) for line in log], list(range(1, len(log) + 1)))
            self.assertEqual({line.split("\t")[0] for line in log}, {"old", "new"})
            self.assertEqual(report("run", path, "--tape", self.scratch / "play.tape.json")["log"], log)
            self.assertEqual(self.play(path, "--tape", self.scratch / "play.tape.json").stdout.read().splitlines(), log)

    def test_an_error_offers_its_tape(self) -> None:
        script = self.write("a.lua", "function on_update() assert(math.random(20) > 1, game.frame() .. '!') end")
        error, offer = self.read_until(self.play(script), "To see this error again")[-2:]
        self.assertEqual(pinwheel("run", script, "--tape", offer.split("--tape ")[1]).stderr.strip(), error)
