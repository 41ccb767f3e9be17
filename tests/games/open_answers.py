"""Every form of what the games' informants say."""

from tests.games.chain import play as chain
from tests.games.knights import play as knights
from tests.games.knights import sieges
from tests.games.labyrinth.knowledge.games import blunder
from tests.games.labyrinth.knowledge.replies import field
from tests.games.labyrinth.play import Game, drawn
from tests.games.labyrinth.replies import every_options
from voice_referee.games.registry import GAMES
from voice_referee.language.files import grammar_file

_LISTS = grammar_file("voice_referee.grammars", "questions").contents.lists
TOPICS = [value["out"] for value in _LISTS["topic"]["values"]]


def every_reply():
    return list(dict.fromkeys(filter(None, [*_terms(), *_during_games()])))


def _terms():
    mixes = {
        "labyrinth": every_options(),
        "chain": [GAMES["chain"].options_type(**mix) for mix in chain.MIXES],
        "knights": [GAMES["knights"].options_type(**mix) for mix in knights.MIXES + sieges.MIXES],
    }
    for name, each in mixes.items():
        for options in each:
            for topic in TOPICS:
                yield from GAMES[name].informant.explain(options, topic) or ()


def _during_games():
    mazes = [
        Game(drawn("sample")),
        Game(field(), drawn("sample"), players=2),
        Game(drawn("pirate"), preset="pirate", infection_turns=999),
        Game(drawn("pirate"), players=3, preset="pirate", infection_turns=999),
    ]
    matches = [blunder(game.match, 120, seed) for seed, game in enumerate(mazes)]
    matches += [game.random_game(seed) for game in (chain, knights, sieges) for seed in range(6)]
    for match in matches:
        if match.game.reveal:
            yield from match.game.reveal(match.table, match.states)
        for steps in (*range(1, len(match.states), 9), len(match.states)):
            table, informant = match.rewound(steps).table, match.game.informant
            yield from informant.known(table, 0)
            yield informant.unexplored(table, 0)
            if match.game.race:
                yield match.game.race(table)
                yield from (
                    match.game.prospect(table, 0, f"{it} up")[0]
                    for it in ("move", "blast", "shoot")
                )
            for player in range(1, len(table.seats)):
                yield informant.whereabouts(table, player, 0)
                yield informant.holdings(table, player)
