"""Everything that the referee announces. `player` is whom an event concerns, not who acted.

A step is an action, then the end of the turn; or a change at the table. The opening step has only
`met` for each team that starts together, a first `growl`, and the changes that the seats asked for.

Actions (`?` is optional, `*` is repeated, `|` separates outcomes):

    move D    moved ARRIVAL | blocked | gate | EXIT
    blast D   blasted ARRIVAL | blasted gate | blasted EXIT | blast_failed | no_ammo
    shoot D   missed | hit (dropped sent_home treasure?)? | hit dropped? out | stunned | no_ammo
    swim      swam DISPLACEMENT? treasure? | blocked | refused
    dive      pit DISPLACEMENT? treasure? | blocked | refused
    swap      swapped | refused
    sense     sensed noise* | refused
    pass      passed
    give_up   dropped? out

    ARRIVAL       pit? DISPLACEMENT? FEATURE? treasure? landmark? met? won? drifted*
    FEATURE       arsenal | river | hospital cured? | den (infected | map_piece)? | lair
    EXIT          carried_out (fake treasure? | won)
    DISPLACEMENT  displaced treasure?       (both concern the displaced player)

A feature is announced on every arrival by a step or blast, so silence means a plain cell.
Wherever else a player comes to be, `treasure` and `met` may follow too.

The turn is kept, and nothing follows, after `no_ammo`, `refused`, a step's `gate` and `blocked`
(but a blocked step ends the turn with wall_ends_turn). Unless the game is won, a turn ends with:

    (countdown | dropped? out)?             the actor, if infected before this turn
    (warmer | colder)? lured? CATCH? freed*
    (stranded (dropped? out)?)*             anybody, in turn order
    won | nobody_won | again | HANDING_ON   the game ends, or the turn stays or goes round
    growl?                                  whoever is to move

    HANDING_ON    (skipped | CATCH | torch)* (freed | nobody_won)?
    CATCH         caught dropped? treasure? carried_off torch?

Changes at the table, each followed by HANDING_ON if it hands the turn on:

    join       seated treasure?             leave      dropped? left nobody_won?
    skip       slept dropped?               wake       woke treasure?
    skip_turn  excused                      handicap, no_handicap   handicap
    mark       marked                       hand_THING   handed
"""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Event, Player
from voice_referee.games.labyrinth.geometry import Direction

DenKind = Literal["skip", "map", "sick"]
Gift = Literal["mine", "bullet", "treasure"]
Source = Literal["minotaur", "gate", "water"]
OutReason = Literal["shot", "infection", "stranded", "gave_up"]


class PlayerEvent(Event):
    player: Player


class Moved(PlayerEvent):
    """He stepped into the next cell: no wall stands there."""

    kind: Literal["moved"] = "moved"
    direction: Direction


class Blocked(PlayerEvent):
    """He stays where he was, and the cause is secret.

    A step met an inner or outer wall, a player, or a pit with a player at its far end (a player
    standing on the near pit blocks it too). A swim met the river's end or a player. A dive met a
    player.
    """

    kind: Literal["blocked"] = "blocked"
    action: Literal["move", "swim", "dive"] = "move"
    direction: Direction | None = None  # of a step


class Blasted(PlayerEvent):
    """A mine is spent and that side is open for good. Whether a wall stood there is not told."""

    kind: Literal["blasted"] = "blasted"
    direction: Direction
    entered: bool = True  # he stepped into the next cell; False when that side is now a gate


class BlastFailed(PlayerEvent):
    """A mine and the turn are spent, and he stays. The cause is secret.

    Either a solid outer wall stands, or a player was in the way and any wall there is now gone.
    """

    kind: Literal["blast_failed"] = "blast_failed"
    direction: Direction


class NoAmmo(PlayerEvent):
    """He has nothing to blast or shoot with, as always in a game without pistols."""

    kind: Literal["no_ammo"] = "no_ammo"
    weapon: Literal["mine", "bullet"]


class Refused(PlayerEvent):
    """He is not in the river or on a pit, has no two treasures to swap, or may not listen."""

    kind: Literal["refused"] = "refused"
    action: Literal["swim", "dive", "swap", "sense"]


class Pit(PlayerEvent):
    """He fell into a pit and now stands on the linked one."""

    kind: Literal["pit"] = "pit"
    dived: bool = False  # into the pit he stood on, without a step


class Arsenal(PlayerEvent):
    """He is in an arsenal and gained this much, perhaps nothing."""

    kind: Literal["arsenal"] = "arsenal"
    mines: int
    bullets: int


class Treasure(PlayerEvent):
    """A treasure, real or false, is in his cell. With goal=find, `won` follows.

    With empty hands he takes the one that has lain there longest.
    """

    kind: Literal["treasure"] = "treasure"
    taken: bool = True
    lying: int = 0  # how many stay on the floor


class Swapped(PlayerEvent):
    """He put his treasure down and took the one that had lain there longest. It costs the turn."""

    kind: Literal["swapped"] = "swapped"


class Gate(PlayerEvent):
    """That side of his cell is a gate in the outer wall. He stays inside."""

    kind: Literal["gate"] = "gate"
    direction: Direction


class CarriedOut(PlayerEvent):
    """That side of his cell is a gate, and he took his treasure out through it."""

    kind: Literal["carried_out"] = "carried_out"
    direction: Direction


class Fake(PlayerEvent):
    """His treasure was false and is gone. He is back in the cell inside the gate."""

    kind: Literal["fake"] = "fake"


class Missed(PlayerEvent):
    """A bullet is spent: nobody who can be hit stood within range before the first wall."""

    kind: Literal["missed"] = "missed"
    direction: Direction


class Hit(PlayerEvent):
    """A bullet is spent: `victim` stands that way, within range, with no wall between.

    With hit=skip he loses `skip_turns` more turns, and bullets pass him by until the end of the
    next turn that he plays.
    """

    kind: Literal["hit"] = "hit"
    direction: Direction
    victim: Player


class Dropped(PlayerEvent):
    """His treasure now lies in the cell where he stood."""

    kind: Literal["dropped"] = "dropped"


class SentHome(PlayerEvent):
    """He was moved off the treasure that he dropped. No feature acts on him there.

    It is his start, unless a player or a treasure is there. Then it is the nearest cell to the
    start, walls aside, that is empty and, if any such is left, plain.
    """

    kind: Literal["sent_home"] = "sent_home"
    at_start: bool


class Displaced(PlayerEvent):
    """`by` arrived where this idle player stood, and sent him to the cell that `by` just left.

    The feature of that cell does not act on him.
    """

    kind: Literal["displaced"] = "displaced"
    by: Player


class River(PlayerEvent):
    """He stepped or blasted into a river cell, from the bank or from another river cell."""

    kind: Literal["river"] = "river"


class Swam(PlayerEvent):
    """He swam one cell downstream, under any wall, in a direction that is not told. No drift."""

    kind: Literal["swam"] = "swam"


class Drifted(PlayerEvent):
    """The current carried him one cell downstream, under any wall.

    `river` is followed by `river_drift` of these, or fewer at the river's end or before a player.
    """

    kind: Literal["drifted"] = "drifted"


class Den(PlayerEvent):
    """He is in a den. Each den acts on his first visit only.

    A skip den then costs `skip_turns` turns, a map den gives `map_piece`, and a sick den gives
    `infected` unless he is already ill or has been cured.
    """

    kind: Literal["den"] = "den"
    den: DenKind
    first_visit: bool = True


class MapPiece(PlayerEvent):
    """Where the real treasure is now, lying or carried, from the den. Negative is left or up."""

    kind: Literal["map_piece"] = "map_piece"
    right: int
    down: int


class Infected(PlayerEvent):
    """He must reach a hospital in this many further turns. Skipped turns do not count."""

    kind: Literal["infected"] = "infected"
    turns: int


class Countdown(PlayerEvent):
    """He is still ill and has this many turns left, at least one."""

    kind: Literal["countdown"] = "countdown"
    turns: int


class Hospital(PlayerEvent):
    """He is in a hospital, ill or not."""

    kind: Literal["hospital"] = "hospital"


class Cured(PlayerEvent):
    """He is well, and immune from now on."""

    kind: Literal["cured"] = "cured"


class Passed(PlayerEvent):
    """From `IDLE_PASSES` in a row he is idle, until he spends a turn on something else."""

    kind: Literal["passed"] = "passed"
    in_a_row: int = 1


class Skipped(PlayerEvent):
    """His turn came and was lost to a bullet or a den."""

    kind: Literal["skipped"] = "skipped"


class Excused(PlayerEvent):
    """He will miss one turn, this or his next, because the players asked for that."""

    kind: Literal["excused"] = "excused"


class Again(PlayerEvent):
    """He has a handicap, and goes again."""

    kind: Literal["again"] = "again"


class Stranded(PlayerEvent):
    """He has no mines, and no open way to the goal or to an arsenal that would give him one.

    Other players are not counted as obstacles, and a false treasure counts as a real one. The goal
    of a carrier is a gate; of anybody else, a treasure (even a carried one) and then a gate.
    Whoever the current has cut off from every treasure, beyond the help of mines, is out.
    """

    kind: Literal["stranded"] = "stranded"
    spare_mine: bool = True  # he now has one mine; otherwise `out` follows


class Out(PlayerEvent):
    """He has left the game, and his cell is free."""

    kind: Literal["out"] = "out"
    reason: OutReason


class Met(PlayerEvent):
    """He is in one cell with these teammates."""

    kind: Literal["met"] = "met"
    friends: tuple[Player, ...]


class Handed(PlayerEvent):
    kind: Literal["handed"] = "handed"
    thing: Gift
    receiver: Player


class Marked(PlayerEvent):
    """His team's mark is now on his cell."""

    kind: Literal["marked"] = "marked"


class Landmark(PlayerEvent):
    """What his team knows this plain cell by. No other cell or team has the same number."""

    kind: Literal["landmark"] = "landmark"
    number: int | None  # None for his own start
    again: bool = False


class Warmer(PlayerEvent):
    """The walk to the nearest treasure, or with one in hand to a gate, has become shorter."""

    kind: Literal["warmer"] = "warmer"


class Colder(PlayerEvent):
    kind: Literal["colder"] = "colder"


class Sensed(PlayerEvent):
    """He spent his turn listening."""

    kind: Literal["sensed"] = "sensed"


class Noise(PlayerEvent):
    """The shortest way there along passages begins on that side, which is therefore open."""

    kind: Literal["noise"] = "noise"
    source: Source
    direction: Direction | None  # None if it is in his own cell
    steps: int


class Growl(PlayerEvent):
    """The Minotaur is awake and within earshot. The side and the steps are as for `Noise`."""

    kind: Literal["growl"] = "growl"
    direction: Direction | None
    steps: int


class Lured(Event):
    """The Minotaur makes for the place of this turn's blast, whoever is nearer."""

    kind: Literal["lured"] = "lured"


class Stunned(PlayerEvent):
    """A bullet is spent, and the Minotaur sleeps. He was that way, or in the player's cell."""

    kind: Literal["stunned"] = "stunned"
    direction: Direction


class Caught(PlayerEvent):
    """The Minotaur has him, and will sleep in this cell for a while."""

    kind: Literal["caught"] = "caught"


class CarriedOff(PlayerEvent):
    """He is in the lair, and has no turns until he is freed."""

    kind: Literal["carried_off"] = "carried_off"


class Lair(PlayerEvent):
    """He has walked into the Minotaur's lair. Nobody is caught there."""

    kind: Literal["lair"] = "lair"


class Freed(PlayerEvent):
    kind: Literal["freed"] = "freed"
    by: Player | None = None  # None if he has sat out his rounds


class Torch(Event):
    """One has gone out. After the last, `nobody_won` follows."""

    kind: Literal["torch"] = "torch"
    left: int
    snuffed: bool = False  # by a catch


class TimeUp(Event):
    """The players have no more time, and the game is judged as it stands."""

    kind: Literal["time_up"] = "time_up"


class Won(PlayerEvent):
    """The game is over: he has the treasure, has no rival left, or led when time was up."""

    kind: Literal["won"] = "won"
    by: Literal["treasure", "last", "time"] = "treasure"
    turns: int  # his score: the turns he played or skipped
    allies: tuple[Player, ...] = ()  # who win with him: his team, and any who led alike


class NobodyWon(Event):
    """The game is over, for everyone has left, or the torches or the time have run out."""

    kind: Literal["nobody_won"] = "nobody_won"


AnyEvent = (
    Moved | Blocked | Blasted | BlastFailed | NoAmmo | Refused | Passed | Pit | Arsenal
    | Treasure | Swapped | Gate | CarriedOut | Fake | Missed | Hit | Dropped | SentHome | Displaced
    | River | Swam | Drifted | Den | MapPiece | Infected | Countdown | Hospital | Cured
    | Skipped | Stranded | Out | Won | NobodyWon | Excused | Again | CompanyEvent
    | Met | Handed | Marked | Landmark | Warmer | Colder | Sensed | Noise | Growl | Lured | Stunned
    | Caught | CarriedOff | Lair | Freed | Torch | TimeUp
)  # fmt: skip

EVENTS: TypeAdapter[tuple[AnyEvent, ...]] = TypeAdapter(
    tuple[Annotated[AnyEvent, Field(discriminator="kind")], ...]
)
