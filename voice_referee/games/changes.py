"""Refuses a change at the table that makes no sense, whichever game it is."""

from collections.abc import Sequence

from voice_referee.errors import RefusalError
from voice_referee.games.address import does, spoken_names
from voice_referee.games.company import Company
from voice_referee.games.contract import Change, Seat, Standing


def check_change(
    change: Change, seats: Sequence[Seat], standing: Standing, company: Company
) -> None:
    if objection := _objection(change, seats, standing, company):
        raise RefusalError(objection)


def _objection(change: Change, seats: Sequence[Seat], standing: Standing, company: Company) -> str:
    verb, player, _ = change
    name, playing = spoken_names(seats)[player], standing.playing
    if standing.turn is None:
        return "Игра окончена."
    if player not in playing:
        return "" if verb == "join" else f"{name} сейчас вне игры."
    asleep, handicapped = player in company.asleep, player in company.handicapped
    awake = [each for each in playing if seats[each].level is None and each not in company.asleep]
    objections = (
        (verb == "join" or (verb == "wake" and not asleep), f"{name} и так в игре."),
        (verb in ("skip", "skip_turn") and asleep, f"{does(name, 'и так отдыхает')}."),
        (verb == "skip" and seats[player].level, "Роботы не спят, но робота можно убрать."),
        (verb == "skip" and awake == [player], "Тогда ходить будет некому. Лучше скажите «пауза»."),
        (verb == "skip_turn" and len(playing) == 1, "Других игроков нет, уступить ход некому."),
        (verb == "handicap" and handicapped, f"{does(name, 'и так получает фору')}."),
        (verb == "handicap" and len(playing) == 1, "Фора нужна, только когда есть соперники."),
        (
            verb == "no_handicap" and not handicapped,
            f"{does(name, 'и так играет наравне со всеми')}.",
        ),
    )
    return next((words for holds, words in objections if holds), "")
