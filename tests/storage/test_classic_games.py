"""What was saved with `generator=classic` opens whole and plays on.

The fixtures hold one evening, played with commit e057fb0 on a computer and on a phone: a long game
and a short one, both won; the house rules «наши»; and three short games left unfinished.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.games.labyrinth.knowledge.games import follow_hints, start
from tests.phone.handset import Handset
from tests.support.moving import take_in
from tests.support.product import json_lines
from tests.support.talk import saves_in
from voice_referee.dialogue.saving.score import Score
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import distance
from voice_referee.games.labyrinth.player.knowledge.deduction import know

HERE = Path(__file__).parent
RECORDS = (
    "Рекорд в одиночку, четыре на четыре: десять ходов. "
    "Рекорд в одиночку, пять на пять: пять ходов."
)


@pytest.fixture(params=["folder", "moved from a phone", "moved by a phone's own rows"])
def saves(request, talk, home):
    if request.param == "folder":
        shutil.copytree(HERE / "format-2-classic", home, dirs_exist_ok=True)
    elif request.param == "moved from a phone":
        take_in(saves_in(home), (HERE / "bundle-1-classic.json").read_bytes())
    else:
        take_in(saves_in(home), old_phone().exported())
    return saves_in(home)


def old_phone():
    handset = Handset()
    handset.rows = json.loads((HERE / "phone-rows-2-classic.json").read_bytes())
    handset.restart()
    handset.open()
    return handset


def unfinished(saves):
    return {saved.match.table.options.preset: saved.match for saved in saves.games(over=False)}


def rules_of(match):
    return " ".join(LABYRINTH.narrator.rules(match.table.options))


def test_the_games_open_whole_and_are_won_by_hints(saves):
    games = unfinished(saves)
    assert {name: len(match.states) for name, match in games.items()} == dict.fromkeys(
        ("solo", "duel", "pirate"), 2
    )
    assert [len(saved.match.states) for saved in saves.games(over=True)] == [18, 10]
    assert saves.take_troubles() == []
    for match in (*games.values(), games["duel"].joined(Seat(name="Гриша"))):
        assert follow_hints(match).standing.winners


def test_no_distance_is_promised_in_a_maze_that_keeps_none(saves):
    solo, pirate = unfinished(saves)["solo"], unfinished(saves)["pirate"]
    new = start("solo", 1, 0, size="4x4")
    [(treasure, _)], [walker] = solo.states[0].mazes[0].treasures, solo.states[0].walkers
    assert distance(walker.start, treasure) < know(new.table, 0).treasure_distance
    assert know(solo.table, 0).treasure_distance == 0
    assert "далеко от старта" in rules_of(new) and "далеко от старта" not in rules_of(solo)
    assert "недалеко" in rules_of(start("pirate", 1, 0)) and "недалеко" not in rules_of(pirate)


def test_format_1_lacks_the_option_and_is_promised_nothing_either(home):
    saves = saves_in(shutil.copytree(HERE / "format-1", home))
    games = [saved.match for over in (False, True) for saved in saves.games(over)]
    options = [match.table.options for match in games if match.game is LABYRINTH]
    assert [(it.generator, it.keeps_distances) for it in options] == [("classic", False)] * 2


def test_a_record_stands_against_the_same_rules_only(saves, talk):
    talk.open()
    assert talk.type("общий счёт").reply.say == RECORDS
    for match, records in (
        (unfinished(saves)["solo"], 2),
        (start("solo", 1, 0), 2),
        (start("solo", 1, 0, size="short", mines=5), 3),
    ):
        saves.add(follow_hints(match))
        assert len(Score(saves).records()) == records


def test_the_house_rules_and_a_rematch_give_a_short_game(saves, talk):
    short = start("solo", 1, 0, size="short", mines=5).table.options
    assert saves.settings.rules_called("наши").choices.options["generator"] == "classic"
    talk.open()
    talk.type("реванш", "да")
    assert talk.match.table.options == short
    talk.type("новая игра", "да", "обычные правила", "наши правила", "начать")
    assert talk.match.table.options == short
    talk.type("новая игра", "да", "длинная игра", "начать")
    assert talk.match.table.options.width == 5


def test_a_phone_plays_on_with_its_old_rows():
    handset = old_phone()
    assert handset.type("пас")["events"] == ["passed"]
    assert handset.type("общий счёт")["say"] == RECORDS
    assert "четыре на четыре" in handset.type("новая игра", "да", "наши правила")["say"]
    assert handset.type("длинная игра")["say"] == "Поле будет пять на пять."
    assert handset.type("короткая игра")["say"] == "Поле будет четыре на четыре."


def test_a_flag_or_a_rule_file_may_still_name_the_option(tmp_path):
    (file := tmp_path / "rules.toml").write_text('generator = "classic"')
    for flags in (("--set", "generator=classic"), ("--rules", file), ("--size", "short")):
        [greeting] = json_lines("play", "--new", "--text", "--json", *flags)
        assert "четыре на четыре" in greeting["say"]
