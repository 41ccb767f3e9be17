import pytest

from tests.games.dominoes import kinds
from tests.games.knights.play import lined_up, started
from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices
from voice_referee.games.knights.game import KNIGHTS

# Fought in order, these leave white's first and third (12 and 9) and black's second (7).
ARMIES = ("66 01 45 12", "11 34 02 03")


def reserves(match):
    return [army.reserve for army in match.states[-1].armies]


def test_the_larger_total_goes_to_the_reserve_and_equals_both_fall():
    match = lined_up(*ARMIES, *["fight"] * 4)
    assert reserves(match) == [(1, 3), (2,)]
    assert [step.player for step in match.table.steps[1:]] == [0, 1, 0, 1]
    assert kinds(match) == ["duel", "round_over"]


@pytest.mark.parametrize(("army", "sizes"), [("7", [7, 7]), ("full", [27, 28]), (12, [12, 12])])
def test_army_sizes(army, sizes):
    assert [len(set(army.tiles)) for army in started(army=army).states[0].armies] == sizes


def test_each_side_names_its_own_knight_first():
    match = lined_up(*ARMIES, "pair 1 2", "pair 1 2")
    assert [army.line for army in match.states[-1].armies] == [(3, 4), (3, 4)]
    assert reserves(match) == [(1,), (1,)]
    assert lined_up(*ARMIES, "pair 1 2", "white_black 2 1").states == match.states


def test_a_person_alone_always_names_white_first():
    match = lined_up(*ARMIES, "pair 1 2", "pair 2 1", players=1)
    assert (reserves(match), match.standing) == ([(1,), (1,)], (0, (0,), ()))


@pytest.mark.parametrize(
    ("command", "reason", "knight"),
    [
        ("pair 1 2", "fallen", (1, 1)),
        ("pair 2 1", "in_reserve", (0, 1)),
        ("pair 2 5", "no_such_knight", (0, 5)),
        ("peace", "not_between_rounds", None),
        ("storm wedge left", "siege_only", None),
    ],
)
def test_a_refusal_keeps_the_turn(command, reason, knight):
    match = lined_up(*ARMIES, "fight", command)
    (refused,) = match.table.steps[-1].events
    assert (refused.reason, refused.knight, match.states[-1]) == (reason, knight, match.states[-2])


@pytest.mark.parametrize("commands", [["fight all"], ["fight 3", "fight"], ["fight 2", "fight 10"]])
def test_several_pairs_at_once_fight_as_they_would_one_by_one(commands):
    assert lined_up(*ARMIES, *commands).states[-1] == lined_up(*ARMIES, *["fight"] * 4).states[-1]


def test_survivors_keep_their_numbers_and_the_unpaired_join_the_reserve():
    match = lined_up(*ARMIES, "fight all", "yes")
    assert ([army.line for army in match.states[-1].armies]) == [(1, 3), (2,)]
    assert match.standing.turn == 1
    match = match.play("pair 2 3")
    assert kinds(match) == ["duel", "unpaired", "round_over", "won"]
    assert (reserves(match), match.standing.winners) == ([(3, 1), ()], (0,))


def test_nobody_fights_until_the_question_is_answered():
    match = lined_up(*ARMIES, "fight all", "fight")
    assert kinds(match) == ["refused"]
    assert KNIGHTS.narrator.question(match.table).answers == "yes_no"


@pytest.mark.parametrize("offer", ["no", "peace"])
def test_peace_takes_both_sides(offer):
    offered = lined_up(*ARMIES, "fight all", offer)
    assert (kinds(offered), offered.standing.turn) == (["peace_offered"], 1)
    assert kinds(offered.play("yes")) == kinds(offered.play("fight_on")) == ["mustered"]
    peace = offered.play(offer)
    assert (kinds(peace), peace.standing.winners) == (["peace", "won"], (0,))
    assert KNIGHTS.narrator.question(peace.table) is None


def test_a_person_alone_is_asked_once():
    assert kinds(lined_up(*ARMIES, "fight all", "no", players=1)) == ["peace", "won"]


@pytest.mark.parametrize(
    ("white", "black", "winners"),
    [
        ("01 02 00", "00 01 66", (0,)),  # more survivors, though fewer pips
        ("55 00", "01 66", (1,)),
        ("55 00", "01 46", ()),
        ("55 00", "46 00", ()),  # nobody is left
    ],
)
def test_after_the_last_round_more_survivors_win_then_more_pips(white, black, winners):
    match = lined_up(white, black, "fight all", rounds=1)
    assert match.standing == (None, (0, 1), winners)


@pytest.mark.parametrize(("wounds", "winners"), [(False, (0,)), (True, ())])
def test_wounds_make_the_strongest_beatable(wounds, winners):
    # White's twelve wins twice. Black's eleven wins once and then rests.
    armies, battle = ("66 00 01", "00 56 02"), ["fight all", "yes", "pair 3 1", "yes", "fight"]
    match = lined_up(*armies, *battle, wounds=wounds)
    assert match.standing.winners == winners
    assert [fighter.strength for fighter in match.table.steps[-1].events[0].fighters] == (
        [10, 10] if wounds else [12, 11]
    )


def test_giving_up():
    assert started().play("fight").play("give_up").standing == (None, (0,), (0,))
    assert started(1).play("give_up").standing == (None, (), ())


@pytest.mark.parametrize(
    ("choices", "players", "cause"),
    [
        (Choices(preset="classic"), 3, "вдвоём или в одиночку"),
        (Choices(), 5, "от двух до четырёх игроков"),
        (Choices(preset="siege", options={"wounds": "true"}), 2, "только у классических.*wounds"),
        (Choices(preset="siege", options={"rounds": "2"}), 2, "от трёх до восьми раундов"),
        (Choices(preset="siege", options={"rounds": "9"}), 2, "от трёх до восьми раундов"),
        (Choices(options={"teams": "together"}), 2, "ровно две"),
        (Choices(options={"teams": "а,б,в"}, sides=(0, 1, 2)), 3, "ровно две"),
        (Choices(options={"sides": "1"}), 2, "нет такого правила"),
        (Choices(options={"army": "29"}), 2, "нужно целое.*army=29; можно также: full"),
        (Choices(options={"army": "все"}), 2, "army=все"),
        (Choices(options={"size": "4x4"}), 2, "нет такого правила"),
        (Choices(preset="solo"), 1, "preset=solo"),
    ],
)
def test_what_cannot_be_played_is_refused(choices, players, cause):
    with pytest.raises(RefusalError, match=cause):
        KNIGHTS.rules.configure(choices, players)


@pytest.mark.parametrize("rounds", [1, "2", 9])
def test_house_rules_with_rounds_that_no_siege_has_give_the_classic_game(rounds):
    assert not KNIGHTS.rules.configure(Choices(options={"rounds": rounds}), 2).is_siege
