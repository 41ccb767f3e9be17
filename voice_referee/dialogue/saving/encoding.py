"""From a match to its records.

Every step is stored with the whole state after it, so a changed generator or rule cannot alter an
old game.
"""

from collections.abc import Sequence

from pydantic import TypeAdapter

from voice_referee.dialogue.saving.card import Card
from voice_referee.dialogue.saving.store import GameRecord, StepRecord, checksum
from voice_referee.games.contract import Seat
from voice_referee.games.match import Match

SEATS = TypeAdapter(tuple[Seat, ...])


def game_record(match: Match, card: Card, written: int) -> GameRecord:
    return GameRecord(
        name=match.game.name,
        choices=match.choices.without_paths().model_dump_json(),
        options=match.table.options.model_dump_json(),
        seats=SEATS.dump_json(match.table.seats).decode(),
        over=match.over,
        card=card.model_dump_json(),
        steps=len(match.states),
        written=written,
    )


def bare_record(card: Card, written: int) -> GameRecord:
    """Of a game that is gone. Its card holds its result."""
    card = card.model_copy(update={"deleted": True, "boards": ()})
    empty = GameRecord(name="", choices="", options="", seats="", over=True)
    return {**empty, "card": card.model_dump_json(), "steps": 0, "written": written}


def step_records(match: Match, stamps: Sequence[str], first: int = 0) -> list[StepRecord]:
    records = [
        StepRecord(
            number=number,
            player=step.player,
            command=step.command,
            events=match.game.events_type.dump_json(step.events).decode(),
            state=match.states[number].model_dump_json(),
            stamp=stamps[number],
        )
        for number, step in enumerate(match.table.steps[first:], first)
    ]
    return [{**each, "checksum": "".join(checksums(each))} for each in records]


def checksums(step: StepRecord) -> tuple[str, str, str]:
    """Of the action, the events and the state, so that a sound part can mend the others."""
    number = step["number"]
    return (
        checksum(number, step["player"], step["command"], step.get("stamp")),
        checksum(number, step["events"]),
        checksum(number, step["state"]),
    )


def is_whole(game: GameRecord, steps: Sequence[StepRecord]) -> bool:
    in_order = [each["number"] for each in steps] == list(range(game["steps"]))
    return in_order and all(each.get("checksum") == "".join(checksums(each)) for each in steps)
