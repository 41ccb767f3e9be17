"""One step of a siege: the action, and whatever follows until somebody has to act again."""

from voice_referee.games.contract import Player
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import BLACK, GATES, WHITE, Gate, Options, Side, enemy
from voice_referee.games.knights.referee.siege.state import SiegeState
from voice_referee.games.knights.siege.castle import CALLED_UP, MOST_GUARDS
from voice_referee.games.knights.siege.formations import breaks_through
from voice_referee.games.knights.siege.orders import Post, Storm

Outcome = tuple[SiegeState, tuple[ev.AnyEvent, ...]]


class SiegeStep:
    """Replaces `state` as things happen, and gathers what is announced."""

    def __init__(self, options: Options, state: SiegeState) -> None:
        self.options = options
        self.state = state
        self._events: list[ev.AnyEvent] = []

    @property
    def outcome(self) -> Outcome:
        return self.state, tuple(self._events)

    def announce(self, event: ev.AnyEvent) -> None:
        self._events.append(event)
        self.set(castle=self.state.castle.after(event))

    def post(self, order: Post) -> None:
        called, rest = self.state.barracks[:CALLED_UP], self.state.barracks[CALLED_UP:]
        picks = {"strongest": max(called, key=sum), "weakest": min(called, key=sum)}
        guards = (*self.state.guards[order.gate], picks.get(order.pick, called[0]))[-MOST_GUARDS:]
        self.set(guards=self.state.guards | {order.gate: guards}, barracks=rest)
        self.announce(ev.Posted(gate=order.gate, pick=order.pick))
        self._end_turn()

    def scout(self, gate: Gate, guard: int) -> None:
        self.announce(ev.Scouted(gate=gate, tile=self.state.guards[gate][guard]))

    def storm(self, order: Storm) -> None:
        guards, edge = self.state.guards[order.gate], self.state.castle.edge(self.options)
        falls = breaks_through(order.formation, [sum(tile) for tile in guards], edge)
        result = ev.Breached if falls else ev.Repulsed
        self.announce(result(gate=order.gate, formation=order.formation, guards=guards))
        self.set(guards={gate: self.state.guards[gate] for gate in self.state.castle.gates})
        if all(self.state.castle.needs(self.options)):
            self._end_turn()
        else:
            self._end(BLACK if falls else WHITE)

    def call_off(self) -> None:
        """The side that has done the greater share of its task wins."""
        castle = self.state.castle
        lead = castle.taken * self.options.repulses_needed - castle.repulsed * len(GATES)
        self.announce(ev.SiegeCutShort())
        self._end(None if lead == 0 else BLACK if lead > 0 else WHITE)

    def withdraw(self, player: Player, news: ev.AnyEvent) -> None:
        """His teammates play on."""
        self.announce(news)
        self.set(
            queue=tuple(it for it in self.state.queue if it != player),
            asleep=tuple(it for it in self.state.asleep if it != player),
        )
        if self._team(side := self.options.side_of(player)):
            self.give_turn()
        else:
            self._end(enemy(side))

    def give_turn(self) -> None:
        """A sleeper has it only if his whole team sleeps, and then the computer plays for him."""
        team = self._team(self.state.castle.mover)
        self.set(turn=next((it for it in team if it not in self.state.asleep), team[0]))

    def set(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)

    def _team(self, side: Side | None) -> list[Player]:
        return [it for it in self.state.queue if self.options.side_of(it) == side]

    def _end_turn(self) -> None:
        self.set(queue=tuple(sorted(self.state.queue, key=lambda it: it == self.state.turn)))
        self.give_turn()

    def _end(self, winner: Side | None) -> None:
        self.set(turn=None, winner=winner, winners=tuple(sorted(self._team(winner))))
        self.announce(ev.Tie() if winner is None else ev.Won(side=winner))
