"""A computer that searches a dictated maze alone, in live play. The speaker is a stand-in."""

import itertools

import pytest

from voice_referee import Session
from voice_referee.desktop.inputs import Line
from voice_referee.desktop.loop import Loop
from voice_referee.desktop.output import Output
from voice_referee.desktop.printing import printer
from voice_referee.dialogue.saving.memory import MemoryStore
from voice_referee.dialogue.saving.saves import Saves

GIVEN = ("я продиктую лабиринт", "пять на пять", "один один", "пять пять", "отдай компьютеру")
REPLY_SECONDS = 2


class Room:
    """A live source, and a speaker that takes a while over each reply."""

    live = True

    def __init__(self, *parts):
        self.parts, self.time, self.quiet_at, self.said = parts, 0.0, 0.0, []

    def now(self):
        return self.time

    def __iter__(self):
        for part in self.parts:
            if isinstance(part, str):
                yield Line(part)
                continue
            for _ in range(part * 4):
                self.time += 0.25
                yield None

    @property
    def busy(self):
        return self.time < self.quiet_at

    def say(self, reply, settings, interrupting=False):
        self.said.append((self.time, reply))
        begins = self.time if interrupting else max(self.time, self.quiet_at)
        self.quiet_at = begins + REPLY_SECONDS

    def go_on(self):
        """Time passes by itself."""

    def prepare(self, sentence, settings):
        """Nothing is rendered."""

    finish = go_on


def watch(*parts):
    """When each of the computer's moves was told, and the last reply."""
    room = Room(*GIVEN, *parts)
    session = Session(Saves(MemoryStore()), seeds=itertools.count(), stopwatch=room.now)
    Loop(session, room, Output(printer(True), lambda: session.settings, room)).run()
    return [time for time, reply in room.said if reply.events], room.said[-1][1]


def test_each_move_is_heard_out_before_the_next_until_the_end():
    times, last = watch(900)
    assert len(times) >= 8
    assert min(later - time for time, later in itertools.pairwise(times)) > REPLY_SECONDS
    assert "won" in last.events


@pytest.mark.parametrize("word", ["пауза", "стоп"])
def test_a_pause_stops_it_and_it_goes_on_afterwards(word):
    times, _ = watch(10, word, 60, "продолжаем", 10)
    assert min(times) < 10 and max(times) > 70
    assert not [time for time in times if 10 < time < 70]


def test_a_new_game_interrupts_it():
    times, _ = watch(10, "новая игра", 10, "да", 60)
    assert max(times) <= 10
