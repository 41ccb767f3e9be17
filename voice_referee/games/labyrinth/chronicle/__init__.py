"""A finished game with its secrets open: the story and the map. Meets `Chronicler`."""

from voice_referee.games.labyrinth.chronicle.map import picture
from voice_referee.games.labyrinth.chronicle.tale import afterword, story

__all__ = ["afterword", "picture", "story"]
