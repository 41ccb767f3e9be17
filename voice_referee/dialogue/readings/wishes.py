"""Finds several commands in one phrase: «пять на пять и четыре мины»."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.language.grammar import Meaning
from voice_referee.language.library import Context, grammar_for
from voice_referee.language.reader.guessing import MOST_WORDS, Guess, reader
from voice_referee.language.reader.misgivings import DEEDS
from voice_referee.language.words import written_words

_JOINTS = ("и", "а", "потом", "затем", "плюс", "но", "только", ",", ".")
_IN_A_ROW = ("и", "потом", "затем", ",", ".")
_MOST_JOINTS = 4  # at which the reader is tried: each try takes milliseconds
_SURE = 0.7  # of a part that the grammar rejects
_FOR_REFEREE = 0.3  # of the whole, which is unlike any one command
_ONLY_ALONE = ("pause", "resume", "listen", "hush", "here", "unsupported", "more")


def several_wishes(text: str, context: Context, whole: Guess) -> Meaning | None:
    """None unless it falls into two or more, with no word left over."""
    words = written_words(text.rstrip(". "))
    if len(words) > MOST_WORDS or not whole.for_referee:
        return None
    joints = [place for place, word in enumerate(words) if word.lower() in _JOINTS]
    may_guess = whole.for_referee >= _FOR_REFEREE and len(joints) <= _MOST_JOINTS

    @cache
    def wish(start: int, end: int, context: Context) -> Meaning | None:
        part = " ".join(words[start + (start in joints) : end])
        meaning = grammar_for(replace(context, typed=False)).parse(part, new_names=False)
        is_clause = {start, end} <= {0, *joints, len(words)}
        if not meaning and may_guess and is_clause:
            guess = reader().guess(part, context)
            meaning = guess.meaning if guess.sureness >= _SURE else None
        return meaning if meaning and _can_join(meaning, is_clause, end == len(words)) else None

    @cache
    def parting(start: int, context: Context) -> tuple[int, Sequence[Meaning]] | None:
        """The fewest guessed words, then the fewest parts, so that «Маша и папа» stays whole."""
        if start == len(words):
            return 0, ()
        ways = [
            (first.guessed * (end - start) + rest[0], (first, *rest[1]))
            for end in range(len(words) - (start == 0), start, -1)
            if (first := wish(start, end, context))
            and (rest := parting(end, _after(first, context) if end in joints else context))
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
    """«Играют Маша и папа, начинает папа»: the second part names someone whom the first seats."""
    request = Request.meant_by(wish)
    return replace(context, players=request.names) if request.verb == "names" else context


def _can_join(meaning: Meaning, is_clause: bool, last: bool) -> bool:
    """A question must be a clause of the grammar's: any phrase holds something like a question."""
    verb = meaning.command.split()[0]
    policy, exact = COMMANDS[verb], not meaning.guessed
    if verb == "start":
        return last and exact
    if verb in _ONLY_ALONE:
        return False
    return policy.stakes is Stakes.WISH or (policy.stakes is Stakes.NONE and is_clause and exact)


def _joined(wishes: Sequence[Meaning]) -> Meaning | None:
    """Two parts of one kind are one wish that was cut in two, unless they set different options."""
    kinds = {tuple(each.command.split()[: 1 + each.command.startswith("set ")]) for each in wishes}
    return _in_a_row(wishes, ", ") if len(kinds) == len(wishes) > 1 else None


def _in_a_row(parts: Sequence[Meaning], joint: str) -> Meaning:
    _, *then = (command for part in parts for command in part.commands)
    gist, guessed = joint.join(part.gist for part in parts), any(part.guessed for part in parts)
    return replace(parts[0], gist=gist, then=tuple(then), guessed=guessed)
