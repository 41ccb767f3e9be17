"""Fills a plain wording with what a phrase has for its slots."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from voice_referee.language.names import (
    in_every_case,
    is_governed,
    nominative_of_any_case,
    ways_to_call,
)
from voice_referee.language.reader.cues import Cue, cues_in
from voice_referee.language.reader.misgivings import is_first_person
from voice_referee.language.reader.tokens import Token
from voice_referee.language.sounds_like import distance
from voice_referee.language.words import fold

_SLOT = re.compile(r"\{(?P<name>\w+)(?P<silent>\?)?\}")
_GRID = re.compile(r"(\bне )?\b(\d+ на \d+)")
_DIRECTION = "direction"
_CALLED = ("nomn", "voct")  # the cases of one who acts or is spoken to
_SAME_NAME = 0.2  # the share of sounds by which a recognizer may miss a player's name
_SAME_SPELLING = 0.08  # less, where it may be somebody new: «Таня» is not «Даня»


@cache
def slots_in(wording: str) -> frozenset[str]:
    return frozenset(slot["name"] for slot in _SLOT.finditer(wording))


class Slots:
    def __init__(self, tokens: Sequence[Token], players: Sequence[str]) -> None:
        self._tokens = tokens
        cues = cues_in(tokens)
        slip = _slip(tokens, cues)
        # The lowest rank comes last, and so stays.
        ranked = sorted((cue for each in cues for cue in each), key=lambda cue: -cue.rank)
        self._values = {cue.slot: cue.value for cue in ranked if cue.slot != _DIRECTION}
        sides = [
            (place, cue.value)
            for place, each in enumerate(cues)
            for cue in each
            if cue.slot == _DIRECTION
        ]
        wanted = [side for place, side in sides if not self._is_denied(place)]
        before, after = _numbers(tokens[:slip]), _numbers(tokens[slip:])
        numbers = [*before[: max(0, len(before) - len(after))], *after]
        governed = is_governed([token.as_written for token in tokens])
        names = list(dict.fromkeys(_known_or_new(it, players, governed) for it in _names(tokens)))
        seated = _players(tokens, players)
        self.subject = _subject(tokens, seated)
        found = {
            _DIRECTION: wanted[-1:],
            "number": numbers[:1],
            "second_number": numbers[1:2],
            "grid": _grids(tokens)[-1:],
            "name": names[-1:],
            "names": [" и ".join(names)] if names else [],
            "several_names": names[1:],
            **_sides(tokens, players),
            "player": [who for who, _ in seated][-1:],
            "recipient": [who for who, it in seated if not it.grammar.endswith(_CALLED)][-1:],
            "newcomer": [name for name in names if name not in players][-1:],
            "by": _numbers_after(tokens, "на") if not _grids(tokens) else [],
            "extra": [] if _numbers_after(tokens, "до") else numbers[:1],
        }
        self._values |= {slot: values[0] for slot, values in found.items() if values}
        if slip:
            self._values.pop("sorry", None)  # it mends this phrase, and not the move before
        # «Слева стена, пойду вправо», «назад, потом вниз», or a side that was put right by sound.
        ways = {cue.value for each in cues for cue in each if cue.slot in (_DIRECTION, "heading")}
        self.sides = len(ways)  # different ones
        guessed = any(tokens[place].respelled for place, _ in sides)
        self.ambiguous = (
            guessed or len(ways - {"прямо"}) > 1 or len(wanted) < len(sides) or slip > 0
        )
        self.ambiguous |= len(names) > 1

    def fill(self, wording: str) -> str | None:
        """None if the phrase lacks a slot."""
        if any(slot["name"] not in self._values for slot in _SLOT.finditer(wording)):
            return None
        return _SLOT.sub(lambda slot: "" if slot["silent"] else self._values[slot["name"]], wording)

    def took(self, cue: Cue) -> bool:
        return self._values.get(cue.slot) == cue.value

    def _is_denied(self, place: int) -> bool:
        """«Не вниз», «не пойду вниз», «вниз нельзя»; but not «не знаю, вниз»."""
        before = [token.text for token in self._tokens[max(0, place - 2) : place]]
        after = [token.text for token in self._tokens[place + 1 : place + 2]]
        return ("не" in before and before[-1] not in ("а", "знаю")) or after == ["нельзя"]


def _numbers(tokens: Sequence[Token]) -> list[str]:
    """Without the denied one of «не три, а пять»."""
    pairs = zip((None, *tokens), tokens, strict=False)
    wanted = (token for before, token in pairs if not (before and before.text == "не"))
    return [str(token.number) for token in wanted if token.number is not None]


def _sides(tokens: Sequence[Token], players: Sequence[str]) -> dict[str, list[str]]:
    """The names before «против» or «а», and those after it."""
    middle = next((at for at, it in enumerate(tokens) if at and it.text in ("против", "а")), 0)
    halves = {"allies": tokens[:middle], "rivals": tokens[middle:]}
    named = {
        slot: [_known_or_new(it, players, False) for it in _names(half)]
        for slot, half in halves.items()
    }
    return {slot: [" и ".join(names)] if names else [] for slot, names in named.items()}


def _numbers_after(tokens: Sequence[Token], word: str) -> list[str]:
    return _numbers([token for before, token in pairwise(tokens) if before.text == word])


def _grids(tokens: Sequence[Token]) -> list[str]:
    """Each «пять на пять» that is not denied."""
    words = " ".join(token.text if token.number is None else str(token.number) for token in tokens)
    return [grid for denied, grid in _GRID.findall(words) if not denied]


def _slip(tokens: Sequence[Token], cues: Sequence[Sequence[Cue]]) -> int:
    """Where the speaker takes a side or a number back: «пятеро, ой, четверо». 0 if he does not."""
    slots = [{cue.slot for cue in each} for each in cues]
    chosen = [n for n, t in enumerate(tokens) if t.number is not None or _DIRECTION in slots[n]]
    between = range(chosen[0], chosen[-1]) if chosen else ()
    return max((place for place in between if slots[place] & {"sorry", "oops"}), default=0)


def _names(tokens: Sequence[Token]) -> list[str]:
    """Each with its title or patronymic: «дядю колю», «анна ивановна»."""
    names: list[str] = []
    for place, (earlier, token) in enumerate(zip((None, *tokens), tokens, strict=False)):
        later = tokens[place + 1 : place + 3]
        is_only_who = len(later) == 2 and later[0].text == "зовут" and later[1].may_be_name
        if not token.may_be_name or is_only_who:  # «внука зовут Миша»
            continue
        if names and earlier and earlier.may_be_name and token.joint:
            names[-1] += token.joint + token.as_written
        elif earlier and earlier.is_title and _is_introduced(earlier, token, tokens):
            names[-1:] = [token.as_written]
        elif earlier and earlier.may_be_name and (earlier.is_title or token.is_patronymic):
            names[-1] += f" {token.as_written}"
        else:
            names.append(token.as_written)
    return names


def _is_introduced(title: Token, name: Token, tokens: Sequence[Token]) -> bool:
    """«Меня зовут Костя, а сестру — Вера»"""
    cases_differ = name.grammar.endswith("nomn") and not title.grammar.endswith("nomn")
    return cases_differ and title.may_be_name and any(it.text == "зовут" for it in tokens)


def _known_or_new(name: str, players: Sequence[str], governed: bool) -> str:
    """A recognizer spells a rare name differently each time."""
    name = nominative_of_any_case(name, governed)
    return next((each for each in players if distance(name, each) <= _SAME_SPELLING), name)


def _players(tokens: Sequence[Token], players: Sequence[str]) -> list[tuple[str, Token]]:
    """Those whom the phrase names, in any case, or by one word of a longer name."""
    called = ways_to_call(players).items()
    forms = [(fold(form.split()[-1]), who) for name, who in called for form in in_every_case(name)]
    found = []
    for token in tokens:
        gaps = ((distance(token.as_written, form), player) for form, player in forms)
        gap, player = min(gaps, default=(1.0, ""))
        if gap == 0 or (token.may_be_name and gap <= _SAME_NAME):
            found.append((player, token))
    return found


def _subject(tokens: Sequence[Token], seated: Sequence[tuple[str, Token]]) -> str | None:
    """«Папа ходит вправо», «это Бабуля, иду вниз»; but not «я пас, пусть папа ходит»."""
    for who, token in seated:
        place = tokens.index(token)
        introduced = place > 0 and tokens[place - 1].text in ("я", "это")
        if token.grammar.endswith(_CALLED) and (introduced or not is_first_person(tokens)):
            return who
    return None
