"""The three manners, and the summing up of several computers' moves."""

import itertools
from dataclasses import replace
from functools import cache

import pytest

from tests.games.labyrinth.play import Game, drawn
from tests.support.talk import FAMILY, SAMPLE
from tests.support.wording import obeyed
from voice_referee.audio.samples import RATE
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.telling.narration import opening, report, told
from voice_referee.dialogue.telling.retelling import retold
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.player import storyteller
from voice_referee.games.registry import GAMES
from voice_referee.russian import sentences
from voice_referee.speaking.announcer import Announcer

ASKING = {
    "brief": "говори кратко",
    "full": "говори подробно",
    "storyteller": "говори как сказочник",
}
ROBOTS = replace(FAMILY, names=(), bots=2)
TABLES = {
    "party": ROBOTS,
    "duel": Draft(bots=1),
    "chain": Draft(GAMES["chain"], bots=3).with_choices(options={"rounds": 2}),
    "knights": Draft(GAMES["knights"], bots=1),
}
COVE = """
+---+---+---+---+
|     1         |
+   +   +   +   +
  2   К       3 |
+   +   +   +   +
| А       Я   Я |
+---+---+---+---+
"""


@cache
def played(name):
    """A whole game by hints, and the number of steps before each of the person's."""
    match, starts = TABLES[name].start(1), []
    while not match.over:
        starts.append(len(match.states))
        match = match.play(match.game.advisor.hint(match.table, 0).command)
    return match, starts


@pytest.mark.parametrize(("first", "then"), list(itertools.permutations(ASKING, 2)))
def test_a_manner_is_chosen_by_voice_and_kept(talk, first, then):
    talk.open(SAMPLE)
    talk.say(ASKING[first])
    talk.say(ASKING[then])
    talk.open()
    settings = talk.session.settings
    assert (settings.manner, settings.brief) == (then, then == "brief")


def test_help_offers_the_storyteller(talk):
    talk.open(SAMPLE)
    parts = [talk.type("помощь").reply.say]
    while "«дальше»" in parts[-1]:
        parts.append(talk.type("дальше").reply.say)
    assert f"«{ASKING['storyteller']}»" in " ".join(parts)


@pytest.mark.parametrize("manner", ASKING)
def test_a_plain_step_takes_under_two_seconds_in_every_manner(talk, system_voice, manner):
    talk.open(replace(FAMILY, names=("Маша",)))
    talk.type(ASKING[manner])
    for way in ("влево", "вверх", "вправо", "вниз"):
        reply = talk.type(way).reply
        assert (reply.events, reply.say.lower().startswith(way)) == (("moved",), True)
        pieces = Announcer(system_voice).sounds(reply.tunes, reply.say, 1.0, 1.0)
        assert sum(map(len, pieces)) < 2 * RATE


@pytest.mark.parametrize("name", TABLES)
def test_the_storyteller_adds_to_the_result_and_never_comes_before_it(name):
    match, starts = played(name)
    teller, first = match.game.storyteller, match.rewound(starts[0])
    assert opening(first, "", "storyteller").say.startswith(teller.prologue(first.table))
    for since in starts:
        moved = match.rewound(since + 1)
        assert retold(moved, since, "storyteller").startswith(retold(moved, since, "full"))
    ending = report(match, starts[-1], "storyteller").say
    assert teller.flourish(match.table)
    assert f"{teller.flourish(match.table)} {teller.epilogue(match.table)}" in ending


def test_a_big_moment_uses_all_its_wordings_before_one_comes_again():
    game, wordings = Game(drawn("sample")).play("blast right"), storyteller.MOMENTS["pit"]
    heard = [storyteller.flourish(game.play("dive").match.table) for _ in wordings]
    assert sorted(heard) == sorted(wordings)


def test_no_flourish_is_taken_for_a_command():
    lines = [*itertools.chain(*storyteller.MOMENTS.values(), *storyteller.PROLOGUES.values())]
    assert obeyed(lines, "labyrinth", "common.yes_no") == []


@pytest.mark.parametrize("manner", ASKING)
@pytest.mark.parametrize("name", TABLES)
def test_moves_told_one_by_one_come_out_in_the_same_words(name, manner):
    match, starts = played(name)
    for since, end in itertools.pairwise((*starts, len(match.states))):
        whole = report(match.rewound(end), since, manner)
        parts = [report(match.rewound(at + 1), at, manner) for at in range(since, end)]
        assert sentences(*(part.say for part in parts)) == whole.say
        assert all(bool(part.tunes) == bool(part.say) for part in parts)


def scripted(*commands, **options):
    """The computers' moves are given too."""
    match = Game(COVE, players=3, preset="party", goal="carry", **options).match
    robots = (Seat(name=f"{nth} робот", level="easy") for nth in ("Первый", "Второй"))
    match = replace(match, table=replace(match.table, seats=(Seat(name="Игрок"), *robots)))
    for command in commands:
        match = match.after(command)
    return match


@pytest.mark.parametrize(
    ("script", "options", "summary"),
    [
        ("pass; move up; move right; move up", {}, "У роботов ничего важного."),
        (
            "pass; move down; move down",
            {},
            "Первый робот находит арсенал. Второй робот падает в яму.",
        ),
        (
            "pass; move right; shoot left",
            {},
            "Первый робот находит клад. Второй робот стреляет и попадает. "
            "Первый робот пропускает два хода, роняет клад и оказывается на своём старте.",
        ),
        (
            "move down; shoot right",
            {"hit": "out"},
            "Первый робот стреляет и попадает. Вы роняете клад и выбываете.",
        ),
        (
            "pass; move right; pass; pass; move left; pass; pass; move left",
            {},
            "Первый робот выносит клад за ворота и побеждает.",
        ),
    ],
)
def test_the_summary_keeps_what_matters(script, options, summary):
    match = scripted(*script.split("; "), **options)
    since = match.last_human_step() + 1
    reply = told(match, since, brief=True)
    assert reply.say == summary
    assert list(reply.events) == [e.kind for step in match.table.steps[since:] for e in step.events]


def test_the_moves_are_told_in_full_only_on_request(talk):
    talk.open(ROBOTS)
    assert talk.type("как ходили роботы").reply.say == "Компьютер ещё не ходил. Ваш ход."
    said = talk.type("вверх").reply.say
    assert "робот:" not in said
    assert "«как ходили роботы»" in said
    assert talk.type("повтори").reply.say == said
    assert "робот:" not in talk.open().reply.say
    match = talk.match
    in_full = match.game.narrator.narrate(match.table, 2, brief=False)
    assert "Второй робот:" in in_full
    assert talk.say("как ходили роботы").reply.say == f"{in_full} Ваш ход."
    assert "«как ходили роботы»" not in talk.type("пас").reply.say
    talk.open(SAMPLE)
    assert talk.type("что делали роботы").reply.say == "В этой игре роботов нет."


def test_a_game_with_no_storyteller_or_digest_is_told_as_ever():
    match, starts = played("party")
    plain = replace(match, game=replace(match.game, storyteller=None, digest=None))
    plain = plain.rewound(starts[1])
    in_full = match.game.narrator.narrate(plain.table, starts[0], brief=False)
    assert retold(plain, starts[0], "storyteller") == in_full
