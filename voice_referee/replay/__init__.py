"""A finished game as one self-contained web page. Knows no game."""

from voice_referee.replay.render import is_a_page, page

__all__ = ["is_a_page", "page"]
