"""One step of the game: the action, and whatever follows until somebody has to act again."""

from collections.abc import Mapping

from voice_referee.games.chain import events as ev
from voice_referee.games.chain.chains import Chain, extended, open_ends, worth
from voice_referee.games.chain.options import Options, Side
from voice_referee.games.chain.referee.state import State
from voice_referee.games.dominoes import Tile, shuffled


class Play:
    """Replaces `state` as things happen, and gathers `events`."""

    def __init__(self, options: Options, state: State) -> None:
        self.options = options
        self.state = state
        self.events: list[ev.AnyEvent] = []

    def deal(self) -> None:
        self._set(round=self.state.round + 1, lap=1, rejects=(), aside=())
        order, playing = self._order(), self.state.playing
        first = dict(zip(playing, order, strict=False))
        sides = range(len(self.state.wins))
        self._set(chains=tuple((first[side],) if side in first else () for side in sides))
        self._set(pool=order[len(playing) :], turn=playing[0])
        self.events.append(ev.Dealt(round=self.state.round, tiles=tuple(map(first.get, sides))))
        self._even_out(0)
        if 1 in self.options.obstacles:
            self.events += [ev.Obstacle(side=side) for side in playing]

    def draw(self, side: Side) -> None:
        if side in self.state.handicapped:
            self._favour(side)
        tile = self.state.pool[0]
        self._set(pool=self.state.pool[1:])
        match [end for end in open_ends(self.options, self.state.chains[side]) if end in tile]:
            case []:
                self._set(rejects=(*self.state.rejects, tile))
                self.events.append(ev.Rejected(side=side, tile=tile))
                self._pass_turn(side)
            case [end]:
                self.join(side, tile, end)
            case _:
                self._set(held=tile)
                self.events.append(ev.FitsBoth(side=side, tile=tile))

    def join(self, side: Side, tile: Tile, end: int) -> None:
        chains = list(self.state.chains)
        chains[side] = extended(chains[side], tile, end)
        self._set(chains=tuple(chains), held=None)
        self.events.append(ev.Joined(side=side, tile=tile, end=end))
        length = len(chains[side])
        if length - 1 in self.options.obstacles:
            self.events.append(ev.GotRound(side=side))
        if length in self.options.obstacles:
            self.events.append(ev.Obstacle(side=side))
        if length == self.options.finish:
            self.events.append(ev.Finished(side=side))
        self._pass_turn(side)

    def give_up(self, side: Side) -> None:
        self.withdraw(side, ev.Out(side=side))

    def withdraw(self, side: Side, news: ev.AnyEvent) -> None:
        """On anyone's turn."""
        own_turn = side == self.state.turn
        if self.state.held and own_turn:
            self._set(rejects=(*self.state.rejects, self.state.held), held=None)
        playing = tuple(other for other in self.state.playing if other != side)
        self._set(playing=playing if self.state.seats > 1 else ())
        self.events.append(news)
        if not self.state.playing:
            self._set(turn=None)
        elif len(playing) == 1:
            self._end_game(playing[0])
        else:
            self._even_out(self._draws_owed(playing))
            if own_turn:
                self._pass_turn(side)

    def has_tiles_for(self, side: Side) -> bool:
        """For a latecomer's chain and this circle of turns, even if no rejected tile fits."""
        owed = self._draws_owed((*self.state.playing, side))
        return len(self.state.pool) >= owed + self._shortest()

    def admit(self, side: Side) -> None:
        state, chain = self.state, self._spare_chain(self._shortest())
        wins = min(state.wins[other] for other in state.playing)
        laid = {*chain, *(tile[::-1] for tile in chain)}
        old_chain = state.chains[side] if side < len(state.chains) else ()
        self._set(
            playing=tuple(sorted((*state.playing, side))),
            chains=(*state.chains[:side], chain, *state.chains[side + 1 :]),
            wins=(*state.wins[:side], wins, *state.wins[side + 1 :]),
            rejects=tuple(tile for tile in state.rejects if tile not in laid),
            pool=tuple(tile for tile in state.pool if tile not in laid),
            aside=state.aside + old_chain,
        )
        self.events.append(ev.Handed(side=side, chain=chain, wins=wins))
        self._even_out(self._draws_owed(self.state.playing))

    def _shortest(self) -> int:
        return min(len(self.state.chains[side]) for side in self.state.playing)

    def _spare_chain(self, length: int) -> Chain:
        """Shorter only if no tile is left that fits."""
        first, *spare = *self.state.rejects, *self.state.pool
        chain: Chain = (first,)
        while len(chain) < length:
            ends = open_ends(self.options, chain)
            fitting = [(tile, end) for tile in spare for end in ends if end in tile]
            if not fitting:
                break
            chain = extended(chain, *fitting[0])
            spare.remove(fitting[0][0])
        return chain

    def _draws_owed(self, playing: tuple[Side, ...]) -> int:
        """In this circle of turns."""
        first_to_draw = (self.state.turn or 0) + bool(self.state.held)
        return sum(side >= first_to_draw for side in playing)

    def _favour(self, side: Side) -> None:
        """If the top tile does not fit, it changes places with the next."""
        top, *rest = self.state.pool
        if not any(end in top for end in open_ends(self.options, self.state.chains[side])):
            self._set(pool=(*rest[:1], top, *rest[1:]))

    def _pass_turn(self, side: Side) -> None:
        playing = self.state.playing
        later = [other for other in playing if other > side]
        if later:
            self._set(turn=later[0])
            return
        # Only now has everybody had the same number of draws.
        finished = any(len(self.state.chains[other]) == self.options.finish for other in playing)
        if not finished and (self.state.pool or self._second_lap()):
            self._set(turn=playing[0])
        else:
            self._end_round()

    def _second_lap(self) -> bool:
        """Starts one, if the options and the number of rejects allow it."""
        rejects = self.state.rejects
        if self.state.lap == self.options.laps or len(rejects) < len(self.state.playing):
            return False
        self._set(lap=2, rejects=())
        self._set(pool=tuple(tile for tile in self._order() if tile in rejects))
        self.events.append(ev.SecondLap(count=len(rejects)))
        self._even_out(0)
        return True

    def _order(self) -> tuple[Tile, ...]:
        """Of the whole set, so that a choice made anew after undo does not reorder the rejects."""
        return shuffled(f"{self.state.seed} {self.state.round} {self.state.lap}")

    def _even_out(self, draws_owed: int) -> None:
        """Leaves in the pool the draws owed in this circle of turns, and whole circles."""
        pool = self.state.pool
        if extra := (len(pool) - draws_owed) % len(self.state.playing):
            self._set(pool=pool[:-extra], aside=self.state.aside + pool[-extra:])
            self.events.append(ev.SetAside(count=extra))

    def call_off(self) -> None:
        """The round in hand is the last. A tile that waits for its end joins no chain."""
        held = (self.state.held,) if self.state.held else ()
        self._set(held=None, aside=self.state.aside + held)
        self._end_round(last=True)

    def _end_round(self, last: bool = False) -> None:
        state, sides = self.state, range(len(self.state.wins))
        scores = {side: worth(self.options, state.chains[side]) for side in state.playing}
        winner = _sole_leader(scores)
        self._set(wins=tuple(state.wins[side] + (side == winner) for side in sides))
        self.events.append(
            ev.RoundOver(scores=tuple(map(scores.get, sides)), winner=winner, cut_short=last)
        )
        if state.round < self.options.rounds and not last:
            self.deal()
        else:
            self._end_game(_sole_leader({side: self.state.wins[side] for side in state.playing}))

    def _end_game(self, winner: Side | None) -> None:
        self._set(turn=None, winner=winner)
        self.events.append(ev.Tie() if winner is None else ev.Won(side=winner))

    def _set(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)


def _sole_leader(scores: Mapping[Side, int]) -> Side | None:
    leaders = [side for side, score in scores.items() if score == max(scores.values())]
    return leaders[0] if len(leaders) == 1 else None
