"""What follows an action or a change at the table: the end of the game, or somebody's turn."""

from collections.abc import Sequence
from typing import Literal

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Freed, NobodyWon, Out, Skipped, Won
from voice_referee.games.labyrinth.referee.state import State
from voice_referee.games.labyrinth.referee.turn import Turn


def ending(turn: Turn) -> State | None:
    """Announces the result, if the game is over."""
    playing = turn.playing()
    if turn.won:
        return victory(turn, [turn.actor], "treasure")
    # Whoever is alone because the others have stopped playing still has the treasure to find.
    teams = {turn.options.team_of(player) for player in playing}
    beaten = (each.player for each in turn.events if isinstance(each, Out))
    if len(teams) == 1 and any(turn.options.team_of(each) not in teams for each in beaten):
        return victory(turn, playing[:1], "last")
    return None if playing else defeat(turn)


def victory(
    turn: Turn, leaders: Sequence[Player], by: Literal["treasure", "last", "time"]
) -> State:
    winner, teams = leaders[0], set(map(turn.options.team_of, leaders))
    everyone = [player for player, walker in enumerate(turn.walkers) if not walker.gone]
    allies = tuple(it for it in everyone if it != winner and turn.options.team_of(it) in teams)
    turn.announce(Won(player=winner, by=by, turns=turn.walkers[winner].turns, allies=allies))
    return turn.state(turn=None, winner=winner, allies=allies, extra_moves=0)


def defeat(turn: Turn) -> State:
    turn.announce(NobodyWon())
    return turn.state(turn=None, extra_moves=0)


def given_to(turn: Turn, player: Player, extra_moves: int = 0) -> State:
    for rule in turn.rulebook:
        rule.before_turn(turn, player)
    return turn.state(turn=player, extra_moves=extra_moves)


def handed_on(turn: Turn, player: Player) -> State:
    """To whoever follows that player. That is a sleeper only if nobody is awake."""
    waiting = turn.awake() or turn.playing()
    while True:
        if (player := (player + 1) % len(turn.walkers)) == 0:
            turn.rounds += 1
            for rule in turn.rulebook:
                rule.after_round(turn)
            if turn.lost:
                return defeat(turn)
        if player in waiting and not _loses_turn(turn, player):
            return given_to(turn, player)


def _loses_turn(turn: Turn, player: Player) -> bool:
    walker = turn.walkers[player]
    if walker.captive:  # whatever else he is to sit out passes meanwhile
        lost = {"captive": walker.captive - 1, "skips": max(0, walker.skips - 1)}
        turn.update(player, **lost, excused=False)
        return True
    if walker.captive == 0:
        turn.update(player, captive=None)
        turn.announce(Freed(player=player))
    if walker.skips:
        turn.update(player, skips=walker.skips - 1, turns=walker.turns + 1)
        turn.announce(Skipped(player=player))
    elif walker.excused:
        turn.update(player, excused=False)
    return bool(walker.skips or walker.excused)
