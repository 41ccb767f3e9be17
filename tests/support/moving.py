"""Saves as a whole: what they hold, and moving them in this process."""

import io

from voice_referee.dialogue.evening.dictation import SHELF
from voice_referee.dialogue.moving.receiving import receive
from voice_referee.dialogue.moving.sending import send
from voice_referee.dialogue.saving.score import Score


def exported(saves):
    send(saves, (file := io.BytesIO()).write)
    return file.getvalue()


def take_in(saves, data):
    return receive(saves, io.BytesIO(data))


def games_in(saves):
    return [saved.match.states for over in (False, True) for saved in saves.games(over)]


def contents(saves):
    """All that players can ask for, without the numbers and identities that chance gives."""
    score = Score(saves)
    games = [saved.match for over in (False, True) for saved in saves.games(over)]
    return {
        "games": [(match.table, match.states) for match in games],
        "wins": score.wins(),
        "records": [(score.name_of(record.by), record.turns) for record in score.records()],
        "matches": [(race.goal, race.wins) for race in score.races()],
        "mazes": saves.document(SHELF).mazes,
        "rules": saves.settings.house_rules,
        "troubles": saves.take_troubles(),
    }
