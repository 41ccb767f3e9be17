"""After each round the Minotaur takes a step towards the nearest player, or towards a blast.

He catches only somebody who heard him before moving. He treads in no water and no pit, and catches
nobody in his lair.
"""

from voice_referee.games.contract import Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.geometry import Cell, Direction, distance, neighbour
from voice_referee.games.labyrinth.referee.passages import shunned, steps_from, way_towards
from voice_referee.games.labyrinth.referee.state import Minotaur
from voice_referee.games.labyrinth.referee.turn import Rule, Turn
from voice_referee.games.labyrinth.tempers import CAPTIVE_ROUNDS, EARSHOT, temper_of


def walk(turn: Turn) -> None:
    if (him := turn.minotaur) is None:
        return
    if him.asleep:
        _update(turn, asleep=him.asleep - 1)
    elif him.noise is None and him.strides >= temper_of(turn.options).strides:
        _update(turn, strides=0)
    else:
        goals = [him.noise] if him.noise else [turn.walkers[each].cell for each in _quarry(turn)]
        cell = _step_towards(turn, him, goals)
        arrived = cell in (him.noise, him.cell)
        _update(turn, cell=cell, strides=him.strides + 1, noise=None if arrived else him.noise)
        _catch(turn, _quarry(turn))


def notice(turn: Turn) -> None:
    """He hears the actor's blast, and catches him if he has come too near or stayed too long."""
    if not _is_awake(turn):
        return
    _catch(turn, [player for player in _quarry(turn) if player == turn.actor])
    if _is_awake(turn) and (turn.announced(ev.Blasted) or turn.announced(ev.BlastFailed)):
        _update(turn, noise=turn.before.walkers[turn.actor].cell)
        turn.announce(ev.Lured())


def growl(turn: Turn, player: Player) -> None:
    if (him := turn.minotaur) is None:
        return
    cell, steps = turn.walkers[player].cell, steps_from(turn.maze, [him.cell])
    in_earshot = not him.asleep and steps.get(cell, EARSHOT + 1) <= EARSHOT
    # One who trails a player from afar would be in every reply.
    heard = in_earshot and (steps[cell] < EARSHOT or not turn.walkers[player].in_earshot)
    turn.update(player, warned=heard, in_earshot=in_earshot)
    if heard:
        way = way_towards(turn.maze, cell, steps)
        turn.announce(ev.Growl(player=player, direction=way, steps=steps[cell]))


def take_bullet(turn: Turn, cell: Cell, direction: Direction) -> bool:
    if not (turn.minotaur and turn.minotaur.cell == cell):
        return False
    _fall_asleep(turn, temper_of(turn.options).stun)
    turn.announce(ev.Stunned(player=turn.actor, direction=direction))
    return True


def _is_awake(turn: Turn) -> bool:
    return turn.minotaur is not None and not turn.minotaur.asleep


def _quarry(turn: Turn) -> list[Player]:
    at_large = filter(turn.at_large, turn.playing())
    return [player for player in at_large if turn.walkers[player].cell != turn.maze.lair]


def _step_towards(turn: Turn, him: Minotaur, goals: list[Cell]) -> Cell:
    """If he can reach none of them, he goes as near as he can, and waits."""
    maze = turn.maze
    avoided = shunned(maze)
    reach = steps_from(maze, [him.cell], avoided)
    if not goals:
        return him.cell
    goal = min(reach, key=lambda cell: min(distance(cell, each) for each in goals))
    way = way_towards(maze, him.cell, steps_from(maze, [goal], avoided))
    return neighbour(him.cell, way) if way else him.cell


def _catch(turn: Turn, players: list[Player]) -> None:
    """One at a time."""
    assert turn.minotaur and turn.maze.lair
    within_reach = turn.at(turn.minotaur.cell, players)
    for player in [each for each in within_reach if turn.walkers[each].warned][:1]:
        turn.update(player, captive=CAPTIVE_ROUNDS, warned=False)
        turn.announce(ev.Caught(player=player))
        if not temper_of(turn.options).gentle:
            turn.drop_treasure(player)
        _fall_asleep(turn, temper_of(turn.options).nap)
        turn.announce(ev.CarriedOff(player=player))
        turn.place(player, turn.maze.lair)
        for rule in turn.rulebook:
            rule.on_catch(turn)


def _fall_asleep(turn: Turn, rounds: int) -> None:
    _update(turn, asleep=rounds, strides=0, noise=None)


def _update(turn: Turn, **changes: object) -> None:
    assert turn.minotaur
    turn.minotaur = turn.minotaur.model_copy(update=changes)


RULE = Rule(after_turn=notice, after_round=walk, before_turn=growl, stops_bullet=take_bullet)
