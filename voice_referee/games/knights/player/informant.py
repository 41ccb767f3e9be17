"""Meets `Informant`."""

from voice_referee.games.contract import Player, Term
from voice_referee.games.dominoes import DOMINO_TERMS
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.options import SIDES, Options, Place
from voice_referee.games.knights.player import answers, wording
from voice_referee.games.knights.player.guide import describe_option
from voice_referee.games.knights.player.ledger import KnightsTable, ledger_of
from voice_referee.games.knights.player.siege.glossary import SIEGE_TERMS
from voice_referee.games.knights.player.wording import KNIGHTS, MOST_LISTED, OF_ARMY
from voice_referee.russian import count, sentences


def explain(options: Options, topic: str) -> Term | None:
    army, rounds, wounds = (describe_option(options, it) for it in ("army", "rounds", "wounds"))
    meanings = {
        **DOMINO_TERMS,
        "knight": "Рыцарь — это костяшка под номером. До первого боя его сила неизвестна.",
        "castle": "Крепость — это то, за что идёт битва: белые её защищают, чёрные штурмуют.",
        "army": f"Белая армия защищает крепость, чёрная её штурмует. {army}",
        "strength": f"Сила рыцаря — это сумма точек на его костяшке. {wounds}",
        "fight": "В поединке побеждает тот, у кого больше очков. Если поровну, выбывают оба.",
        "reserve": "В резерв уходят победители и те, кто остался без пары. "
        "В новом раунде они сражаются снова.",
        "round": f"За раунд каждый рыцарь сражается не больше одного раза. {rounds}",
        "peace": "После раунда можно заключить мир, если согласны оба. "
        "Тогда побеждает тот, у кого больше рыцарей, а если их поровну, то больше очков.",
    }
    if topic == "wound":
        meaning = "Ранение отнимает у рыцаря одно очко за каждую победу."
        return Term(meaning, "" if options.wounds else "В этой игре ранений нет.")
    if topic in SIEGE_TERMS:
        return Term(SIEGE_TERMS[topic], "Это из осады, а в классической игре только поединки.")
    return Term(meanings[topic]) if topic in meanings else None


def turns(table: KnightsTable) -> list[int]:
    """Several pairs sent at once are one turn."""
    fights = [step.player for step in table.steps if any(map(ev.duels_in, step.events))]
    return [fights.count(player) for player in range(len(table.seats))]


def whereabouts(table: KnightsTable, player: Player, asker: Player) -> str:
    return f"{table.seats[player].name} играет за {OF_ARMY[player]}."


def holdings(table: KnightsTable, player: Player) -> str:
    return sentences(whereabouts(table, player, player), answers.answer(table, player, "army own"))


def known(table: KnightsTable, player: Player) -> list[str]:
    """Every survivor, a few at a time."""
    return [
        f"У {OF_ARMY[side]} {title}: {wording.roll_call(army, places[at : at + MOST_LISTED])}."
        for side, army in enumerate(ledger_of(table).armies)
        for title, places in (("наготове", army.line), ("в резерве", sorted(army.reserve)))
        for at in range(0, len(places), MOST_LISTED)
    ] or ["Рыцарей не осталось."]


def unexplored(table: KnightsTable, player: Player) -> str:
    armies = ledger_of(table).armies
    unseen = [
        f"у {OF_ARMY[side]} {_named(places)}"
        for side in SIDES
        if (places := [place for place in armies[side].alive if place not in armies[side].tiles])
    ]
    return f"Ещё не сражались: {'; '.join(unseen)}." if unseen else "Сила всех рыцарей известна."


def _named(places: list[Place]) -> str:
    fits = wording.length_told(places) <= MOST_LISTED // len(SIDES)
    return wording.numbers(places) if fits else count(len(places), KNIGHTS)
