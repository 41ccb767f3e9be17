"""Plays short games on drawn mazes, for tests."""

from pathlib import Path

from voice_referee.games.contract import Choices, Drawing, Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.match import Match

MAZES = Path(__file__).parent / "mazes"
NAMES = ("Маша", "Папа", "Мама", "Петя", "Оля", "Дима", "Катя", "Ваня")


def choices(*mazes, preset=None, **options):
    drawings = tuple(Drawing(source="maze.txt", text=maze) for maze in mazes)
    return Choices(preset=preset, options=options, drawings=drawings)


class Game:
    """A match that remembers its moves. The players are `NAMES`, in order."""

    def __init__(self, *mazes, players=1, preset=None, seed=0, **options):
        seats = [Seat(name=name) for name in NAMES[:players]]
        self.match = Match.start(LABYRINTH, choices(*mazes, preset=preset, **options), seats, seed)

    def play(self, script):
        """Plays lines like `Маша: move left -> moved pit`, checking the turn and the events.

        The name and the events may be left out.
        """
        for line in filter(None, map(str.strip, script.replace(";", "\n").splitlines())):
            action, _, expected = line.partition(" -> ")
            name, _, command = action.rpartition(": ")
            assert name in ("", self.turn), f"{line}: it is the turn of {self.turn}"
            self.match = self.match.play(command.strip())
            kinds = [event.kind for event in self.events]
            assert not expected or kinds == expected.split(), f"{line}: got {kinds}"
        return self

    @property
    def state(self):
        return self.match.states[-1]

    @property
    def events(self):
        return self.match.table.steps[-1].events

    @property
    def turn(self):
        return None if self.match.over else NAMES[self.match.standing.turn]

    @property
    def winners(self):
        return [NAMES[player] for player in self.match.standing.winners]

    def walker(self, name="Маша"):
        return self.state.walkers[NAMES.index(name)]

    def said(self, brief=False):
        return LABYRINTH.narrator.narrate(self.match.table, len(self.match.states) - 1, brief)

    def ask(self, query, name="Маша"):
        return LABYRINTH.narrator.answer(self.match.table, NAMES.index(name), query)

    def story(self):
        return LABYRINTH.chronicler.story(self.match.table, self.match.states)


def recorded_game(name):
    """The game in `mazes/NAME-game.tsv` as pairs of a command and the event it must give."""
    sides = {"верх": "up", "низ": "down", "лев": "left", "прав": "right"}
    verbs = {"взрываю": "blast", "стреляю": "shoot", "плыву": "swim", "пас": "pass"}
    for row in (MAZES / f"{name}-game.tsv").read_text("utf-8").splitlines()[1:]:
        say, event = row.split("\t")
        side = [direction for stem, direction in sides.items() if stem in say]
        yield " ".join([verbs.get(say.split()[0], "move"), *side]), event


def drawn(name):
    return (MAZES / f"{name}.txt").read_text("utf-8")
