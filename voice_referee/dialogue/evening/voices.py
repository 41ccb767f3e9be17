"""The voices at the table, and which players each of them speaks for.

A voice is not a player. A parent's may speak for a child too, and one person's for two sides.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import permutations
from typing import Literal, NamedTuple, Self

from voice_referee.dialogue.saving.documents import Document
from voice_referee.dialogue.voiceprint import Voiceprint, calibration, likeness, summed
from voice_referee.games.contract import Frozen
from voice_referee.russian import name_key

# Lessons that it takes: for a voice to speak for a second player, to tell a player from the
# others, and to tell the table from strangers.
STANDS_IN, _KNOWN, WELL_KNOWN = 2, 3, 5
_MOST_LESSONS = 20  # for a player; the older ones go
_STANDS_IN_FOR = 4  # of a player's own moves, after which that lapses
_OWN_TURN = 3.0  # in likeness: a player's move is most often said by that player
_SURE_ENOUGH = 0.6  # to name the speaker
_ONE_PERSON = 5.0  # the likeness of two players' voices
_RATHER_LIKE = 1.0


class Lesson(Frozen):
    player: str  # as `name_key` has it
    voice: int
    print: Voiceprint
    step: str = ""  # the stamp of the move, which may yet be undone
    weight: int = 1
    borrowed: bool = False  # the voice was learned as another player's


class Whose(NamedTuple):
    """What an utterance's sound says. With nothing to go by, it may be anybody's."""

    speaker: str | None = None  # if that is sure enough
    # The chance that it speaks for each player whose voice is known.
    speaks_for: Mapping[str, float] = {}
    stranger: float = 0.0
    well_known: frozenset[str] = frozenset()
    knows_table: bool = False  # so a stranger is surely no player


class Voices(Frozen):
    format: Literal[3] = 3
    network: str = ""  # that made the prints
    lessons: tuple[Lesson, ...] = ()

    def whose(self, print: Voiceprint, players: Sequence[str], mover: str | None) -> Whose:
        """`players` are the people at the table."""
        speaking_for = {name: self._speaking_for(name_key(name)) for name in players}
        present = set[int]().union(*speaking_for.values())
        odds = {it: math.exp(min(50, likeness(print, self._prints[it]))) for it in present}
        if not odds:
            return Whose()
        total = 1 + sum(odds.values())  # a stranger's likeness is nothing

        def chance_of(voices: set[int]) -> float:
            return sum(odds[it] for it in self._with_their_doubles(voices, present)) / total

        best = max(odds, key=odds.__getitem__)
        own = {name: self._own_voice(name_key(name)) for name in players}
        alike = self._with_their_doubles({best}, present) if mover else {best}
        owners = [name for name in players if own[name] in alike]
        owners.sort(key=lambda name: (name != mover, own[name] != best))
        is_sure = sum(odds[it] for it in alike) / total >= _SURE_ENOUGH
        known = [name for name in players if self.knows(name, _KNOWN)]
        return Whose(
            speaker=owners[0] if owners and is_sure else None,
            speaks_for={name: chance_of(speaking_for[name]) for name in known},
            stranger=1 / total,
            well_known=frozenset(filter(self.knows, known)),
        )

    def is_new(self, print: Voiceprint) -> bool:
        return all(likeness(print, each) < _RATHER_LIKE for each in self._prints.values())

    def knows(self, player: str, lessons: int = WELL_KNOWN) -> bool:
        return max(self._counts(name_key(player)).values(), default=0) >= lessons

    def learning(self, player: str, print: Voiceprint, step: str = "", weight: int = 1) -> Self:
        """With no `step`, it is sure to be the player's own voice."""
        key, voice = name_key(player), self._own_voice(name_key(player))
        new = max(self._prints, default=0) + 1
        if step and voice is not None:
            scores = {it: likeness(print, each) for it, each in self._prints.items()} | {new: 0.0}
            scores[voice] += _OWN_TURN
            voice = max(scores, key=scores.__getitem__)
        others = (it for it in self.lessons if it.player != key and not it.borrowed)
        borrowed = any(each.voice == voice for each in others)
        lesson = Lesson(
            player=key, voice=voice or new, print=print, step=step, weight=weight, borrowed=borrowed
        )
        own = [each for each in self.lessons if each.player == key][1 - _MOST_LESSONS :]
        return self._with([*(each for each in self.lessons if each.player != key), *own, lesson])

    def without_steps(self, undone: Collection[str]) -> Self:
        return self._with(each for each in self.lessons if each.step not in undone)

    def of_named_people(self) -> Self:
        """«Игрок» and «Второй игрок» may be somebody else in the next game."""
        return self._with(it for it in self.lessons if not it.player.endswith("игрок"))

    def renamed(self, old: str, new: str) -> Self:
        change = {"player": name_key(new)}
        return self._with(
            it.model_copy(update=change) if it.player == name_key(old) else it
            for it in self.lessons
        )

    @cached_property
    def _prints(self) -> dict[int, Voiceprint]:
        voices = dict.fromkeys(each.voice for each in self.lessons)
        return {
            it: summed(each.print for each in self.lessons if each.voice == it) for it in voices
        }

    def _counts(self, player: str, last: int = _MOST_LESSONS) -> Counter[int]:
        counts = Counter[int]()
        for lesson in [each for each in self.lessons if each.player == player][-last:]:
            counts[lesson.voice] += lesson.weight
        return counts

    def _own_voice(self, player: str) -> int | None:
        counts = self._counts(player)
        borrowed = {it.voice for it in self.lessons if it.player == player and it.borrowed}
        return max(counts, key=lambda it: (it not in borrowed, counts[it]), default=None)

    def _speaking_for(self, player: str) -> set[int]:
        recent = self._counts(player, last=_STANDS_IN_FOR)
        voices = {voice for voice in recent if recent[voice] >= STANDS_IN}
        return voices | set(filter(None, [self._own_voice(player)]))

    def _with_their_doubles(self, voices: set[int], present: set[int]) -> set[int]:
        """One person who has spoken for two players from the start was learned twice."""
        return voices | {
            other for one, other in self._doubles if one in voices and other in present
        }

    @cached_property
    def _doubles(self) -> list[tuple[int, int]]:
        pairs = permutations(self._prints.items(), 2)
        return [(a, b) for (a, one), (b, other) in pairs if likeness(one, other) > _ONE_PERSON]

    def _with(self, lessons: Iterable[Lesson]) -> Self:
        kept = tuple(lessons)
        return (
            self if kept == self.lessons else type(self)(network=calibration().name, lessons=kept)
        )


VOICES = Document("voices", Voices, "с голосами", "Запись голосов повреждена, выучу их заново.")
