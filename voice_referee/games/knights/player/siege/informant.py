"""Meets `Informant` in a siege."""

from voice_referee.games.contract import Player
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege import answers, glossary
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.player.siege.wording import OF_GATE
from voice_referee.games.knights.player.wording import OF_ARMY
from voice_referee.russian import listing, sentences

explain = glossary.explain


def turns(table: KnightsTable) -> list[int]:
    """Scouting is none."""
    movers = [it.player for it in table.steps if isinstance(it.events[0], ev.Posted | ev.Assault)]
    return [movers.count(player) for player in range(len(table.seats))]


def whereabouts(table: KnightsTable, player: Player, asker: Player) -> str:
    return f"{table.seats[player].name} играет за {OF_ARMY[table.options.side_of(player)]}."


def holdings(table: KnightsTable, player: Player) -> str:
    return sentences(whereabouts(table, player, player), answers.answer(table, player, "army own"))


def known(table: KnightsTable, player: Player) -> list[str]:
    castle = castle_of(table)
    return [answers.defenders(castle), answers.attackers(castle)]


def unexplored(table: KnightsTable, player: Player) -> str:
    castle = castle_of(table)
    unseen = listing(OF_GATE[it] for it in castle.gates if castle.face_down(it) is not None)
    return f"Не все стражи известны у {unseen} ворот." if unseen else "Сила всех стражей известна."
