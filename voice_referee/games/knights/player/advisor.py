"""Hints and computer moves. Meets `Advisor`.

The easy level remembers nothing. The normal one remembers every strength and looks one fight
ahead. The hard one, which also gives the hints, searches.
"""

from voice_referee.games.contract import Command, Hint, Level, Player
from voice_referee.games.knights.options import Place, Side, enemy, opener
from voice_referee.games.knights.player import tactics
from voice_referee.games.knights.player.ledger import KnightsTable, Ledger, Roster, ledger_of
from voice_referee.games.knights.player.wording import knight
from voice_referee.russian import cardinal


def choose(table: KnightsTable, player: Player, level: Level) -> Command:
    ledger = ledger_of(table)
    if ledger.asking:
        return "yes" if _fights_on(ledger, player, level) else "no"
    if level == "easy" or ledger.round == 1:
        return "fight"
    own, other = _pair(ledger, player, level)
    return f"pair {own} {other}"


def hint(table: KnightsTable, player: Player) -> Hint:
    ledger = ledger_of(table)
    if ledger.asking:
        return _peace_hint(ledger, player)
    if ledger.round == 1:
        return Hint("fight", "Кто из оставшихся сильнее, пока неизвестно. Подойдёт любая пара.")
    own, other = _pair(ledger, player, "hard")
    mine = ledger.armies[player].strengths.get(own)
    theirs = ledger.armies[enemy(player)].strengths.get(other)
    pair = f"{knight(player, own)} и {knight(enemy(player), other)}"
    return Hint(f"pair {own} {other}", f"Пусть сразятся {pair}: {_reason(mine, theirs)}.")


def _reason(mine: int | None, theirs: int | None) -> str:
    if mine is None or theirs is None:
        return "один из них ещё не сражался, но можно рискнуть"
    if mine > theirs:
        return f"у вашего сила {cardinal(mine)}, у чужого только {cardinal(theirs)}"
    if mine == theirs:
        return "силы равны, выйдет размен"
    return "ваш проиграет, но это наименьшая потеря"


def _peace_hint(ledger: Ledger, side: Side) -> Hint:
    if _fights_on(ledger, side, "hard"):
        return Hint("yes", "Советую сражаться: перевеса у вас пока нет.")
    return Hint("no", "Советую мириться: сейчас перевес у вас.")


def _fights_on(ledger: Ledger, side: Side, level: Level) -> bool:
    if level == "easy":
        return not ledger.peace_offered
    return _position(ledger, side).lead <= 0


def _pair(ledger: Ledger, side: Side, level: Level) -> tuple[Place, Place]:
    pick = tactics.best_pairing if level == "hard" else tactics.thrifty_pairing
    own, other = pick(_position(ledger, side))
    return _place(ledger.armies[side], own), _place(ledger.armies[enemy(side)], other)


def _place(army: Roster, strength: int) -> Place:
    return next(place for place in army.line if army.likely_strength(place) == strength)


def _position(ledger: Ledger, side: Side) -> tactics.Position:
    return tactics.Position(
        own=_force(ledger.armies[side]),
        other=_force(ledger.armies[enemy(side)]),
        rounds_left=ledger.options.rounds - ledger.round,
        opens_next=opener(ledger.round + 1) == side,
        wounds=ledger.options.wounds,
    )


def _force(army: Roster) -> tactics.Force:
    line, reserve = (sorted(map(army.likely_strength, rank)) for rank in (army.line, army.reserve))
    return tactics.Force(tuple(line), tuple(reserve))
