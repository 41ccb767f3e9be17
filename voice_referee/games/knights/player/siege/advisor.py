"""Hints and computer moves in a siege. Meets `Advisor`. Only the hard level sends scouts."""

from voice_referee.games.contract import Command, Hint, Level, Player
from voice_referee.games.knights.events import Posted
from voice_referee.games.knights.options import WHITE
from voice_referee.games.knights.player.ledger import KnightsTable
from voice_referee.games.knights.player.siege import wording
from voice_referee.games.knights.player.siege.ledger import castle_of
from voice_referee.games.knights.player.siege.wording import GATE, LED
from voice_referee.games.knights.siege.orders import Post, Wish
from voice_referee.games.knights.siege.tactics import Tactics

# The words for an assault whose chance is at least that.
_VERDICTS = (
    (1.0, "там победа верная"),
    (0.7, "шансы хорошие"),
    (0.4, "шансы примерно равные"),
    (0.0, "шансов мало, но лучшего хода нет"),
)


def choose(table: KnightsTable, player: Player, level: Level) -> Command:
    tactics = Tactics(table.options, castle_of(table))
    if tactics.castle.mover == WHITE:
        return tactics.post(level).command
    if level == "hard" and (gate := tactics.worth_scouting()):
        return f"scout {gate}"
    return tactics.storm(level).command


def hint(table: KnightsTable, player: Player) -> Hint:
    tactics = Tactics(table.options, castle_of(table))
    if tactics.castle.mover == WHITE:
        post = tactics.post("hard")
        advice = f"Советую поставить {wording.PICKED[post.pick]} на {GATE[post.gate]} ворота"
        return Hint(post.command, f"{advice}: {_reason(tactics, post)}.")
    if gate := tactics.worth_scouting():
        advice = f"Советую разведать {GATE[gate]} ворота: исход штурма там неясен."
        return Hint(f"scout {gate}", advice)
    storm = tactics.storm("hard")
    verdict = next(words for least, words in _VERDICTS if tactics.chance(storm) >= least)
    advice = f"Советую послать {LED[storm.formation]} на {GATE[storm.gate]} ворота"
    return Hint(storm.command, f"{advice}: {verdict}.")


def _reason(tactics: Tactics, post: Post) -> str:
    """Names the formation that the new guard hinders most."""
    guarded = Tactics(tactics.options, tactics.castle.after(Posted(gate=post.gate, pick=post.pick)))
    storms = tactics.storms(Wish(post.gate))
    gain, storm = max((tactics.chance(it) - guarded.chance(it), it) for it in storms)
    if gain <= 0:
        return "так оборона пострадает меньше всего"
    return f"так легче сдержать {LED[storm.formation]}"
