"""Answers to «можно ли взорвать справа» and «кто выигрывает», from what everyone has heard."""

from voice_referee.games.address import does, listed, spoken_names, verb_for
from voice_referee.games.contract import Command, Player
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.labyrinth.player import hunt
from voice_referee.games.labyrinth.player.knowledge.deduction import know
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.notebook import side_in_words
from voice_referee.games.labyrinth.player.wording import BESIDE, BULLETS, MINES, LabyrinthTable
from voice_referee.russian import capitalized, count, sentences


def prospect(table: LabyrinthTable, player: Player, command: Command) -> tuple[str, bool]:
    verb, _, side = command.partition(" ")
    has = holdings(table.options, len(table.seats), table.steps)[player]
    if verb in ("blast", "shoot"):
        left, noun = (has.mines, MINES) if verb == "blast" else (has.bullets, BULLETS)
        stock = f"В запасе {count(left, noun)}." if left else f"{capitalized(noun.many)} нет."
        return stock, left > 0
    if verb != "move" or (way := next((it for it in DIRECTIONS if it == side), None)) is None:
        return "", True
    knowledge = know(table, player)
    state = side_in_words(knowledge, knowledge.here, way)
    return f"{capitalized(BESIDE[way])} {state}." if state else "Это пока неизвестно.", True


def race(table: LabyrinthTable) -> str:
    ledger, names = (
        holdings(table.options, len(table.seats), table.steps),
        spoken_names(table.seats),
    )
    carriers = [name for name, has in zip(names, ledger, strict=True) if has.carrying]
    out = [
        f"{does(name, 'больше не играет')}."
        for name, has in zip(names, ledger, strict=True)
        if has.out
    ]
    if carriers:
        doubt = "Он может оказаться ложным." if table.options.fakes else ""
        lead = sentences(f"Клад {verb_for(carriers, 'несёт', 'несут')} {listed(carriers)}.", doubt)
    elif table.options.teams_among(len(names)) > 1:
        lead = "Клада пока нет ни у кого, а кто к нему ближе, это секрет."
    else:
        lead = "Соперников у вас нет, а клад ещё впереди."
    return sentences(lead, *out, hunt.torches(table) if table.options.torches else "")
