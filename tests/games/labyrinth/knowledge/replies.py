"""Every form of what the notebook and the hints say."""

from collections.abc import Iterator

from tests.games.labyrinth.knowledge.games import QUERIES, blunder, start
from tests.games.labyrinth.play import Game
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.player.knowledge.reasons import DEEDS, REASONS, explain
from voice_referee.games.labyrinth.player.knowledge.tactics import Decision

AMOUNTS = (0, 1, 2, 5, 21)
_RANDOM_GAMES = (
    ("solo", 1, {"pits": 0, "arsenals": 0}),
    ("solo", 1, {"mines": 9, "pits": 4}),
    ("pirate", 1, {"infection_turns": 999, "river_drift": 1, "outer_walls": "breakable"}),
    ("pirate", 3, {"size": "5x5", "infection_turns": 999, "bullets": 30}),
)


def field():
    """Seven by seven with no inner walls, the start top left and the treasure opposite."""
    rows = [[" "] * 7 for _ in range(7)]
    rows[0][0], rows[6][6] = "1", "К"
    edge, gaps = "+---" * 7 + "+", "\n" + "+   " * 7 + "+\n"
    return "\n".join([edge, gaps.join(f"| {'   '.join(row)} |" for row in rows), edge])


def walked(steps):
    """A game after that many steps of a snake, whose only known way back is the same snake."""
    snake = (["move right"] * 5 + ["move down"] + ["move left"] * 5 + ["move down"]) * 2
    return Game(field()).play(";".join(snake[:steps]))


def every_reply() -> Iterator[str]:
    return iter(dict.fromkeys([*_hints(), *_counted(), *_from_random_games()]))


def _hints():
    yield from (explain(Decision(command, "explore")) for command in DEEDS)
    for reason in REASONS:
        for direct in (True, False):
            for pieced in (True, False):
                yield explain(Decision("move up", reason, direct, pieced))


def _counted():
    for amount in AMOUNTS:
        yield from map(walked(amount).ask, QUERIES)
        yield Game(field()).play("move down; move up;" * max(0, amount - 1)).ask("been_here")
    left = Game(field(), players=1).play("give_up")
    yield left.ask("where")


def _from_random_games():
    for preset, players, options in _RANDOM_GAMES:
        for seed in range(2):
            match = blunder(start(preset, players, seed, **options), 300, seed)
            for steps in range(1, len(match.states), 23):
                earlier = match.rewound(steps)
                for query in QUERIES:
                    yield LABYRINTH.narrator.answer(earlier.table, earlier.standing.turn, query)
