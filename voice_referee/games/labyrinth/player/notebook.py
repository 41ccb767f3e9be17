"""The spoken notebook. It says only what the answers force, and admits what it does not know."""

from collections import defaultdict

from voice_referee.games.contract import Command, Player, Step
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.geometry import DIRECTIONS, Direction
from voice_referee.games.labyrinth.player.knowledge.atlas import Kind, Place
from voice_referee.games.labyrinth.player.knowledge.deduction import Knowledge, know
from voice_referee.games.labyrinth.player.knowledge.points import CORNER, right_and_down
from voice_referee.games.labyrinth.player.knowledge.reasons import DEEDS
from voice_referee.games.labyrinth.player.knowledge.signposts import bearing, way_to
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.wording import BESIDE, TOWARDS, LabyrinthTable
from voice_referee.russian import capitalized, listing, ordinal, sentences

# More than this is hard to keep in the head.
_MOVES_RECALLED = 5

_NAMES: dict[Kind, str] = {
    "pit": "яма",
    "river": "река",
    "arsenal": "арсенал",
    "hospital": "лазарет",
    "skip": "логово с ловушкой",
    "map": "логово с картой",
    "sick": "логово с заразой",
}
_LANDMARKS: dict[Kind, str] = {"arsenal": "арсенала", "hospital": "лазарета", "pit": "ямы"}
_OUTCOMES = {
    "blocked": "нельзя",
    "blast_failed": "не помог",
    "missed": "мимо",
    "hit": "в цель",
    "gate": "ворота",
    "fake": "клад ложный",
    "treasure": "клад",
    "den": "логово",
    "drifted": "снос",
    **{kind: _NAMES[kind] for kind in ("pit", "river", "arsenal", "hospital")},
}
_DEEDS = DEEDS | {"pass": "пропуск хода"} | {f"move {way}": it for way, it in TOWARDS.items()}


def answer(table: LabyrinthTable, player: Player, query: Command) -> str:
    verb, _, target = query.partition(" ")
    if verb == "last_moves":
        return _last_moves(table, player)
    knowledge = know(table, player)
    if knowledge.notes.tracks[player].out:
        return f"{table.seats[player].name} больше не играет."
    if verb == "way_to":
        carrying = holdings(table.options, len(table.seats), table.steps)[player].carrying
        return way_to(knowledge, target, carrying)
    if verb == "been_here":
        return _been_here(knowledge)
    if verb == "around":
        return _around(knowledge)
    return sentences(_position(knowledge), _underfoot(knowledge), _known_sides(knowledge))


def _position(knowledge: Knowledge) -> str:
    notes, here = knowledge.notes, knowledge.here
    start = notes.atlas.find(notes.tracks[knowledge.player].start)
    if start == here:
        return "Вы на старте."
    if start.fragment == here.fragment:
        return f"Вы {bearing(start, here)} старта."
    origins = knowledge.shapes[here.fragment].origins
    if len(origins) == 1:
        column, row = right_and_down(origins[0] + here.point - CORNER)
        return f"Ряд {ordinal(row + 1)} сверху, клетка {ordinal(column + 1, 'f')} слева."
    lost = "Где старт, отсюда неизвестно."
    landmarks = [
        (sum(map(abs, right_and_down(point - here.point))), point, _LANDMARKS[spot.kind])
        for point, spot in notes.atlas.fragments[here.fragment].spots.items()
        if spot.kind in _LANDMARKS
    ]
    if not landmarks or not min(landmarks)[0]:
        return lost
    _, point, name = min(landmarks)
    return f"Вы {bearing(Place(here.fragment, point), here)} {name}. {lost}"


def _underfoot(knowledge: Knowledge) -> str:
    spot = knowledge.notes.atlas.spot(knowledge.here)
    things = [_NAMES[spot.kind]] if spot.kind in _NAMES else []
    if spot.treasure[1]:
        things.append("клад")
    return f"Здесь {listing(things)}." if things else ""


def _side(knowledge: Knowledge, way: Direction) -> str:
    here = knowledge.here
    side = knowledge.notes.atlas.seen(here, way)
    if side.open:
        return "ворота" if side.gate else "проход"
    if knowledge.is_border(here, way):
        return "край"
    if not side.refusals:
        return ""
    if knowledge.notes.shared:
        return "не пустили"
    may_be_gone = knowledge.last_blast_outside(here.fragment) > side.refused
    return "раньше была стена" if may_be_gone else "стена"


def _grouped(sides: dict[Direction, str]) -> str:
    """«Сверху и слева стена, снизу проход.»"""
    groups = defaultdict(list)
    for way, state in sides.items():
        if state:
            groups[state].append(BESIDE[way])
    parts = [
        f"{'со всех сторон' if len(ways) == len(DIRECTIONS) else listing(ways)} {state}"
        for state, ways in groups.items()
    ]
    return f"{capitalized(', '.join(parts))}." if parts else ""


def _known_sides(knowledge: Knowledge) -> str:
    return _grouped({way: _side(knowledge, way) for way in DIRECTIONS})


def _around(knowledge: Knowledge) -> str:
    here = knowledge.here
    spots = knowledge.notes.atlas.fragments[here.fragment].spots
    sides = {way: _side(knowledge, way) or "не проверено" for way in DIRECTIONS}
    doubt = "Помешать мог и другой игрок." if "не пустили" in sides.values() else ""
    for way in DIRECTIONS:
        if (spot := spots.get(here.beyond(way).point)) and spot.kind in _NAMES:
            sides[way] += f", там {_NAMES[spot.kind]}"
    return sentences(_grouped(sides), doubt)


def _been_here(knowledge: Knowledge) -> str:
    atlas, player, here = knowledge.notes.atlas, knowledge.player, knowledge.here
    spot = atlas.spot(here)
    unsure = any(
        player in other.arrivals and (other.kind == spot.kind or None in (other.kind, spot.kind))
        for number, fragment in atlas.fragments.items()
        if number != here.fragment
        for other in fragment.spots.values()
    )
    visits = spot.arrivals.count(player)
    if visits > 1:
        return f"Да, вы здесь {'как минимум ' if unsure else ''}{ordinal(visits)} раз."
    if unsure:
        return "Точно не знаю: куски карты пока не сложились. На этом куске вы здесь впервые."
    return "Нет, вы здесь впервые."


def _last_moves(table: LabyrinthTable, player: Player) -> str:
    played = [
        step
        for step in table.steps
        if step.player == player
        and step.command in _DEEDS
        and step.events[0].kind not in ("no_ammo", "refused")
    ]
    if not played:
        return "Ходов ещё не было."
    heading = "Последние ходы по порядку" if played[1:] else "Пока один ход"
    return f"{heading}: {'; '.join(map(_recalled, played[-_MOVES_RECALLED:]))}."


def _recalled(step: Step[ev.AnyEvent]) -> str:
    own = [
        it.kind for it in step.events if isinstance(it, ev.PlayerEvent) and it.player == step.player
    ]
    first = own[0]
    outcomes = [_OUTCOMES[kind] for kind in dict.fromkeys(own) if kind in _OUTCOMES]
    deed = _DEEDS[step.command]
    if first == "blocked" and step.command in ("swim", "dive"):
        return f"{deed} не вышел"
    if first in ("blocked", "blast_failed", "missed", "hit"):
        return f"{deed} {outcomes[0]}"
    return ", ".join([deed, *outcomes])
