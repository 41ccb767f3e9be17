"""One step of the game: the action, and whatever follows until somebody has to act again."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from voice_referee.games.chain import events as ev
from voice_referee.games.chain.chains import Chain, extended, open_ends, score
from voice_referee.games.chain.options import Options, Side
from voice_referee.games.chain.referee.state import State
from voice_referee.games.dominoes import Tile, shuffled


class Play(ABC):
    """What both presets share. Replaces `state` as things happen, and gathers `events`."""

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
        self._open_round()
        if 1 in self.options.obstacles:
            self.events += [ev.Obstacle(side=side) for side in playing]

    @abstractmethod
    def draw(self, side: Side) -> None: ...

    @abstractmethod
    def take(self, side: Side, tile: Tile) -> None: ...

    @abstractmethod
    def pick(self, side: Side, place: str) -> None: ...

    @abstractmethod
    def has_tiles_for(self, side: Side) -> bool:
        """Whether a latecomer can be given a chain."""

    @abstractmethod
    def _open_round(self) -> None:
        """Once every side has its first tile."""

    @abstractmethod
    def _put_back(self, tile: Tile) -> None:
        """A tile that joins no chain."""

    @abstractmethod
    def _note_new_company(self) -> None:
        """Somebody has come or gone."""

    @abstractmethod
    def _pass_turn(self, side: Side) -> None: ...

    @abstractmethod
    def _end_round(self, last: bool = False) -> None: ...

    def _lay(self, side: Side, tile: Tile) -> None:
        """A tile that fits. If it fits both ends, it waits for the choice."""
        match [end for end in open_ends(self.options, self.state.chains[side]) if end in tile]:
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
            self._put_back(self.state.held)
            self._set(held=None)
        playing = tuple(other for other in self.state.playing if other != side)
        self._set(playing=playing if self.state.seats > 1 else ())
        self.events.append(news)
        if not self.state.playing:
            self._set(turn=None)
        elif len(playing) == 1:
            self._end_game(playing[0])
        else:
            self._note_new_company()
            if own_turn:
                self._pass_turn(side)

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
        self._note_new_company()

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

    def _has_a_finisher(self) -> bool:
        return any(len(self.state.chains[it]) == self.options.finish for it in self.state.playing)

    def _order(self) -> tuple[Tile, ...]:
        """Of the whole set, so that a choice made anew after undo does not reorder the rejects."""
        return shuffled(f"{self.state.seed} {self.state.round} {self.state.lap}")

    def call_off(self) -> None:
        """The round in hand is the last. A tile that waits for its end joins no chain."""
        held = (self.state.held,) if self.state.held else ()
        self._set(held=None, aside=self.state.aside + held)
        self._end_round(last=True)

    def _scores(self) -> dict[Side, int]:
        state = self.state
        return {
            side: score(self.options, state.chains[side], side in state.handicapped)
            for side in state.playing
        }

    def _by_side(self, scores: Mapping[Side, int]) -> tuple[int | None, ...]:
        return tuple(map(scores.get, range(len(self.state.wins))))

    def _close_round(self, scores: Mapping[Side, int], winner: Side | None, last: bool) -> None:
        self._set(wins=tuple(won + (side == winner) for side, won in enumerate(self.state.wins)))
        self.events.append(
            ev.RoundOver(scores=self._by_side(scores), winner=winner, cut_short=last)
        )

    def _end_game(self, winner: Side | None) -> None:
        self._set(turn=None, winner=winner)
        self.events.append(ev.Tie() if winner is None else ev.Won(side=winner))

    def _set(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)


def leaders(scores: Mapping[Side, int]) -> list[Side]:
    return [side for side, each in scores.items() if each == max(scores.values())]
