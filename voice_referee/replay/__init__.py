"""A finished game as one self-contained web page. Knows no game."""

from voice_referee.replay.render import page

__all__ = ["page"]
