"""The program as a user runs it."""

import csv
import json
import os
import queue
import subprocess
import sys
import threading
from pathlib import Path

COMMAND = [sys.executable, "-m", "voice_referee"]
MAZES = Path(__file__).parents[1] / "games/labyrinth/mazes"
SAMPLE_MAZE = MAZES / "sample.txt"
# Keeps a test from reaching for Vosk's model.
WHISPER = ("--engine", "whisper")


def script(name):
    """What is said in a recorded game, and an event that each answer must have."""
    with (MAZES / name).open(encoding="utf-8") as file:
        return [(row["say"], row["event"]) for row in csv.DictReader(file, delimiter="\t")]


def run(*arguments, typed=(), **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
        timeout=240,
    )


def json_lines(*arguments, typed=(), **environment):
    result = run(*arguments, typed=typed, **environment)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


class Running:
    """`play --json` in the background."""

    def __init__(self, *arguments, **environment):
        self.process = subprocess.Popen(
            [*COMMAND, "play", "--json", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | environment,
        )
        self.lines, self.notices = queue.Queue(), queue.Queue()
        self._taken = []
        self._readers = [
            threading.Thread(target=_pass_on, args=pair, daemon=True)
            for pair in ((self.process.stdout, self.lines), (self.process.stderr, self.notices))
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, _, error, __):
        self.kill()
        if error:
            error.add_note("".join(["The game so far:\n", *self._taken]))

    def kill(self):
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join()

    def type(self, *lines):
        print(*lines, sep="\n", file=self.process.stdin, flush=True)

    def next_line(self):
        self._taken.append(self.lines.get(timeout=40))
        return json.loads(self._taken[-1])

    def next_answer(self):
        """The next line that was not ignored."""
        while (line := self.next_line())["decision"] == "ignore":
            pass
        return line

    def rest(self):
        return [json.loads(self.lines.get()) for _ in range(self.lines.qsize())]

    def wait_for_notice(self, text):
        while text not in self.notices.get(timeout=40):
            pass


def _pass_on(stream, lines):
    for line in stream:
        lines.put(line)
