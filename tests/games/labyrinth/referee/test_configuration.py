"""Presets and options."""

import re

import pytest

from tests.games.labyrinth.play import choices, drawn
from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth.game import LABYRINTH

SAMPLE, PIRATE = drawn("sample"), drawn("pirate")


def configured(*mazes, players=1, **settings):
    return LABYRINTH.rules.configure(choices(*mazes, **settings), players)


def test_the_number_of_players_or_drawings_picks_the_preset():
    assert [configured(players=n).preset for n in (1, 2, 3)] == ["solo", "duel", "party"]
    assert configured(PIRATE, players=2).preset == "party"
    assert LABYRINTH.rules.fewest_players(choices(SAMPLE, SAMPLE)) == 2
    presets = (None, "solo", "duel", "party", "pirate", "kids")
    fewest = [LABYRINTH.rules.fewest_players(choices(preset=preset)) for preset in presets]
    assert fewest == [1, 1, 2, 2, 1, 1]


def test_the_pirate_preset():
    expected = {"width": 6, "height": 6, "goal": "carry", "gates": 2, "fakes": 2, "bullets": 3}
    expected |= {"skip_dens": 1, "map_dens": 1, "sick_dens": 1, "hospitals": 1, "pits": 3}
    expected |= {"pit_links": "cycle", "river": "line", "infection_turns": 24}
    assert expected.items() <= dict(configured(preset="pirate")).items()


@pytest.mark.parametrize("size", ["5x7", "5X7", "5х7", "5Х7", "5×7", " 5 x 7 ", "5 на 7"])
def test_a_size_as_people_write_it(size):
    options = configured(size=size)
    assert (options.width, options.height) == (5, 7)


def test_text_and_toml_values_read_alike():
    typed = configured(mines=" 5", undo="False", arsenal="FIRST")
    assert typed == configured(mines=5, undo=False, arsenal="first")
    assert (typed.mines, typed.undo, typed.arsenal) == (5, False, "first")


def test_what_nobody_chose_gives_way():
    assert configured(pits=3).pit_links == "cycle"
    assert configured(goal="carry").gates == 1
    assert configured(preset="pirate", goal="find").fakes == 0


@pytest.mark.parametrize(
    ("preset", "players", "usual", "short"),
    [
        ("solo", 1, 5, 4),
        ("duel", 2, 5, 4),
        ("party", 4, 5, 4),
        ("party", 5, 6, 5),
        ("party", 8, 6, 5),
        ("pirate", 4, 6, 5),
        ("pirate", 8, 6, 6),
        ("kids", 1, 3, 3),
        ("kids", 2, 4, 3),
        ("kids", 4, 4, 4),
        ("kids", 8, 5, 5),
    ],
)
def test_the_maze_grows_with_the_company_unless_a_size_is_chosen(preset, players, usual, short):
    def size(**options):
        chosen = configured(preset=preset, players=players, **options)
        return chosen.width, chosen.height

    assert size() == size(size="usual") == size(generator="long") == (usual, usual)
    assert size(size="short") == size(generator="classic") == (short, short)
    assert size(size="7x6") == size(size="7x6", generator="classic") == (7, 6)


def test_a_short_game_is_only_a_smaller_maze_and_grows_back_to_hold_what_is_asked():
    assert configured(size="short") == configured(generator="classic") == configured(size="4x4")
    assert configured(size="short", pits=16) == configured(pits=16)
    with pytest.raises(RefusalError, match="generator=short"):
        configured(generator="short")


def test_a_drawing_decides_the_size_and_the_features():
    options = configured(PIRATE, size="8x8", pits=6, mines=7)
    assert (options.width, options.height, options.pits, options.mines) == (5, 4, 3, 7)
    assert (options.goal, options.infection_turns) == ("carry", 18)


def test_the_drawings_of_a_duel_may_differ():
    options = configured(SAMPLE, PIRATE.replace("Ф", " "), players=2)
    assert [options.for_player(player).width for player in (0, 1)] == [3, 5]
    assert "Второй пять на четыре" in LABYRINTH.narrator.describe(options)


@pytest.mark.parametrize(
    ("mazes", "settings", "cause"),
    [
        ((), {"preset": "chess"}, "preset=chess"),
        ((), {"preset": "solo", "players": 2}, "только для одного игрока"),
        ((), {"preset": "duel"}, "только для двух игроков"),
        ((), {"players": 9}, "от двух до восьми"),
        ((), {"lives": 3}, "нет такого правила .lives"),
        ((), {"width": 3}, "нет такого правила .width"),
        ((), {"mines": "(три)"}, "нужно целое число от ноля до девяноста девяти .mines=три"),
        ((), {"mines": -1}, "mines=-1"),
        ((), {"mines": True}, "mines=true"),
        ((), {"mines": "9" * 5000}, "mines=9"),
        ((), {"river_drift": 4}, "от ноля до трёх"),
        ((), {"hit": "dead"}, "можно: skip, out"),
        ((), {"undo": "maybe"}, "можно: true, false"),
        ((), {"size": 4}, "ширина и высота"),
        ((), {"size": "2x5"}, "от трёх до двенадцати"),
        ((), {"size": "13x5"}, "от трёх до двенадцати"),
        ((), {"pits": 1}, "Одной ямы мало"),
        ((), {"pits": 3, "pit_links": "pairs"}, "не делится на пары"),
        ((), {"fakes": 1}, "только когда клад нужно вынести"),
        ((), {"goal": "carry", "gates": 0}, "ворот нет"),
        ((), {"goal": "carry", "gates": 5}, "не больше четырёх"),
        ((), {"river_drift": 1}, "нужна река"),
        ((), {"players": 2, "bullets": 1}, "стрелять не в кого"),
        ((), {"players": 4, "size": "3x3"}, "Слишком много игроков"),
        ((), {"preset": "pirate", "size": "3x3"}, "не помещается.*шесть клеток"),
        ((SAMPLE,), {"preset": "duel", "players": 2}, "нужны два рисунка"),
        ((SAMPLE, SAMPLE), {"preset": "party", "players": 2}, "нужен один рисунок"),
    ],
)
def test_a_refusal_names_the_cause_and_can_be_spoken(mazes, settings, cause):
    with pytest.raises(RefusalError, match=cause) as refusal:
        configured(*mazes, **settings)
    assert not re.search(r"[a-z\d()]", refusal.value.say)
    assert "--" not in refusal.value.detail


def test_false_treasures_in_a_drawing_contradict_a_chosen_goal():
    with pytest.raises(RefusalError, match="goal=carry"):
        configured(PIRATE, goal="find")
