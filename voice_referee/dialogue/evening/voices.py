"""The voices at the table, and which players each of them speaks for.

A voice is not a player. A parent's may speak for a child too, and one person's for two sides.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, Self

from voice_referee.dialogue.saving.documents import Document
from voice_referee.dialogue.voiceprint import Voiceprint, calibration, likeness, summed
from voice_referee.games.contract import Frozen
from voice_referee.language.words import name_key

# Lessons that it takes: for a voice to speak for a second player, to tell a player from the
# others, and to tell the table from strangers.
STANDS_IN, _KNOWN, WELL_KNOWN = 2, 3, 5
_MOST_LESSONS = 20  # for a player; the older ones go
_OWN_TURN = 3.0  # in likeness: a player's move is most often said by that player
_SURE_ENOUGH = 0.6  # to name the speaker
_ONE_PERSON = 3.0  # the likeness of two players' voices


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
    like_movers: bool = False  # the likeliest voice speaks for the one whose turn it is
    mover: float = 1.0  # the chance that this one does
    others: float = 0.0  # that it is another player's
    stranger: float = 0.0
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
        best = max(odds, key=odds.__getitem__)
        owners = [name for name in players if self._own_voice(name_key(name)) == best]
        movers = self._with_their_doubles(speaking_for.get(mover or "", set()), present)
        chance = sum(odds[it] for it in movers) / total
        is_known = mover is not None and self.knows(mover, _KNOWN)
        return Whose(
            speaker=owners[0] if owners and odds[best] / total >= _SURE_ENOUGH else None,
            like_movers=best in movers,
            mover=chance if is_known else 1.0,
            others=1 - chance - 1 / total,
            stranger=1 / total,
        )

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

    def _counts(self, player: str) -> Counter[int]:
        counts = Counter[int]()
        for lesson in self.lessons:
            counts[lesson.voice] += lesson.weight * (lesson.player == player)
        return +counts

    def _own_voice(self, player: str) -> int | None:
        counts = self._counts(player)
        borrowed = {it.voice for it in self.lessons if it.player == player and it.borrowed}
        return max(counts, key=lambda it: (it not in borrowed, counts[it]), default=None)

    def _speaking_for(self, player: str) -> set[int]:
        counts, own = self._counts(player), self._own_voice(player)
        return {voice for voice in counts if voice == own or counts[voice] >= STANDS_IN}

    def _with_their_doubles(self, voices: set[int], present: set[int]) -> set[int]:
        """One person who has spoken for two players from the start was learned twice."""
        pairs = ((one, other) for one in voices for other in present - voices)
        prints = self._prints
        return voices | {it for one, it in pairs if likeness(prints[one], prints[it]) > _ONE_PERSON}

    def _with(self, lessons: Iterable[Lesson]) -> Self:
        kept = tuple(lessons)
        return (
            self if kept == self.lessons else type(self)(network=calibration().name, lessons=kept)
        )


VOICES = Document("voices", Voices, "с голосами", "Запись голосов повреждена, выучу их заново.")
