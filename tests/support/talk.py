"""A conversation in this process, with real saves."""

import itertools

from tests.support.product import SAMPLE_MAZE
from voice_referee import Session
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.heard import Heard
from voice_referee.dialogue.saving.saves import Saves
from voice_referee.dialogue.saving.score import Score
from voice_referee.games.contract import Drawing
from voice_referee.storage.folder_store import FolderStore

DOUBTFUL = 0.5
SAMPLE = Draft().with_choices(
    drawings=(Drawing(source="sample", text=SAMPLE_MAZE.read_text(encoding="utf-8")),)
)
_FIELD = """
+---+---+---+---+---+
|                   |
+   +   +   +   +   +
|     1       2     |
+   +   +   +   +   +
|                   |
+   +   +   +   +   +
|     3             |
+   +   +   +   +   +
|                 К |
+---+---+---+---+---+
"""
# Every first step is free.
FAMILY = Draft(names=("Маша", "Папа")).with_choices(drawings=(Drawing(source="поле", text=_FIELD),))


def saves_in(home):
    return Saves(FolderStore(home))


class Talk:
    def __init__(self, home):
        self.home = home
        (home / "games").mkdir(parents=True, exist_ok=True)

    def open(self, draft=None, seed=1, **options):
        """Starts the program anew: at once with a draft, or as with no flags."""
        self.session = Session(saves_in(self.home), draft, itertools.count(seed), **options)
        return self.session.open(start_at_once=draft is not None)

    @property
    def match(self):
        return self.session._state.scene.match

    @property
    def score(self):
        """As it is on the disk."""
        return Score(saves_in(self.home))

    @property
    def names(self):
        return [seat.name for seat in self.match.table.seats]

    @property
    def moves(self):
        """Who did what. A change at the table is nobody's move."""
        names = dict(enumerate(self.names))
        return [(names.get(step.player), step.command) for step in self.match.table.steps[1:]]

    @property
    def commands(self):
        return [command for _, command in self.moves]

    def type(self, *lines):
        """The exchange for the last line."""
        return [self.session.read(line) for line in lines][-1]

    def say(self, text, confidence=1.0, at=100.0):
        """The reply takes no time to say."""
        meaning = self.session.grammar(at).parse(text)
        exchange = self.session.hear(Heard(text, meaning, confidence), at)
        self.session.speech_ended(at)
        return exchange
