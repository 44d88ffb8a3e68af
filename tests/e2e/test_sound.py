"""Sounds and fonts as files of a project."""

import array
import wave
from pathlib import Path

from command_line import ROOT, ProjectTest, pinwheel, report, scene


class SoundTest(ProjectTest):
    def mix(self, path: Path, *arguments: str) -> "array.array[int]":
        result = pinwheel("run", path, "--audio", self.scratch / "mix.wav", *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        with wave.open(str(self.scratch / "mix.wav")) as mix:
            return array.array("h", mix.readframes(mix.getnframes()))

    def test_a_lone_sound_is_played_at_its_own_pace(self) -> None:
        with wave.open(str(self.scratch / "hum.wav"), "wb") as hum:
            hum.setparams((1, 2, 24000, 0, "NONE", ""))
            hum.writeframes(array.array("h", [8000] * 12000).tobytes())
        samples = self.mix(self.scratch / "hum.wav")
        self.assertEqual(set(samples[100:47900]), {8000})
        self.assertEqual(set(samples[48100:]), {0})

    def test_every_example_makes_a_noise(self) -> None:
        for example in sorted(path.parent for path in ROOT.glob("examples/*/project.json")):
            tape = max(example.glob("tests/*.tape.json"), key=lambda path: path.stat().st_size)
            self.assertGreater(max(self.mix(example, "--tape", str(tape))), 500, example.name)

    def test_a_damaged_sound_or_font_is_named_and_the_game_goes_on(self) -> None:
        for name in ["torn.ogg", "torn.ttf"]:
            self.write(name, "OggS")
        self.write("main.scene.json", scene({"id": "s", "type": "speaker", "props": {"sound": "torn.ogg"}},
                                            {"id": "t", "type": "text", "props": {"font": "torn.ttf"}}))
        self.assertEqual([error["file"] for error in report("check", self.project)["errors"]], ["torn.ogg", "torn.ttf"])
        run = report("run", self.project, "--shot", self.scratch / "shot.png")
        self.assertEqual(run["frames"], 60)
        self.assertIn("torn.ogg", str(run["errors"]))
