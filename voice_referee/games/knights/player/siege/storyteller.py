"""The `Storyteller` of a siege."""

from voice_referee.games import variety
from voice_referee.games.contract import Step
from voice_referee.games.knights import events as ev
from voice_referee.games.knights.player import storyteller as classic
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege.ledger import castle_of

MOMENTS = {
    "won": classic.MOMENTS["won"],
    "tie": classic.MOMENTS["tie"],
    "breached": ("Только щепки летят!", "Трещат дубовые засовы!", "Над башней чёрное знамя!"),
    "repulsed": ("Со стен гремит ура!", "Оруженосцы чинят щиты.", "Пыль оседает над полем."),
}

prologue = classic.prologue


def flourish(table: KnightsTable) -> str:
    return variety.flourish(table, list(map(_moment_of, table.steps)), MOMENTS)


def _moment_of(step: Step[ev.AnyEvent]) -> str:
    kinds = {event.kind for event in step.events}
    if step.player is None or "out" in kinds:
        return ""
    return next((kind for kind in MOMENTS if kind in kinds), "")


def epilogue(table: KnightsTable) -> str:
    castle = castle_of(table)
    needs = castle.needs(table.options)
    if all(needs):
        return "Мечи убраны в ножны раньше срока."
    if max(needs) == 1:
        return "Победа на волоске: всё решил последний штурм."
    if castle.taken and castle.repulsed:
        return "Победа уверенная, хотя соперник и не сдавался."
    return "Победа полная: соперник не выиграл ни одного штурма."
