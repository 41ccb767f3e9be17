"""The rulebook. No rule imports another; the order here is the order of their announcements."""

from voice_referee.games.labyrinth.referee.rules import (
    arsenal,
    blasts,
    dens,
    drift,
    infection,
    passing,
    pits,
    river,
    shots,
    steps,
    stranded,
    treasure,
)

RULEBOOK = (
    steps.RULE,
    blasts.RULE,
    shots.RULE,
    passing.RULE,
    pits.RULE,
    arsenal.RULE,
    river.RULE,
    dens.RULE,
    infection.RULE,
    treasure.RULE,
    drift.RULE,
    stranded.RULE,
)
