"""The play loop with no sound server: the real recognizer, and a scripted microphone and clock."""

import itertools
import json
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from tests.support.festival import clips
from tests.support.talk import FAMILY
from voice_referee import Session
from voice_referee.audio.echo import EchoGuard
from voice_referee.audio.samples import RATE, silence
from voice_referee.desktop.inputs import Line
from voice_referee.desktop.loop import Loop
from voice_referee.desktop.output import Output
from voice_referee.desktop.printing import printer
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.hearing.native import native_listener
from voice_referee.hearing.sound import Notice, Sound


class Script:
    """A live source. Sound keeps coming while the referee is busy, and waits for it."""

    live = True

    def __init__(self, *parts):
        self.parts, self.time = parts, 0.0

    def now(self):
        return self.time

    def __iter__(self):
        position = 0.0
        for part in self.parts:
            if not isinstance(part, np.ndarray):
                yield part
                continue
            for piece in np.array_split(part, len(part) // 1600):
                position += len(piece) / RATE
                self.time = max(self.time, position)
                yield Sound(piece, position, piece * 0)


class Slowed:
    """A recognizer whose first utterance takes that long by the script's clock."""

    def __init__(self, recognizer, script, seconds):
        self.prepare, self.follow = recognizer.prepare, recognizer.follow
        self._recognizer, self._script, self._seconds = recognizer, script, seconds

    def recognize(self, utterance, grammar):
        self._script.time, self._seconds = self._script.time + self._seconds, 0
        return self._recognizer.recognize(utterance, grammar)


@pytest.fixture
def play(capsys):
    def play(script, recognizer=None, draft=FAMILY, stopwatch=None):
        """The JSON lines after the greeting, and the notices."""
        session = Session(Saves(MemoryStore()), draft, [1], stopwatch=stopwatch)
        load = partial(native_listener, recognizer, script.now, EchoGuard())
        Loop(session, script, Output(printer(True), lambda: session.settings), load).run(True)
        printed = capsys.readouterr()
        return [json.loads(line) for line in printed.out.splitlines()[1:]], printed.err

    return play


def decisions(lines):
    return [(line["decision"], line["command"]) for line in lines]


def spoken(*parts):
    """Phrases, and seconds of quiet."""
    sounds = (clips(part)[0] if isinstance(part, str) else silence(part) for part in (0.5, *parts))
    return Script(np.concatenate(list(sounds)))


def test_typed_lines_and_speech_take_turns(play, whisper):
    [move] = clips("иду вниз")
    lines, _ = play(Script(Line("пас"), np.pad(move, RATE), Line("пас")), whisper)
    assert [line["command"] for line in lines] == ["pass", "move down", "pass"]


@pytest.mark.parametrize(("seconds", "decision"), [(2.7, "act"), (8, "act"), (12, "ask")])
def test_a_slow_recognition_is_carried_out_or_asked_about(play, whisper, seconds, decision):
    script = spoken("иду вниз", 14)
    lines, _ = play(script, Slowed(whisper, script, seconds))
    assert decisions(lines) == [(decision, "move down")]


def test_a_command_said_again_for_want_of_a_reply_is_not_a_second_move(play, whisper):
    script = spoken("иду вниз", 2, "иду вниз", 5)
    lines, _ = play(script, Slowed(whisper, script, 4))
    assert decisions(lines) == [("act", "move down"), ("ask", "move down")]


def test_a_command_after_a_late_reply_is_carried_out(play, whisper):
    script = spoken("иду вниз", 6, "иду вниз", 2)
    lines, _ = play(script, Slowed(whisper, script, 4))
    assert decisions(lines) == [("act", "move down")] * 2


def test_when_hopelessly_behind_it_says_so_and_catches_up(play, whisper):
    script = spoken("иду вниз", 30, "иду вверх", 2)
    lines, notices = play(script, Slowed(whisper, script, 25))
    assert "повторите" in notices
    assert decisions(lines)[-1] == ("act", "move up")


def test_a_question_lapses_by_the_sources_clock(play, whisper):
    lines, _ = play(Script(Line("сдаюсь"), silence(16), Line("да")), whisper)
    assert decisions(lines) == [("ask", "give_up"), ("ignore", None)]


def test_slow_computers_moves_go_in_one_line_while_it_keeps_answering(play):
    draft, slow = replace(FAMILY, names=("Маша",), bots=2), itertools.count().__next__
    [whole], _ = play(Script(Line("вверх")), draft=draft)
    script = Script(Line("вверх"), Line("ля-ля"), Notice("Новость."), *[None] * 20)
    (line, ignored), notices = play(script, draft=draft, stopwatch=slow)
    assert (line["events"], line["turn"]) == (whole["events"], "Маша")
    assert (ignored["decision"], notices) == ("ignore", "Новость.\n")
