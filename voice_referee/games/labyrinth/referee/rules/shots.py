"""A bullet flies straight to the first wall or rival."""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth.events import Hit, Missed, NoAmmo, SentHome
from voice_referee.games.labyrinth.geometry import Direction, distance
from voice_referee.games.labyrinth.referee.turn import Rule, Turn


def shoot(turn: Turn, direction: Direction) -> None:
    if not turn.walker.bullets:
        return turn.refuse(NoAmmo(player=turn.actor, weapon="bullet"))
    turn.update(turn.actor, bullets=turn.walker.bullets - 1)
    line = turn.maze.line_of_fire(turn.walker.cell, direction)
    for cell in (turn.walker.cell, *line[: 1 if turn.options.shot_range == "adjacent" else None]):
        for rival in turn.at(cell, turn.rivals(turn.actor)) if cell in line else ():
            if turn.at_large(rival) and not turn.walkers[rival].shielded:
                return _wound(turn, rival, direction)
        if any(rule.stops_bullet(turn, cell, direction) for rule in turn.rulebook):
            return None
    return turn.announce(Missed(player=turn.actor, direction=direction))


def _wound(turn: Turn, victim: Player, direction: Direction) -> None:
    turn.announce(Hit(player=turn.actor, direction=direction, victim=victim))
    if turn.options.hit == "out":
        turn.remove(victim, "shot")
        return
    turn.update(victim, skips=turn.walkers[victim].skips + turn.options.skip_turns, shielded=True)
    if turn.walkers[victim].carrying:
        turn.drop_treasure(victim)
        _send_home(turn, victim)


def _send_home(turn: Turn, victim: Player) -> None:
    """Left where he fell, he would keep everyone from the treasure."""
    walker = turn.walkers[victim]
    taken = {walker.cell, *(turn.walkers[rival].cell for rival in turn.rivals(victim))}
    plain = set(turn.maze.plain_cells())
    home = min(
        (cell for cell in turn.maze.cells if cell not in taken),
        key=lambda cell: (cell not in plain, distance(cell, walker.start)),
    )
    turn.announce(SentHome(player=victim, at_start=home == walker.start))
    turn.place(victim, home)


def lower_shield(turn: Turn) -> None:
    turn.update(turn.actor, shielded=False)


RULE = Rule(aimed_actions={"shoot": shoot}, after_turn=lower_shield)
