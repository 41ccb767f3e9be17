"""What a front end gives the listener, and what it may get back besides speech."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # typed play loads nothing for sound
    from voice_referee.audio.samples import Samples


class Sound(NamedTuple):
    """A short stretch at the microphone, or of a recording."""

    heard: "Samples"
    ended_at: float  # by the front end's clock
    played: "Samples | None" = None  # by the speaker at the same time, where that is known
    over_reply: bool = False  # the referee was speaking, in a voice that gives no samples
    after_gap: bool = False  # some sound before it was lost
    last: bool = False  # of its recording


class Notice(NamedTuple):
    """News about the program rather than the game."""

    say: str
    detail: str = ""
    back_in_touch: bool = False  # the players were cut off, and need to know where things stand
