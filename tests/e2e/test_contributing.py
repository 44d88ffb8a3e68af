"""The listings of docs/contributing.md still fit the code. tests/long/contributing builds and tries them."""

import re
import subprocess
import unittest

from command_line import ROOT


def listings(language: str) -> list[str]:
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs/contributing.md").read_text("utf-8"), re.DOTALL)


class ListingsTest(unittest.TestCase):
    def test_each_patch_applies(self) -> None:
        self.assertTrue(listings("diff"))
        for patch in listings("diff"):
            result = subprocess.run(["git", "apply", "--check"], input=patch, cwd=ROOT, capture_output=True,
                                    encoding="utf-8")
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_there_is_no_listing_that_the_long_test_would_pass_over(self) -> None:
        self.assertCountEqual(listings(r"\w+"), listings("diff") + listings("sh"))
