"""One phrase for each kind of event.

What concerns the actor is impersonal, so it suits a person and a computer alike; what needs a name
is worded in `fates`. No sentence is a command's wording: the microphone hears the referee too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch

from voice_referee.games.address import YOU, does, listed, verb_for, wins
from voice_referee.games.company import CompanyEvent
from voice_referee.games.contract import Event, Player
from voice_referee.games.labyrinth import events as ev
from voice_referee.games.labyrinth.options import IDLE_PASSES, Options
from voice_referee.games.labyrinth.player import hunt, landmarks
from voice_referee.games.labyrinth.player.company import tell_change
from voice_referee.games.labyrinth.player.fates import fate, gathered
from voice_referee.games.labyrinth.player.wording import (
    BESIDE,
    DENS,
    TOWARDS,
    TREASURES,
    TURNS,
    ammunition,
    by_cells,
)
from voice_referee.russian import capitalized, count, listing, sentences

REFUSALS = ("нельзя", "не пройти", "хода нет", "закрыто")
GIFTS = {"mine": "мину", "bullet": "патрон", "treasure": "клад"}
EMPTINESS = ("пусто", "свободно", "ничего нет")


@dataclass(frozen=True)
class Scene:
    options: Options
    names: tuple[str, ...]  # as `address` speaks of them
    actor: Player | None
    shared: bool  # other players may be in the way
    brief: bool
    stock: str = ""  # what the actor has left after a blast or a shot
    times: int = 1  # the same event came this many times
    told_before: int = 0  # steps that began as this one does

    def varied(self, wordings: Sequence[str]) -> str:
        """They take turns, so the choice tells nothing."""
        return wordings[0 if self.brief else self.told_before % len(wordings)]

    def detail(self, text: str) -> str:
        """What practised players do not need."""
        return "" if self.brief else text

    def here(self, thing: str) -> str:
        return capitalized(thing) if self.brief else f"Здесь {thing}"


@singledispatch
def phrase(event: Event, scene: Scene) -> str:
    raise NotImplementedError(f"no phrase is registered for {event.kind}")


@phrase.register
def _moved(event: ev.Moved, scene: Scene) -> str:
    # The narration finishes this sentence with what is in the cell.
    return capitalized(TOWARDS[event.direction])


@phrase.register
def _blocked(event: ev.Blocked, scene: Scene) -> str:
    if event.direction:
        return f"{capitalized(TOWARDS[event.direction])} {scene.varied(REFUSALS)}."
    return "Плыть дальше нельзя." if event.action == "swim" else "Нырнуть сейчас нельзя."


@phrase.register
def _blasted(event: ev.Blasted, scene: Scene) -> str:
    result = "открыто" if scene.brief else "проход открыт"
    return f"Взрыв {BESIDE[event.direction]}, {result}."


@phrase.register
def _blast_failed(event: ev.BlastFailed, scene: Scene) -> str:
    result = "пройти нельзя" if scene.shared else "внешняя стена не поддаётся"
    return f"Взрыв {BESIDE[event.direction]}, но {result}."


@phrase.register
def _no_ammo(event: ev.NoAmmo, scene: Scene) -> str:
    if event.weapon == "mine":
        return "Взрывать нечем, мин нет."
    return "Стрелять нечем, патронов нет." if scene.options.pistols else "Играем без пистолетов."


@phrase.register
def _refused(event: ev.Refused, scene: Scene) -> str:
    return {
        "swim": "Здесь суша, плыть негде.",
        "dive": "Здесь нет ямы.",
        "swap": "Менять нечего.",
        "sense": "В этой игре прислушиваться не к чему.",
    }[event.action]


@phrase.register
def _pit(event: ev.Pit, scene: Scene) -> str:
    if event.dived:
        return "Нырок, и вот другая яма."
    return sentences(scene.here("яма!"), scene.detail("Она выводит в другую яму."))


@phrase.register
def _arsenal(event: ev.Arsenal, scene: Scene) -> str:
    gain = ammunition(event.mines, event.bullets)
    return scene.here(f"арсенал: плюс {gain}." if gain else "арсенал, но брать нечего.")


@phrase.register
def _treasure(event: ev.Treasure, scene: Scene) -> str:
    lying = count(event.lying, TREASURES)
    if event.player != scene.actor:
        return sentences(*gathered(fate(event, scene.options, scene.actor), scene.names))
    if not event.taken:
        return sentences(scene.here(f"ещё {lying}."), scene.detail("Свой клад можно обменять."))
    if scene.options.goal == "find":
        return scene.here("клад!")
    return sentences(
        scene.here("клад!"),
        scene.detail("Теперь его нужно вынести."),
        f"Рядом ещё {lying}." if event.lying else "",
    )


@phrase.register
def _swapped(event: ev.Swapped, scene: Scene) -> str:
    return "Теперь в руках другой клад."


@phrase.register
def _gate(event: ev.Gate, scene: Scene) -> str:
    carry = scene.options.goal == "carry"
    advice = "Выход только с кладом." if carry else "Но клад внутри."
    return sentences(f"{capitalized(BESIDE[event.direction])} ворота.", scene.detail(advice))


@phrase.register
def _carried_out(event: ev.CarriedOut, scene: Scene) -> str:
    return f"{capitalized(BESIDE[event.direction])} ворота, клад снаружи!"


@phrase.register
def _fake(event: ev.Fake, scene: Scene) -> str:
    return sentences("Увы, он ложный.", scene.detail("Снова в лабиринт, на ту же клетку."))


@phrase.register
def _missed(event: ev.Missed, scene: Scene) -> str:
    return f"Пуля летит {TOWARDS[event.direction]}: мимо."


@phrase.register
def _hit(event: ev.Hit, scene: Scene) -> str:
    return f"Пуля летит {TOWARDS[event.direction]}: попадание!"


@phrase.register
def _fate(
    event: ev.Dropped | ev.SentHome | ev.Skipped | ev.Stranded | ev.Out | ev.CarriedOff,
    scene: Scene,
) -> str:
    deeds = fate(event, scene.options, scene.actor, scene.times)
    return sentences(*gathered(deeds, scene.names))


@phrase.register
def _displaced(event: ev.Displaced, scene: Scene) -> str:
    pair = [scene.names[player] for player in (event.player, event.by)]
    return capitalized(f"{listed(pair)} {verb_for(pair, 'меняется', 'меняются')} местами.")


@phrase.register
def _river(event: ev.River, scene: Scene) -> str:
    return scene.here("река.")


@phrase.register
def _swam(event: ev.Swam, scene: Scene) -> str:
    return "Река несёт на клетку дальше."


@phrase.register
def _drifted(event: ev.Drifted, scene: Scene) -> str:
    return f"Течение сносит {by_cells(scene.times)}."


@phrase.register
def _den(event: ev.Den, scene: Scene) -> str:
    den, lost = DENS[event.den], count(scene.options.skip_turns, TURNS)
    if not event.first_visit:
        return scene.here(f"знакомое {den}, ничего нового.")
    if event.den == "skip" and scene.options.skip_turns:
        return scene.here(f"{den}: она отнимает {lost}.")
    return scene.here(f"{den}.")


@phrase.register
def _map_piece(event: ev.MapPiece, scene: Scene) -> str:
    offsets = ((event.right, "правее", "левее"), (event.down, "ниже", "выше"))
    place = listing(
        f"{by_cells(abs(n))} {more if n > 0 else less}" for n, more, less in offsets if n
    )
    return f"{'Настоящий клад' if scene.options.fakes else 'Клад'} {place or 'прямо здесь'}."


@phrase.register
def _infected(event: ev.Infected, scene: Scene) -> str:
    return f"Заражение! В лазарет нужно успеть за {count(event.turns, TURNS)}."


@phrase.register
def _countdown(event: ev.Countdown, scene: Scene) -> str:
    return f"На {'лечение' if scene.brief else 'поиски лазарета'} ещё {count(event.turns, TURNS)}."


@phrase.register
def _hospital(event: ev.Hospital, scene: Scene) -> str:
    return scene.here("лазарет.")


@phrase.register
def _cured(event: ev.Cured, scene: Scene) -> str:
    return sentences("Болезнь прошла.", scene.detail("Она больше не вернётся."))


@phrase.register
def _passed(event: ev.Passed, scene: Scene) -> str:
    if scene.shared and event.in_a_row == IDLE_PASSES:
        return "Ход пропущен в третий раз: теперь эту клетку могут занять."
    return "Ход пропущен."


@phrase.register
def _change(event: CompanyEvent, scene: Scene) -> str:
    return tell_change(event, scene.options, scene.names)


@phrase.register
def _again(event: ev.Again, scene: Scene) -> str:
    return "Есть ещё ход."


@phrase.register
def _won(event: ev.Won, scene: Scene) -> str:
    winners = [scene.names[player] for player in sorted((event.player, *event.allies))]
    all_for_one = scene.options.teams_among(len(scene.names)) == 1
    if event.by == "time" and all_for_one:
        return "Клад в руках, и это победа!"
    if len(scene.names) == 1:
        return f"Победа за {count(event.turns, TURNS)}!"
    if all_for_one:
        return "Побеждает вся команда!"
    reason = {"last": "Соперников не осталось.", "time": "Решает, кто ближе к цели."}
    return sentences(reason.get(event.by, ""), f"{wins(*winners)}!")


@phrase.register
def _nobody_won(event: ev.NobodyWon, scene: Scene) -> str:
    if scene.options.has_minotaur:
        return "Игра окончена: клад остаётся у Минотавра."
    return "Игра окончена, победителя нет." if scene.names[1:] else "Игра окончена."


@phrase.register
def _time_up(event: ev.TimeUp, scene: Scene) -> str:
    return "Время вышло."


@phrase.register
def _landmark(event: ev.Landmark, scene: Scene) -> str:
    thing = "старт" if event.number is None else landmarks.NAMES[event.number]
    return f"Снова {thing}." if event.again else f"{capitalized(thing)}."


@phrase.register
def _warmth(event: ev.Warmer | ev.Colder, scene: Scene) -> str:
    return "Теплее!" if isinstance(event, ev.Warmer) else "Холоднее."


@phrase.register
def _met(event: ev.Met, scene: Scene) -> str:
    friends = [scene.names[friend] for friend in event.friends]
    return f"Рядом {'друзья' if friends[2:] else listed(friends)}."


@phrase.register
def _handed(event: ev.Handed, scene: Scene) -> str:
    giver, receiver = (scene.names[player] for player in (event.player, event.receiver))
    thing, it = GIFTS[event.thing], "её" if event.thing == "mine" else "его"
    taken = does(receiver, f"берёт {it}").replace(YOU, "вы", receiver == YOU)
    return f"{does(giver, f'отдаёт {thing}')}, а {taken}."


@phrase.register
def _marked(event: ev.Marked, scene: Scene) -> str:
    marks = does(scene.names[event.player], "ставит метку на своей клетке")
    return sentences(f"{marks}.", scene.detail("Потом спросите, как вернуться к метке."))


@phrase.register
def _hunt(event: hunt.HuntEvent, scene: Scene) -> str:
    return hunt.told(event, scene.options, scene.names, scene.brief)
