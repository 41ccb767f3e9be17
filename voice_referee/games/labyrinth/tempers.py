"""How the Minotaur behaves at each level. Players are told all of it."""

from typing import NamedTuple

from voice_referee.games.contract import Level
from voice_referee.games.labyrinth.options import Options

# In steps along passages. At two or more, nobody can walk into him unwarned.
EARSHOT = 3
CAPTIVE_ROUNDS = 2


class Temper(NamedTuple):
    strides: int  # rounds in which he walks, between two in which he stands
    nap: int  # rounds of sleep after a catch
    stun: int  # the same after a bullet
    gentle: bool = False  # a catch costs no torch and no treasure, and is told as a game of tag


TEMPERS: dict[Level, Temper] = {
    "easy": Temper(strides=1, nap=6, stun=6, gentle=True),
    "normal": Temper(strides=2, nap=5, stun=5),
    "hard": Temper(strides=3, nap=4, stun=4),
}


def temper_of(options: Options) -> Temper:
    return TEMPERS["normal" if options.minotaur == "none" else options.minotaur]
