"""Meets `Host`. Every refusal here follows from what everyone has heard."""

from collections.abc import Sequence
from typing import cast

from voice_referee.errors import RefusalError
from voice_referee.games.company import Handicap, Left, Seated, Slept, Woke
from voice_referee.games.contract import Change, Choices, Player
from voice_referee.games.labyrinth.events import Excused, Gift, Marked
from voice_referee.games.labyrinth.geometry import Cell
from voice_referee.games.labyrinth.options import Options
from voice_referee.games.labyrinth.referee.gifts import hand_over
from voice_referee.games.labyrinth.referee.handing_on import ending, handed_on
from voice_referee.games.labyrinth.referee.maze_file import read_maze
from voice_referee.games.labyrinth.referee.referee import Outcome
from voice_referee.games.labyrinth.referee.rules import RULEBOOK, meeting, treasure
from voice_referee.games.labyrinth.referee.starts import fair_start, like_board
from voice_referee.games.labyrinth.referee.state import State, Walker
from voice_referee.games.labyrinth.referee.terrain import spare_cells
from voice_referee.games.labyrinth.referee.turn import Turn

MOST_PLAYERS = 8
# With fewer cells each, players do little but block one another.
_CELLS_PER_PLAYER = 2


def seats(state: State) -> int:
    return len(state.walkers)


def apply(options: Options, choices: Choices, states: Sequence[State], change: Change) -> Outcome:
    state, player = states[-1], change.player
    turn = Turn(RULEBOOK, options, state, player)
    match change.verb:
        case "join":
            _check_room(options, len(turn.playing()) + 1, new=player == seats(state))
            _seat(turn, states[0], state, _spare_start(options, choices, player))
        case "leave":
            turn.drop_treasure(player)
            turn.update(player, out=True, asleep=False, gone=True)
            turn.announce(Left(player=player))
        case "give_up":
            turn.remove(player, "gave_up")
        case "skip":
            turn.update(player, asleep=True)
            turn.announce(Slept(player=player))
            turn.drop_treasure(player)  # bullets pass him by, so nobody could get it from him
        case "wake":
            turn.update(player, asleep=False)
            turn.announce(Woke(player=player))
            treasure.find(turn, player)
        case "skip_turn":
            turn.update(player, excused=True)
            turn.announce(Excused(player=player))
        case "handicap" | "no_handicap":
            turn.update(player, handicap=change.verb == "handicap")
            turn.announce(Handicap(player=player, given=change.verb == "handicap"))
        case "mark":
            turn.announce(Marked(player=player))
        case "hand_mine" | "hand_bullet" | "hand_treasure":
            hand_over(turn, cast(Gift, change.verb.removeprefix("hand_")), change.receiver)
    return _handed_on(turn, state), tuple(turn.events)


def _handed_on(turn: Turn, before: State) -> State:
    """The turn stays where it was, unless its owner is no longer to play it."""
    mover = before.turn or 0
    walker = turn.walkers[mover]
    if over := ending(turn):
        return over
    if not (walker.out or walker.asleep or walker.excused):
        return turn.state()
    turn.update(mover, excused=False)
    return handed_on(turn, mover)


def _check_room(options: Options, players: int, new: bool) -> None:
    later = "Нового игрока можно будет добавить в следующую партию."
    if players > MOST_PLAYERS:
        raise RefusalError("Игроков и так восемь, больше нельзя. Сначала кто-то должен выйти.")
    if options.separate_mazes:
        if new and options.drawn:
            raise RefusalError(f"В этой дуэли готовых лабиринтов только два. {later}")
        return
    players = options.teams_among(players)
    crowded = players * _CELLS_PER_PLAYER > options.width * options.height
    if new and (crowded or spare_cells(options, players) < 0):
        raise RefusalError(f"В этом лабиринте больше нет места. {later}")


def _spare_start(options: Options, choices: Choices, player: Player) -> Cell | None:
    if options.separate_mazes or not choices.drawings:
        return None
    mark = read_maze(choices.drawings[0], options.pit_links).starts.get(player + 1)
    return mark.cell if mark else None


def _seat(turn: Turn, deal: State, now: State, spare: Cell | None) -> None:
    """Whoever comes back keeps his ammunition, and in a maze of his own his place too.

    A teammate comes to a friend's cell.
    """
    options, player = turn.options, turn.actor
    again = player < len(turn.walkers)
    if friends := sorted(turn.friends(player), key=lambda each: not turn.at_large(each)):
        start = cell = turn.walkers[friends[0]].cell
    elif not options.separate_mazes:
        start = cell = fair_start(options, deal, now, None if again else spare)
    elif again:
        start, cell = turn.walker.start, turn.walker.cell
    else:
        board = like_board(options, deal, player)
        turn.mazes.append(board.maze)
        start = cell = board.starts[0]
    if not again:
        turn.walkers.append(
            Walker(start=start, cell=cell, mines=options.mines, bullets=options.bullets)
        )
    # He may be in somebody's line of fire, so bullets pass him by until he has moved.
    turn.update(player, start=start, cell=cell, shielded=True, out=False, asleep=False)
    turn.update(player, illness=None, skips=0, passes=0, excused=False, captive=None)
    turn.update(player, warned=False, gone=False)
    turn.announce(Seated(player=player, again=again))
    meeting.greet(turn, player)
    treasure.find(turn, player)
