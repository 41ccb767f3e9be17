"""One step of the battle: the action, and whatever follows until somebody has to act again."""

from collections.abc import Iterable

from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import (
    BLACK,
    SIDES,
    WHITE,
    Options,
    Place,
    Side,
    enemy,
    opener,
)
from voice_referee.games.knights.referee.state import State

Pair = tuple[Place, Place]  # white's and black's


class Battle:
    """Replaces `state` as things happen, and gathers `events`."""

    def __init__(self, options: Options, state: State, side: Side) -> None:
        self.options = options
        self.state = state
        self.side = side  # who acts
        self.events: list[ev.AnyEvent] = []

    def fight_next(self, most: int | None) -> None:
        white, black = self.state.armies
        self._fight(zip(white.line[:most], black.line[:most], strict=False))

    def fight_named(self, pair: Pair) -> None:
        for side in (self.side, enemy(self.side)):
            if reason := self._absence(side, pair[side]):
                self.events.append(ev.Refused(reason=reason, knight=(side, pair[side])))
                return
        self._fight([pair])

    def fight_on(self) -> None:
        number = self.state.round + 1
        self._set(round=number, armies=tuple(army.mustered() for army in self.state.armies))
        self._give_turn(opener(number))
        self.events.append(ev.Mustered(round=number))

    def ask_for_peace(self) -> None:
        if self.side == WHITE and self.state.seats > 1:
            self._give_turn(BLACK)
            self.events.append(ev.PeaceOffered())
        else:
            self.events.append(ev.Peace())
            self._judge()

    def call_off(self) -> None:
        """Whoever has not fallen counts, whether he has fought in this round or not."""
        self._set(armies=tuple(army.resting() for army in self.state.armies))
        white, black = (len(army.reserve) for army in self.state.armies)
        self.events.append(ev.RoundOver(survivors=(white, black), cut_short=True))
        self._judge()

    def give_up(self) -> None:
        self.withdraw(ev.Out(side=self.side))

    def withdraw(self, news: ev.AnyEvent) -> None:
        self._set(turn=None, resigned=self.side)
        self.events.append(news)
        if self.state.seats > 1:
            self._end(enemy(self.side))

    def _absence(self, side: Side, place: Place) -> ev.Reason | None:
        army = self.state.armies[side]
        if place in army.line:
            return None
        if place in army.reserve:
            return "in_reserve"
        return "fallen" if 1 <= place <= len(army.tiles) else "no_such_knight"

    def _fight(self, pairs: Iterable[Pair]) -> None:
        duels = tuple(self._duel(pair) for pair in pairs)
        self.events.append(duels[0] if len(duels) == 1 else ev.Melee(duels=duels))
        if all(army.line for army in self.state.armies):
            self._give_turn(enemy(self.side))
        else:
            self._end_round()

    def _duel(self, pair: Pair) -> ev.Duel:
        white, black = (
            ev.Fighter(place=place, tile=army.tiles[place - 1], strength=army.strength(place))
            for army, place in zip(self.state.armies, pair, strict=True)
        )
        duel = ev.Duel(fighters=(white, black))
        armies = (
            self.state.armies[side].after_duel(pair[side], duel.winner == side, self.options.wounds)
            for side in SIDES
        )
        self._set(armies=tuple(armies))
        return duel

    def _end_round(self) -> None:
        for side, army in enumerate(self.state.armies):
            if army.line:
                self.events.append(ev.Unpaired(side=side, places=army.line))
        self._set(armies=tuple(army.resting() for army in self.state.armies))
        white, black = (len(army.reserve) for army in self.state.armies)
        self.events.append(ev.RoundOver(survivors=(white, black)))
        if white and black and self.state.round < self.options.rounds:
            self._give_turn(WHITE)
        else:
            self._judge()

    def _judge(self) -> None:
        white, black = (len(army.reserve) for army in self.state.armies)
        if white == black > 0:
            white, black = (sum(map(army.strength, army.reserve)) for army in self.state.armies)
            self.events.append(ev.PipsCounted(pips=(white, black)))
        self._end(None if white == black else WHITE if white > black else BLACK)

    def _end(self, winner: Side | None) -> None:
        self._set(turn=None, winner=winner)
        self.events.append(ev.Tie() if winner is None else ev.Won(side=winner))

    def _give_turn(self, side: Side) -> None:
        """One person alone always speaks as white, so «свой» and «чужой» never change places."""
        self._set(turn=side if self.state.seats > 1 else WHITE)

    def _set(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)
