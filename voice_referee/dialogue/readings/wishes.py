"""Finds several commands in one phrase: «пять на пять и четыре мины»."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.games.registry import GAMES
from voice_referee.language.grammar import Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.guessing import MOST_WORDS, Guess, reader
from voice_referee.language.reader.misgivings import DEEDS, Misgiving
from voice_referee.language.stance import begins_with_an_order
from voice_referee.language.words import written_words

_JOINTS = ("и", "а", "потом", "затем", "плюс", "но", "только", ",", ".", ":")
_IN_A_ROW = ("и", "потом", "затем", ",", ".")
_LAST = ("start", "rematch")  # they begin a game, so they are done after its wishes
_MOST_JOINTS = 4  # at which the reader is tried: each try takes milliseconds
_SURE = 0.7  # of a part that the grammar rejects
_FOR_REFEREE = 0.3  # of the whole, which is unlike any one command
_ONLY_ALONE = (
    *("pause", "resume", "listen", "hush", "here", "unsupported", "more", "drop", "cancel"),
    *("yes", "no", "number", "choose", "open_maze", "sketch", "author"),
    *("retry", "revert", "redo", "forget_game"),
)


class Wishes(NamedTuple):
    meaning: Meaning
    sureness: float  # of the weakest part
    unexplained: tuple[str, ...] = ()
    misgivings: frozenset[Misgiving] = frozenset()


def several_wishes(text: str, context: Context, whole: Guess) -> Wishes | None:
    """None unless the phrase falls into two or more commands."""
    words = written_words(text.rstrip(". "))
    if len(words) > MOST_WORDS or not whole.for_referee:
        return None
    joints = [place for place, word in enumerate(words) if word.lower() in _JOINTS]
    may_guess = whole.for_referee >= _FOR_REFEREE and len(joints) <= _MOST_JOINTS

    @cache
    def wish(start: int, end: int, context: Context) -> Wishes | None:
        part = " ".join(words[start + (start in joints) : end])
        meaning = grammar_for(replace(context, typed=False)).parse(part, new_names=False)
        guess, is_clause = Guess(share=1, for_referee=1), {start, end} <= {0, *joints, len(words)}
        is_the_rest = end == len(words) and bool(whole.unexplained)
        if not meaning and may_guess and (is_clause or is_the_rest):
            guess = reader().guess(part, context)
            meaning = guess.meaning if guess.sureness >= _SURE else None
        if meaning and _can_join(meaning, is_clause and may_guess, begins_with_an_order(part)):
            misgivings = set(guess.misgivings & {Misgiving.OF_THE_CAR})
            is_amid = start > 0 and end < len(words) and not is_clause
            if meaning.command in _LAST and is_amid:  # «с рекой играть труднее»
                misgivings.add(Misgiving.PIECED_TOGETHER)
            return Wishes(meaning, guess.sureness, guess.unexplained, frozenset(misgivings))
        return None

    @cache
    def parting(start: int, context: Context) -> tuple[int, Sequence[Wishes]] | None:
        """The least guessing, then the fewest parts, so that «Маша и папа» stays whole."""
        if start == len(words):
            return 0, ()
        ways = [
            (
                first.meaning.guessed * (end - start)
                + MOST_WORDS * len(first.unexplained)
                + rest[0],
                (first, *rest[1]),
            )
            for end in range(len(words) - (start == 0), start, -1)
            if (first := wish(start, end, context))
            and (rest := parting(end, _after(first.meaning, context) if end in joints else context))
        ]
        return min(ways, key=lambda way: (way[0], len(way[1])), default=None)

    return _joined(best[1]) if (best := parting(0, context)) else None


def several_moves(text: str, context: Context, whole: Guess) -> Meaning | None:
    """«Вверх, влево», «взрываю слева и иду вверх». One move said twice is not two."""
    if whole.for_referee < _FOR_REFEREE:
        return None
    grammar = grammar_for(replace(context, typed=False))
    words, moves, start = written_words(text.rstrip(". ")), list[Meaning](), 0
    joints = (place for place, word in enumerate(words) if word.lower() in _IN_A_ROW)
    for end in (*joints, len(words)):
        if end == start:  # «…, и потом»
            start += 1
        elif (move := grammar.parse(" ".join(words[start:end]))) and _is_a_plain_move(move):
            moves.append(move)
            start = end + 1
    if start < len(words) or any(move.player for move in moves[1:]):
        return None
    return _in_a_row(moves, ", потом ") if len({move.commands for move in moves}) > 1 else None


def _is_a_plain_move(meaning: Meaning) -> bool:
    doubtful = meaning.intent.asks or meaning.intent.unsure or meaning.corrects
    return meaning.command.split()[0] in DEEDS and not doubtful


def _after(wish: Meaning, context: Context) -> Context:
    """A part may name someone whom the one before it seats, or an option of the game it chose."""
    request = Request.meant_by(wish)
    if request.verb == "game":
        others = (it for it in context.scopes if it.removesuffix(".setup") not in GAMES)
        return replace(context, scopes=(f"{request.arguments[0]}.setup", *others))
    return replace(context, players=request.names) if request.verb == "names" else context


def _can_join(meaning: Meaning, is_clause: bool, is_an_order: bool) -> bool:
    """Any phrase holds something like a question or a move, so those must be clauses."""
    verb = meaning.command.split()[0]
    policy, exact = COMMANDS[verb], not meaning.guessed
    if verb in _LAST:
        return is_clause or exact
    if verb in _ONLY_ALONE or meaning.intent.asks or meaning.corrects or meaning.player:
        return False
    if verb == "undo" and not exact:  # «перепутала, мне бы выше» is one correction
        return False
    if policy.stakes is Stakes.NONE:
        return is_clause and (exact or is_an_order)
    return policy.stakes is Stakes.WISH or is_clause


def _joined(parts: Sequence[Wishes]) -> Wishes | None:
    """Two parts of one kind are one wish that was cut in two, unless they set different options."""
    meanings = [part.meaning for part in parts]
    kinds = {tuple(it.command.split()[: 1 + it.command.startswith("set ")]) for it in meanings}
    if not len(kinds) == len(parts) > 1:
        return None
    joined = _in_a_row(sorted(meanings, key=lambda each: each.command in _LAST), ", ")
    deeds = {verb for verb, *_ in kinds if COMMANDS[verb].stakes is Stakes.GAME} - set(_LAST)
    if deeds and any(verb in _LAST for verb, *_ in kinds):  # «отмени ход, и ещё один»
        return None
    misgivings = {each for part in parts for each in part.misgivings}
    misgivings.update([Misgiving.PIECED_TOGETHER] * bool(deeds))
    return Wishes(
        joined,
        min(part.sureness for part in parts),
        tuple(it for part in parts for it in part.unexplained),
        frozenset(misgivings),
    )


def _in_a_row(parts: Sequence[Meaning], joint: str) -> Meaning:
    _, *then = (command for part in parts for command in part.commands)
    gist, guessed = joint.join(part.gist for part in parts), any(part.guessed for part in parts)
    return replace(parts[0], gist=gist, then=tuple(then), guessed=guessed)
