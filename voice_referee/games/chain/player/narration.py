"""Tells what happened, and asks for a choice of end."""

from collections.abc import Sequence
from dataclasses import dataclass

from voice_referee.games.address import YOU, does, wins
from voice_referee.games.chain import events as ev
from voice_referee.games.chain.market import turns_each
from voice_referee.games.chain.options import Options, Side
from voice_referee.games.chain.player import company, refusals, wording
from voice_referee.games.chain.player.guide import CALIPHS
from voice_referee.games.chain.player.ledger import (
    ChainTable,
    Ledger,
    is_alone,
    ledger_of,
)
from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Digest, Question
from voice_referee.games.dominoes import TILES, half_name, tile_name
from voice_referee.russian import MOVES, capitalized, count, listing, ordinal, sentences


def narrate(table: ChainTable, since: int, brief: bool) -> str:
    ledger = ledger_of(table, since)
    parts = [CALIPHS] if since == 0 and table.options.story and not brief else []
    for index, step in enumerate(table.steps[since:], since):
        if index > since and _only_computers(table, ledger):
            ending = _Teller(table.options, ledger_of(table), brief).tell(
                table.steps[-1].events[-1]
            )
            return sentences(*parts, "Дальше компьютер играет сам.", ending)
        computer = step.player is not None and table.seats[step.player].level is not None
        named = computer or index > since or is_alone(table) or step.player in ledger.asleep
        teller = _Teller(table.options, ledger, brief or computer, named, is_alone(table))
        parts += [teller.hear(event) for event in step.events]
        parts.append(teller.way_left(step.events))
    return sentences(*parts)


def highlights(table: ChainTable, since: int) -> str:
    """Of one computer's draws: a chain that grew, and whatever concerns the whole table."""
    teller = _Teller(table.options, ledger_of(table, since), brief=True, named=True)
    parts = []
    for step in table.steps[since:]:
        for event in step.events:
            text = teller.hear(event)
            if table.options.has_market:
                parts.append("" if isinstance(event, ev.Obstacle | ev.GotRound) else text)
            elif isinstance(event, ev.Joined):
                length = ordinal(len(teller.ledger.chains[event.side]), "f", "accusative")
                parts.append(f"{teller.ledger.names[event.side]} кладёт {length} костяшку.")
            elif not isinstance(event, ev.Rejected | ev.FitsBoth | ev.Obstacle | ev.GotRound):
                parts.append(text)
    return sentences(*parts)


DIGEST: Digest[Options, ev.AnyEvent] = Digest(highlights, "Роботам ничего не подошло.")


def question(table: ChainTable) -> Question | None:
    if (choice := ledger_of(table).choice) is None:
        return None
    ends = listing(map(half_name, choice.tile), "или")
    return Question(f"{capitalized(ends)}: какой конец выбираете?", "number")


def _only_computers(table: ChainTable, ledger: Ledger) -> bool:
    return bool(ledger.chains) and all(
        table.seats[side % len(table.seats)].level for side in ledger.chains
    )


@dataclass
class _Teller:
    """Words for the events of one step."""

    options: Options
    ledger: Ledger
    brief: bool
    named: bool = False  # whether to say who draws
    alone: bool = False  # one person plays both sides
    blocked: bool = False
    tie_break: str = ""  # of the round, kept to follow its score

    def hear(self, event: ev.AnyEvent) -> str:
        chosen = self.ledger.choice is not None
        offer = self.ledger.market
        self.ledger.hear(event)
        if isinstance(event, CompanyEvent | ev.Handed):
            return company.tell(self.options, self.ledger, event)
        if not isinstance(event, ev.Joined | ev.Rejected | ev.FitsBoth):
            return self.tell(event)
        if self.options.has_market and (chosen or event.tile in offer):
            return self._taken(event, chosen)
        text = self._draw(event, chosen)
        if self.named and not chosen:
            return self._headed(event.side, text)
        return capitalized(text)

    def way_left(self, events: Sequence[ev.AnyEvent]) -> str:
        """After a tile has joined, unless the lap ended with it."""
        first = events[0]
        if self.brief or not isinstance(first, ev.Joined):
            return ""
        if any(isinstance(event, ev.RoundOver | ev.SecondLap | ev.Passed) for event in events):
            return ""
        return wording.to_finish(self.options, self.ledger.chains[first.side])

    def tell(self, event: ev.AnyEvent) -> str:
        match event:
            case ev.Dealt():
                return self._deal(event)
            case ev.SetAside() if not self.brief:
                return f"Чтобы ходов было поровну, откладываю {self._tiles(event.count)}."
            case ev.SecondLap():
                return f"Второй круг: перемешиваю {self._tiles(event.count)} из сброса."
            case ev.RoundOver():
                return self._round_over(event)
            case ev.Refused():
                return refusals.tell(self.ledger, event)
            case ev.Out():
                return self._out(event)
            case ev.Won():
                return f"{wins(self.ledger.names[event.side])}!"
            case ev.Tie():
                return "Ничья!"
        return self._of_the_market(event) or self._course(event)

    def _of_the_market(self, event: ev.AnyEvent) -> str:
        match event:
            case ev.Passed():
                name = self.ledger.names[event.side]
                return f"{does(name, 'пропускает ход')}: ничего не подходит, а мешок пуст."
            case ev.Blocked():
                self.blocked = True
            case ev.TieBroken(by="total"):
                return wording.tie_break(self.ledger, event)
            case ev.TieBroken():
                self.tie_break = sentences(self.tie_break, wording.tie_break(self.ledger, event))
            case ev.Shared():
                return f"{wins(*(self.ledger.names[side] for side in event.sides))}!"
        return ""

    def _taken(self, event: ev.Joined | ev.Rejected | ev.FitsBoth, chosen: bool) -> str:
        """From the market. Of a computer's move, only the tile is worth a listener's time."""
        tile, name = tile_name(event.tile), self.ledger.names[event.side]
        ends = wording.ends(self.options, self.ledger.chains[event.side])
        is_curt = self.named and self.brief and not self.alone
        if chosen:
            return "" if is_curt else f"Теперь {ends}."
        if is_curt:
            return f"{does(name, 'берёт')} {tile}."
        if isinstance(event, ev.FitsBoth):
            return f"{capitalized(tile)}, подходит с обеих сторон."
        if self.named and not self.alone:
            return f"{does(name, 'берёт')} {tile}, {ends}."
        return f"{capitalized(tile)} в цепочке." if self.brief else f"{capitalized(tile)}, {ends}."

    def _out(self, event: ev.Out) -> str:
        if self.alone:
            return "Вы сдаётесь. Игра окончена."
        return f"{does(self.ledger.names[event.side], 'сдаётся')}."

    def _headed(self, side: Side, text: str) -> str:
        name = self.ledger.names[side]
        return f"У вас {text}" if name == YOU else f"{name}: {text}"

    def _course(self, event: ev.AnyEvent) -> str:
        match event:
            # The deal tells once of an obstacle that everybody starts at.
            case ev.Obstacle() if len(self.ledger.chains[event.side]) > 1:
                return "Впереди препятствие."
            case ev.GotRound():
                return "Препятствие позади."
            case ev.Finished() if event.side < max(self.ledger.chains):
                return "Финиш! Осталось закончить круг."
            case ev.Finished():
                return "Финиш!"
        return ""

    def _draw(self, event: ev.Joined | ev.Rejected | ev.FitsBoth, chosen: bool) -> str:
        tile, chain = tile_name(event.tile), self.ledger.chains[event.side]
        tile = f"из мешка {tile}" if self.options.has_market else tile
        if isinstance(event, ev.Rejected):
            return f"{tile}, мимо."
        if isinstance(event, ev.FitsBoth):
            return f"{tile}, подходит с обеих сторон."
        ends = wording.ends(self.options, chain)
        if chosen:
            return f"теперь {ends}."
        return f"{tile}, подходит." if self.brief else f"{tile}, подходит. {capitalized(ends)}."

    def _deal(self, event: ev.Dealt) -> str:
        title = f"{capitalized(ordinal(event.round))} раунд." if self.options.rounds > 1 else ""
        # «Маша: пусто-два» would be her move, if the referee heard its own echo.
        firsts = (
            f"{does(self.ledger.names[side], 'получает')} {tile_name(chain[0])}"
            + (f", {wording.ends(self.options, chain)}." if self.options.race else ".")
            for side, chain in self.ledger.chains.items()
        )
        obstacle = "У всех впереди препятствие." if 1 in self.options.obstacles else ""
        if not self.options.has_market:
            return sentences(title, "Раздаю по костяшке.", *firsts, obstacle)
        turns = count(turns_each(self.options, len(self.ledger.chains)), MOVES)
        is_news = event.round == 1 and not self.options.race
        return sentences(title, *firsts, obstacle, f"У каждого {turns}." if is_news else "")

    def _round_over(self, event: ev.RoundOver) -> str:
        scores = {side: score for side, score in enumerate(event.scores) if score is not None}
        finished = self.options.race and self.options.finish in scores.values()
        parts = [
            "Время вышло." if event.cut_short else "" if finished else self._why_it_ended(),
            wording.scores(self.options, self.ledger, scores),
            self.tie_break,
        ]
        if self.options.rounds > 1:
            winner = None if event.winner is None else self.ledger.names[event.winner]
            parts.append(f"{does(winner, 'выигрывает раунд')}." if winner else "В раунде ничья.")
        return sentences(*parts, wording.match_score(self.options, self.ledger))

    def _why_it_ended(self) -> str:
        if self.blocked:
            return "Рыба: больше ничего не подходит."
        return "Ходы кончились." if self.options.has_market else "Базар пуст."

    @staticmethod
    def _tiles(number: int) -> str:
        return count(number, TILES._replace(one="костяшку"), "accusative")
