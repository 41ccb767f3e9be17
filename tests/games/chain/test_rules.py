from dataclasses import replace

import pytest

from tests.games.chain.play import after, drawn, finished, stacked, started
from tests.games.dominoes import kinds, said, tiles
from voice_referee.errors import RefusalError
from voice_referee.games.chain.game import CHAIN
from voice_referee.games.chain.options import Options
from voice_referee.games.contract import Choices, Drawing


def events(match, kind):
    return [event for step in match.table.steps for event in step.events if event.kind == kind]


def test_a_tile_joins_either_end_or_leaves_the_game():
    match = drawn(stacked("35 00", "25 66 13"), 3)
    assert match.states[-1].chains == (tiles("13 35 52"), tiles("00"))
    assert match.states[-1].rejects == tiles("66")
    assert match.standing.turn == 1


@pytest.fixture
def choosing():
    """Маша's ends are one and five, and she has drawn один-пять."""
    return drawn(stacked("35 00", "13 66 15"), 3)


@pytest.mark.parametrize(("end", "chain"), [(1, "51 13 35"), (5, "13 35 51")])
def test_the_player_chooses_when_a_tile_fits_both_ends(choosing, end, chain):
    assert (kinds(choosing), choosing.standing.turn) == (["fits_both"], 0)
    assert CHAIN.narrator.question(choosing.table).answers == "number"
    match = choosing.play(f"number {end}")
    assert (match.states[-1].chains[0], match.standing.turn) == (tiles(chain), 1)
    assert CHAIN.narrator.question(match.table) is None


@pytest.mark.parametrize("command", ["draw", "number 3", "number 10", "yes"])
def test_the_choice_waits_for_one_of_the_ends(choosing, command):
    match = choosing.play(command)
    assert (kinds(match), match.states[-1]) == (["refused"], choosing.states[-1])
    assert CHAIN.narrator.question(match.table) == CHAIN.narrator.question(choosing.table)


def test_equal_ends_leave_nothing_to_choose():
    match = drawn(stacked("33 00", "35"), 1)
    assert kinds(match) == ["joined"]
    assert kinds(match.play("number 3")) == ["refused"]


@pytest.mark.parametrize(("players", "draws", "aside"), [(2, 13, 0), (3, 8, 1), (4, 6, 0)])
def test_everybody_draws_the_same_number_of_tiles(players, draws, aside):
    match = finished(started(players))
    drawers = [step.player for step in match.table.steps if step.command == "draw"]
    assert drawers == list(range(players)) * draws
    assert len(match.states[-1].aside) == aside


# Маша gets three small tiles and Папа two big ones.
def short_game(**options):
    match = stacked("00 56", "01 66 12 33", **options)
    state = match.states[0]
    cut = state.model_copy(update={"pool": state.pool[:4], "aside": state.pool[4:]})
    return replace(match, states=(cut,))


@pytest.mark.parametrize(("score", "winner"), [("length", 0), ("pips", 1)])
def test_the_score_is_length_or_pips(score, winner):
    assert drawn(short_game(score=score), 4).standing.winners == (winner,)


def test_equal_lengths_draw():
    games = (finished(started(seed=seed)) for seed in range(100))
    match = next(game for game in games if len(set(map(len, game.states[-1].chains))) == 1)
    assert (kinds(match)[-1], match.standing.winners) == ("tie", ())


def test_the_reserve_is_one_more_pass_over_the_rejects():
    plain, match = finished(started(seed=1)), finished(started(seed=1, reserve=True))
    (lap,) = events(match, "second_lap")
    second = next(state for state in match.states if state.lap == 2)
    assert lap.count == len(second.rejects + second.pool + second.aside) > 0
    assert not events(plain, "second_lap")
    rejected = {event.tile for event in events(match, "rejected")}
    assert set(second.pool) <= rejected


def test_a_match_goes_to_whoever_wins_most_rounds():
    for seed in range(10):
        match = finished(started(seed=seed, rounds=3))
        winners = [event.winner for event in events(match, "round_over")]
        lead = winners.count(0) - winners.count(1)
        assert len({event.tiles for event in events(match, "dealt")}) == len(winners) == 3
        assert match.standing.winners == ((0,) if lead > 0 else (1,) if lead else ())


def test_a_race_grows_at_one_end():
    match = drawn(stacked("35 00", "13 66 25", race=5), 3)
    assert match.states[-1].chains[0] == tiles("35 52")


@pytest.mark.parametrize(("reply", "winners"), [("66", (0,)), ("01", ())])
def test_a_race_gives_equal_turns(reply, winners):
    match = drawn(stacked("35 00", f"25 {reply}", race=2), 1)
    assert (kinds(match), match.over) == (["joined", "finished"], False)
    assert match.play("draw").standing == (None, (0, 1), winners)


def test_if_nobody_finishes_in_two_laps_the_longer_chain_wins():
    match = finished(started(seed=1, race=20))
    lengths = [len(chain) for chain in match.states[-1].chains]
    assert len(events(match, "second_lap")) == 1
    assert max(lengths) < 20
    assert match.standing.winners == (lengths.index(max(lengths)),)


@pytest.mark.parametrize(
    ("others", "lucky"),
    [
        ("06", "66 16 15 56 26 02 01 13 36 46 45 35 34 14 11 12 23 03 04 24"),
        ("06 16", "45 56 26 24 46 66 36 03 05 25 22 23 35 15"),
        ("06 16 26", "66 56 35 36 46 45 15 12 25 05 04"),
    ],
)
def test_the_longest_race_allowed_can_be_finished(others, lucky):
    wanted = tiles(lucky)
    match = stacked(f"{lucky[:2]} {others}", "", race=len(wanted))
    while not match.over:
        state = match.states[-1]
        laid, face_down = len(state.chains[0]), state.pool + state.aside
        # Маша draws her next tile. The others draw those that she needs last.
        need = [tile for tile in wanted[laid:] if tile in face_down]
        later = [tile for tile in need if wanted.index(tile) >= 28 // len(state.chains)]
        spare = [tile for tile in face_down if tile not in need]
        order = need + spare if state.turn == 0 else (later if state.lap == 1 else []) + spare
        order += [tile for tile in face_down if tile not in order]
        size = len(state.pool)
        state = state.model_copy(update={"pool": tuple(order[:size]), "aside": tuple(order[size:])})
        match = replace(match, states=(*match.states[:-1], state)).play("draw")
    assert len(match.states[-1].chains[0]) == len(wanted)
    with pytest.raises(RefusalError, match="До финиша не дойти"):
        started(len(match.table.seats), race=len(wanted) + 1)


def test_an_obstacle_is_announced_and_takes_one_more_tile():
    match = drawn(stacked("01 66", "12 00 23 11 34 22 45 33", race=4, bends=1), 8)
    own = [[event.kind for event in step.events[1:]] for step in match.table.steps[1::2]]
    assert own == [["obstacle"], ["got_round"], [], ["finished"]]
    assert match.standing.winners == (0,)


def test_obstacles_stand_apart_and_before_the_finish():
    for race in range(2, 20):
        for bends in range(1, race):
            options = Options(race=race, bends=bends)
            around = {length + step for length in options.obstacles for step in (0, 1)}
            assert len(around) == 2 * bends
            assert around <= set(range(1, options.finish))


def test_the_others_play_on_with_equal_draws_when_one_gives_up():
    match = finished(after(started(4), "draw", "give_up"))
    drawers = [step.player for step in match.table.steps if step.command == "draw"]
    assert drawers == [0, 2, 3] * 8
    assert match.standing.playing == (0, 2, 3)


def test_the_last_player_wins():
    assert started().play("give_up").standing == (None, (1,), (1,))


def test_one_person_plays_both_sides():
    match = drawn(stacked("35 00", "25 01", players=1), 2)
    assert said(match).startswith("Второй халиф: пусто-один, подходит.")
    assert match.standing == (0, (0,), ())
    assert match.play("give_up").standing == (None, (), ())


@pytest.mark.parametrize(
    ("options", "players", "cause"),
    [
        ({}, 5, "до четырёх игроков"),
        ({"size": "4x4"}, 2, r"нет такого правила \(size;"),
        ({"rounds": "0"}, 2, "нужно целое число от одного.*rounds=0"),
        ({"rounds": True}, 2, "rounds=true"),
        ({"score": "очки"}, 2, "можно: length, pips"),
        ({"reserve": "иногда"}, 2, "можно: true, false"),
        ({"bends": 2}, 2, "только в гонке"),
        ({"race": 1}, 2, "race=1"),
        ({"race": 5, "score": "pips"}, 2, "score=pips"),
        ({"race": 3, "bends": 3}, 2, "не поместится"),
        ({"race": 8, "bends": 4}, 4, "До финиша не дойти"),
    ],
)
def test_what_cannot_be_played_is_refused(options, players, cause):
    with pytest.raises(RefusalError, match=cause):
        CHAIN.rules.configure(Choices(options=options), players)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        (Choices(preset="duel"), "preset=duel"),
        (Choices(drawings=[Drawing(source="maze.txt", text="")]), "не нужен.*maze.txt"),
    ],
)
def test_presets_and_drawings_are_refused(choices, cause):
    with pytest.raises(RefusalError, match=cause):
        CHAIN.rules.configure(choices, 2)


def test_text_and_toml_values_read_alike():
    text = Choices(options={"Rounds ": " 3", "reserve": "TRUE", "score": "Pips"})
    toml = Choices(options={"rounds": 3, "reserve": True, "score": "pips"})
    expected = Options(rounds=3, reserve=True, score="pips")
    assert CHAIN.rules.configure(text, 2) == CHAIN.rules.configure(toml, 2) == expected
