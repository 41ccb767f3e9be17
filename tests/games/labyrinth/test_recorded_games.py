"""Whole games. The sample is the example game in Yu. Chernyshov's description."""

from tests.games.labyrinth.play import Game, drawn, recorded_game
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.match import Match


def replayed(game, name):
    for command, event in recorded_game(name):
        kinds = [each.kind for each in game.play(command).events if each.kind != "skipped"]
        # A record names a step's chief event, so a bare move must have found nothing.
        assert kinds == [event] if event in ("moved", "blocked") else event in kinds, command
    return game


def test_the_published_game_gets_all_its_answers():
    game = replayed(Game(drawn("sample")), "sample")
    assert len(game.match.table.steps) == 1 + 26
    assert game.said() == "Взрыв слева, проход открыт. Здесь клад! Победа за одиннадцать ходов!"


def test_three_pirates_play_to_a_win():
    game = replayed(Game(drawn("pirate"), players=3, preset="pirate"), "pirate")
    assert game.winners == ["Папа"]


def test_the_lesson_meets_a_wall_a_pit_and_a_blast_and_ends_in_a_win():
    match = Match.start(LABYRINTH, LABYRINTH.lessons[None].choices, [Seat(name="Маша")], seed=0)
    for _, command in LABYRINTH.lessons[None].tasks:
        match = match.play(command)
    assert [" ".join(event.kind for event in step.events) for step in match.table.steps[1:]] == [
        "moved",
        "blocked",
        "moved pit",
        "moved",
        "moved",
        "blocked",
        "blasted treasure won",
    ]


def test_the_minotaurs_lesson_has_a_growl_a_shot_and_a_way_out():
    lesson = LABYRINTH.lessons["minotaur"]
    match = Match.start(LABYRINTH, lesson.choices, [Seat(name="Маша")], seed=0)
    for _, command in lesson.tasks:
        match = match.play(command)
    kinds = [event.kind for step in match.table.steps for event in step.events]
    told = [kind for kind in kinds if kind in ("sensed", "growl", "stunned", "caught", "won")]
    assert list(dict.fromkeys(told)) == ["sensed", "growl", "stunned", "won"]
