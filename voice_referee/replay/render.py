"""Fills the page's template from a match."""

from dataclasses import dataclass
from html import escape
from importlib.resources import files
from string import Template

from voice_referee.games.match import Match
from voice_referee.russian import listing, sentences


@dataclass(frozen=True)
class Replay:
    title: str
    story: str
    picture: str  # HTML. All the rest is plain text
    steps: list[str]


def page(match: Match) -> str:
    """The game's picture with a step slider, what was said at each step, and the story."""
    replay = replay_of(match)
    return Template(_template()).substitute(
        title=escape(replay.title),
        story=escape(replay.story),
        picture=replay.picture,
        last=len(replay.steps) - 1,
        steps="\n".join(f"<li>{escape(step)}</li>" for step in replay.steps),
    )


def replay_of(match: Match) -> Replay:
    chronicler, table = match.game.chronicler, match.table
    return Replay(
        f"{match.game.title}: {listing(seat.name for seat in table.seats)}",
        chronicler.story(table, match.states),
        chronicler.picture(table, match.states),
        [_told(match, index) for index in range(len(table.steps))],
    )


def is_a_page(beginning: bytes) -> bool:
    """Whether a file that begins so is one of these pages."""
    head = _template().partition("$title")[0]
    return beginning.replace(b"\r", b"").startswith(head.encode())


def _template() -> str:
    return files(__package__).joinpath("page.html").read_text("utf-8")


def _told(match: Match, index: int) -> str:
    narrator, table = match.game.narrator, match.rewound(index + 1).table
    said = narrator.narrate(table, index, brief=False)
    player = table.steps[index].player
    if player is None:
        return said if index else sentences(narrator.describe(table.options), said)
    seat = table.seats[player]
    # The narrator names computers, but not the person who has just spoken.
    return said if seat.level else f"{seat.name}: {said}"
