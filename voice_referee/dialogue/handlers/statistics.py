"""«Моя статистика»."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.pending import Awaiting
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.quests import voyage_of
from voice_referee.dialogue.handlers.talk import tell_in_parts
from voice_referee.dialogue.reply import Reply
from voice_referee.dialogue.saving.card import SoloWin
from voice_referee.dialogue.saving.history import History, Played
from voice_referee.dialogue.saving.score import rules_of
from voice_referee.dialogue.telling.score_wording import WINS, variant_of
from voice_referee.russian import DAYS, MOVES, STARS, Noun, capitalized, cardinal, count, sentences

_GAMES, _ISLANDS = Noun("партия", "партии", "партий", "f"), Noun("остров", "острова", "островов")
_MOST_BESTS = 3
# A trend compares the last few games with as many before them, and needs this much of a difference.
_FEWEST, _MOST, _NOTICEABLE = 3, 10, 0.1


def tell(state: DialogueState, request: Request) -> Reply | Awaiting:
    """Of whoever is named or known by his voice, or else of each at the table in turn."""
    history, named = History(state.saves), request.names or (request.speaker,)
    names = [name for name in named if name] or state.people
    return tell_in_parts([_about(state, history, name) for name in names])


def _about(state: DialogueState, history: History, name: str) -> str:
    who, games = "" if name == UNNAMED else f"{name}.", history.of(name)
    if not games:
        return sentences(who, "Законченных партий пока нет.")
    wins, voyage = sum(game.won for game in games), voyage_of(state)
    stars, streak = history.stars(name, voyage.id), history.streak(name, state.today)
    islands = f"{count(len(stars), _ISLANDS)} из {cardinal(len(voyage.islands), case='genitive')}"
    won = count(wins, WINS) if wins else "побед пока нет"
    return sentences(
        who,
        f"{capitalized(count(len(games), _GAMES))}, {won}.",
        f"В путешествии {islands} и {count(sum(stars.values()), STARS)}." if stars else "",
        f"Лабиринт дня: {count(streak, DAYS)} подряд." if streak else "",
        _bests([game.result.solo for game in games if game.result.solo]),
        _trend(games),
    )


def _bests(wins: Sequence[SoloWin]) -> str:
    """For the sizes played last."""
    best: dict[str, int] = {}
    for win in reversed(wins):
        best[variant_of(win)] = min(win.turns, best.get(variant_of(win), win.turns))
    told = [f"{size} — {count(turns, MOVES)}" for size, turns in best.items()][:_MOST_BESTS]
    return f"Лучшие результаты: {'; '.join(told)}." if told else ""


def _trend(games: Sequence[Played]) -> str:
    """A win is measured against its par, or against the player's mean under the same rules."""
    alike = defaultdict(list)
    for solo in filter(None, (game.result.solo for game in games)):
        alike[rules_of(solo)].append(solo.turns)
    lengths = []
    for quest, result, won in games:
        if result.solo:
            lengths.append(result.solo.turns / fmean(alike[rules_of(result.solo)]))
        elif quest and won:
            lengths.append(result.rounds / quest.par)
    if (span := min(_MOST, len(lengths) // 2)) < _FEWEST:
        return ""
    change = fmean(lengths[-span:]) / fmean(lengths[-2 * span : -span]) - 1
    if abs(change) < _NOTICEABLE:
        return "Последние партии идут так же, как прежние."
    if change > 0:
        return "Последние партии длиннее прежних."
    return "Последние партии короче прежних: вы играете всё лучше."
