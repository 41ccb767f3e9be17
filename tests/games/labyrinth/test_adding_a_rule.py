"""Follows the page on adding a rule, in a copy of the package."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def apply_diff(file, diff):
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if not line.startswith("+"))
    text = file.read_text("utf-8")
    assert text.count(before) == 1, f"{file.name} no longer has:\n{before}"
    file.write_text(text.replace(before, "".join(line[1:] for line in lines)), "utf-8")


def test_the_worked_example_works(tmp_path):
    shutil.copytree(ROOT / "voice_referee", tmp_path / "voice_referee")
    shutil.copytree(ROOT / "tests/games/labyrinth", tmp_path / "tests/games/labyrinth")
    game = tmp_path / "voice_referee/games/labyrinth"
    page = (ROOT / "docs/adding-a-rule.md").read_text("utf-8")
    *changes, (_, _, test) = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page, re.M | re.S)
    for language, path, block in changes:
        if language == "diff":
            apply_diff(game / path, block)
        else:
            (game / path).write_text(block, "utf-8")
    (tmp_path / "example.py").write_text(test, "utf-8")
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True)
