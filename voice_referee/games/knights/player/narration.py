"""Tells what happened, and asks whether to fight on."""

from dataclasses import dataclass

from voice_referee.games.address import YOU, does, spoken_names, wins
from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Question
from voice_referee.games.dominoes import PIPS, tile_name
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import SIDES, Side
from voice_referee.games.knights.player import company, wording
from voice_referee.games.knights.player.ledger import KnightsTable, Ledger, ledger_of
from voice_referee.games.knights.player.wording import ARMY, DUELS, KNIGHTS, OF_ARMY, ONE
from voice_referee.russian import Noun, capitalized, cardinal, count, ordinal, sentences

_WINS = Noun("победа", "победы", "побед", "f")
_TIES = Noun("ничья", "ничьи", "ничьих", "f")
_REFUSALS: dict[ev.Reason, str] = {
    "answer_first": "Сначала нужен ответ.",
    "not_between_rounds": "Раунд ещё не окончен.",
    "no_such_knight": "Рыцаря с таким номером нет.",
    "fallen": "{knight} выбыл раньше.",
    "in_reserve": "{knight} отдыхает в резерве.",
    "siege_only": "Такие приказы бывают только в осаде, а у нас поединки.",
}


def narrate(table: KnightsTable, since: int, brief: bool) -> str:
    teller = _Teller(table, ledger_of(table, since), brief)
    parts = []
    for index, step in enumerate(table.steps[since:], since):
        text = sentences(*map(teller.hear, step.events))
        seat = None if step.player is None else table.seats[step.player]
        if seat and (seat.level or index > since) and ev.duels_in(step.events[0]):
            text = f"{spoken_names(table.seats)[step.player or 0]}: {text[0].lower()}{text[1:]}"
        parts.append(text)
    return sentences(*parts)


def question(table: KnightsTable) -> Question | None:
    return Question("Нужен ли ещё один раунд?", "yes_no") if ledger_of(table).asking else None


def refusal(event: ev.Refused) -> str:
    knight = wording.knight(*event.knight) if event.knight else ""
    return capitalized(_REFUSALS[event.reason].format(knight=knight))


@dataclass
class _Teller:
    table: KnightsTable
    ledger: Ledger
    brief: bool

    def hear(self, event: ev.AnyEvent) -> str:
        declined = self.ledger.peace_offered and isinstance(event, ev.Mustered)
        self.ledger.hear(event)
        return sentences("Чёрные не согласны." if declined else "", self._tell(event))

    def _tell(self, event: ev.AnyEvent) -> str:
        if isinstance(event, CompanyEvent):
            return company.tell(self.table, event)
        match event:
            case ev.Mustered():
                return self._muster(event)
            case ev.Duel():
                return self._duel(event)
            case ev.Melee():
                return self._melee(event)
            case ev.Unpaired():
                return "" if self.brief else self._unpaired(event)
            case ev.RoundOver():
                ended = "Время вышло" if event.cut_short else "Раунд окончен"
                return f"{ended}. {capitalized(wording.head_count(event.survivors))}."
            case ev.Refused():
                return refusal(event)
        return self._ending(event)

    def _ending(self, event: ev.AnyEvent) -> str:
        match event:
            case ev.PeaceOffered():
                return "Белые просят перемирия."
            case ev.Peace():
                return "Мир заключён."
            case ev.PipsCounted(pips=(white, black)):
                return (
                    f"Рыцарей поровну. У белых {count(white, PIPS)}, у чёрных {count(black, PIPS)}."
                )
            case ev.Out():
                return (
                    "Битва прервана."
                    if self._alone
                    else f"{does(self._names[event.side], 'сдаётся')}."
                )
            case ev.Won() if self._alone:
                return f"Побеждают {ARMY[event.side]}!"
            case ev.Won():
                feat = "" if self.ledger.peace_offered else f": {wording.FEATS[event.side]}"
                return f"{wins(self._names[event.side])}{feat}!"
        return "Ничья!"

    @property
    def _alone(self) -> bool:
        return len(self.table.seats) == 1

    @property
    def _names(self) -> tuple[str, ...]:
        return spoken_names(self.table.seats)

    def _muster(self, event: ev.Mustered) -> str:
        if event.round == 1:
            if self._alone:
                return "Вы ведёте обе армии."
            white, black = self._names
            second = "вы" if black == YOU else black
            return f"{does(white, 'играет за белых')}, {second} — за чёрных."
        title = f"{capitalized(ordinal(event.round))} раунд."
        lines = [army.line for army in self.ledger.armies]
        if self.brief or sum(map(wording.length_told, lines)) > wording.MOST_LISTED:
            return title
        # Numbers only: remembering who was strong is the game.
        return sentences(
            title,
            *(f"У {OF_ARMY[side]} наготове {wording.numbers(lines[side])}." for side in SIDES),
        )

    def _duel(self, duel: ev.Duel) -> str:
        pair = capitalized(", ".join(self._fighter(side, duel.fighters[side]) for side in SIDES))
        if duel.winner is None:
            return f"{pair}. Силы равны, оба выбывают."
        strength = self.ledger.armies[duel.winner].strengths[duel.fighters[duel.winner].place]
        if self.brief:
            return f"{pair}. Побеждает {ONE[duel.winner]}."
        now = "теперь " if self.table.options.wounds else ""
        return f"{pair}. Побеждает {ONE[duel.winner]}, сила {now}{cardinal(strength)}."

    def _fighter(self, side: Side, fighter: ev.Fighter) -> str:
        knight, strength = wording.knight(side, fighter.place), cardinal(fighter.strength)
        if self.brief:
            return f"{knight} — {strength}"
        if fighter.strength < sum(fighter.tile):
            return f"{knight} — раненый, сила {strength}"
        return f"{knight} — {tile_name(fighter.tile)}"

    def _melee(self, melee: ev.Melee) -> str:
        ties = sum(duel.winner is None for duel in melee.duels)
        return sentences(
            f"Позади {count(len(melee.duels), DUELS)}.",
            *(self._victors(side, melee) for side in SIDES),
            f"{capitalized(count(ties, _TIES))}." if ties else "",
        )

    def _victors(self, side: Side, melee: ev.Melee) -> str:
        places = [duel.fighters[side].place for duel in melee.duels if duel.winner == side]
        army, whose = self.ledger.armies[side], f"У {OF_ARMY[side]}"
        if not places:
            return f"{whose} побед нет."
        score = f"{whose} {count(len(places), _WINS)}"
        if self.brief:
            return f"{score}."
        if sum(duel.winner is not None for duel in melee.duels) <= wording.MOST_LISTED:
            return f"{score}: {wording.roll_call(army, places)}."
        best = max(places, key=army.likely_strength)
        return f"{score}, лучший — {wording.roll_call(army, [best])}."

    def _unpaired(self, event: ev.Unpaired) -> str:
        if len(event.places) == 1:
            return f"Без пары остаётся {wording.knight(event.side, event.places[0])}."
        return f"У {OF_ARMY[event.side]} без пары {count(len(event.places), KNIGHTS)}."
