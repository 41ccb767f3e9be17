"""Words that several kinds of reply share."""

from collections.abc import Mapping

from voice_referee.games.address import YOU, owner
from voice_referee.games.chain import events as ev
from voice_referee.games.chain.chains import Chain, open_ends, points
from voice_referee.games.chain.options import Options, Side
from voice_referee.games.chain.player.ledger import Ledger
from voice_referee.games.dominoes import PIPS, TILES, half_name
from voice_referee.russian import Noun, capitalized, cardinal, count

ROUNDS = Noun("раунд", "раунда", "раундов")
OBSTACLES = Noun("препятствие", "препятствия", "препятствий", "n")
END_NAMES = ("пустышку", "единицу", "двойку", "тройку", "четвёрку", "пятёрку", "шестёрку")
_WINS = Noun("победа", "победы", "побед", "f")
_TIE_BREAKS = {
    "pips": "Решают очки",
    "length": "Решает длина",
    "top_tile": "Решает самая крупная костяшка",
    "total": "Решают очки за весь матч",
}


def ends(options: Options, chain: Chain) -> str:
    match [half_name(end) for end in open_ends(options, chain)]:
        case [first, second]:
            return f"на концах {first} и {second}"
        case names:
            return f"{'на конце' if options.race else 'на обоих концах'} {names[0]}"


def to_finish(options: Options, chain: Chain) -> str:
    """Empty outside a race and at its end."""
    lacking = options.finish - len(chain)
    return f"До финиша {count(lacking, TILES)}." if lacking > 0 else ""


def scores(options: Options, ledger: Ledger, by_side: Mapping[Side, int]) -> str:
    return capitalized(_tally(ledger, by_side, PIPS if options.score == "pips" else TILES))


def tie_break(ledger: Ledger, event: ev.TieBroken) -> str:
    level = {side: score for side, score in enumerate(event.scores) if score is not None}
    tally = _tally(ledger, level, TILES if event.by == "length" else PIPS)
    return f"{_TIE_BREAKS[event.by]}: {tally}"


def pips_so_far(ledger: Ledger) -> str:
    pips = {it: points(chain, it in ledger.handicapped) for it, chain in ledger.chains.items()}
    return f"По очкам: {_tally(ledger, pips, PIPS)}"


def match_score(options: Options, ledger: Ledger) -> str:
    """Empty unless there are several rounds."""
    wins = {side: ledger.wins[side] for side in ledger.chains}
    return f"В матче: {_tally(ledger, wins, _WINS)}" if options.rounds > 1 else ""


def _tally(ledger: Ledger, by_side: Mapping[Side, int], noun: Noun) -> str:
    """«Маша — пять костяшек, Папа — три.», or «у вас пять костяшек, у робота три.»"""
    names = [ledger.names[side] for side in by_side]
    declined = all(map(owner, names))
    owners = [owner(name) if declined or name == YOU else f"{name} —" for name in names]
    numbers = [
        cardinal(number, noun.gender) if index else count(number, noun)
        for index, number in enumerate(by_side.values())
    ]
    return f"{', '.join(map(' '.join, zip(owners, numbers, strict=True)))}."
