"""The generator's promises, checked with a search of its own that plays by the real rules."""

from functools import cache
from random import Random

import pytest

from tests.games.labyrinth.play import Game
from tests.support.random_games import MIXES
from voice_referee.errors import RefusalError
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import DIRECTIONS, distance, neighbour
from voice_referee.games.labyrinth.presets import PRESETS
from voice_referee.games.labyrinth.referee.drawn import features_of

SEEDS = range(6)
SETTINGS = [
    {"preset": "solo"},
    {"preset": "solo", "mines": 1, "size": "3x7"},
    {"preset": "duel", "players": 2},
    {"preset": "kids", "players": 3},
    {"preset": "kids", "players": 8},
    {"preset": "party", "players": 3},
    {"preset": "party", "players": 3, "size": "3x3", "pits": 0},
    {"preset": "party", "players": 3, "size": "short"},
    {"preset": "party", "players": 8},
    {"preset": "party", "players": 2, "goal": "carry", "river": "loop", "mines": 0},
    {"preset": "pirate", "players": 3},
    {"preset": "pirate", "players": 4, "river_drift": 2, "gates": 4, "infection_turns": 9},
]
every_game = pytest.mark.parametrize("settings", SETTINGS, ids=lambda each: str([*each.values()]))


def games(settings):
    return [Game(seed=seed, **settings) for seed in SEEDS]


@cache
def moves(options, state, player):
    """For each cell, where one action leads and the mines it needs, as the referee plays it."""
    maze = state.maze_of(player).but(treasures=(), dens=(), arsenals=())
    options, found = options.model_copy(update={"stranded": "spare_mine"}), {}
    for cell in maze.cells:
        walker = state.walkers[player].model_copy(update={"cell": cell, "mines": 9})
        alone = state.model_copy(update={"mazes": (maze,), "walkers": (walker,), "turn": 0})
        actions = [("dive", 0), ("swim", 0)]
        actions += [(f"blast {way}", int(not maze.is_open(cell, way))) for way in DIRECTIONS]
        found[cell] = [
            (LABYRINTH.rules.apply(options, alone, command)[0].walkers[0].cell, mines)
            for command, mines in actions
        ]
    return found


def costs(game, goals, player=0, spare_mines=True):
    """The fewest mines, then turns, from each cell to a goal."""
    best, changed = dict.fromkeys(goals, (0, 0)), True
    ways = moves(game.match.table.options, game.state, player)
    while changed:
        changed = False
        for cell, hops in ways.items():
            for end, mines in hops:
                if end in best:
                    cost = (best[end][0] + mines * spare_mines, best[end][1] + 1)
                    if cost < best.get(cell, (99, 0)):
                        best[cell], changed = cost, True
    return best


def real_treasure(maze):
    return [cell for cell, kind in maze.treasures if kind == "real"]


@every_game
def test_a_maze_holds_what_the_options_say_one_feature_to_a_cell(settings):
    for game in games(settings):
        for player, maze in enumerate(game.state.mazes):
            assert features_of(maze).items() <= dict(game.match.table.options).items()
            starts = [w.start for w in game.state.walkers[player :: len(game.state.mazes)]]
            cells = [*starts, *set(maze.river), *maze.arsenals, *maze.hospitals]
            cells += [cell for cell, _ in (*maze.dens, *maze.treasures)]
            cells += [cell for ring in maze.pits for cell in ring]
            assert len(cells) == len(set(cells))
            assert len({side for _, side in maze.gates()}) == len(maze.gates())


@every_game
def test_the_goal_can_be_reached_from_every_cell_with_the_starting_mines(settings):
    for game in games(settings):
        options = game.match.table.options
        for player, maze in enumerate(game.state.mazes):
            to_treasure = costs(game, real_treasure(maze), player)
            allowed = 0 if options.preset == "kids" else options.mines
            assert all(to_treasure[cell][0] <= allowed for cell in maze.cells)
            if options.goal == "carry":
                to_gate = costs(game, dict(maze.gates()))
                assert all(to_gate[cell][0] == 0 for cell, _ in maze.treasures)


@every_game
def test_starts_are_about_equally_far_and_a_duel_is_exactly_even(settings):
    for game in games(settings):
        state = game.state
        fares = [
            costs(game, real_treasure(state.maze_of(player)), player % len(state.mazes))[w.start]
            for player, w in enumerate(state.walkers)
        ]
        mines, turns = zip(*fares, strict=True)
        is_duel = settings["preset"] == "duel"
        spread = 0 if is_duel else {1: 0, 2: 1, 3: 2, 4: 2, 8: 3}[len(fares)]
        assert len(set(mines)) == 1
        assert 2 <= min(turns) <= max(turns) <= min(turns) + spread
        assert len(set(state.mazes)) == len(state.mazes) == 1 + is_duel


@pytest.mark.parametrize(
    ("preset", "players", "rush", "walk"),
    [
        ("kids", 1, 3, 5),
        ("kids", 3, 4, 6),
        ("kids", 8, 4, 4),
        ("party", 3, 5, 7),
        ("party", 5, 5, 5),
        ("duel", 2, 5, 8),
        ("solo", 1, 5, 8),
    ],
)
def test_the_treasure_of_a_default_game_is_far_even_with_blasts(preset, players, rush, walk):
    for game in games({"preset": preset, "players": players}):
        rushes = []
        for player, walker in enumerate(game.state.walkers):
            (treasure,) = real_treasure(game.state.maze_of(player))
            own = player % len(game.state.mazes)
            mines, turns = costs(game, [treasure], own)[walker.start]
            rushes.append(costs(game, [treasure], own, spare_mines=False)[walker.start][1])
            assert turns >= walk
            assert min(rushes[-1], distance(walker.start, treasure)) >= rush
            assert preset != "kids" or (mines == 0 and turns <= rushes[-1] + 2)
        assert max(rushes) - min(rushes) <= (0 if players <= 2 else 2 if players <= 4 else 3)


def test_a_treasure_found_early_may_be_the_real_one():
    def turns_away(game):
        return costs(game, real_treasure(game.state.mazes[0]))[game.walker().start][1]

    assert min(map(turns_away, games({"goal": "carry", "fakes": 1}))) < 5


def test_the_hospital_of_a_pirate_maze_is_four_steps_away_with_no_pit():
    for game in games({"preset": "pirate"}):
        maze = game.state.mazes[0]
        reached = {cell for cell, kind in maze.dens if kind == "sick"}
        for _ in range(4):
            sides = [(cell, way) for cell in reached for way in DIRECTIONS]
            steps = {neighbour(*side) for side in sides if maze.is_open(*side)}
            reached |= {cell for cell in steps if maze.contains(cell) and not maze.far_end(cell)}
        assert maze.hospitals[0] in reached


def test_nobody_can_be_shot_on_the_first_turn():
    for game in games({"preset": "party", "players": 8, "bullets": 4}):
        for way in DIRECTIONS:
            game.play(f"shoot {way} -> missed;" * 8)


@pytest.mark.parametrize("settings", SETTINGS[-2:])
def test_the_hospital_is_within_a_third_of_the_time_with_no_blast(settings):
    for game in games(settings):
        maze, limit = game.state.mazes[0], game.match.table.options.infection_turns // 3
        (den,) = (cell for cell, kind in maze.dens if kind == "sick")
        assert costs(game, maze.hospitals)[den] <= (0, limit)


def test_a_river_runs_from_wall_to_wall_or_in_a_loop():
    across = set()
    for shape in ("line", "loop"):
        for game in games({"river": shape, "size": "7x5"}):
            maze = game.state.mazes[0]
            for cell in maze.river[:-1]:
                assert maze.downstream(cell) in [neighbour(cell, way) for way in DIRECTIONS]
            columns, rows = map(set, zip(maze.river[0], maze.river[-1], strict=True))
            if shape == "loop":
                assert maze.river[0] == maze.river[-1]
                assert len(set(maze.river)) >= 4
            else:
                assert columns == {0, 6} or rows == {0, 4}
                across.add(columns == {0, 6})
    assert across == {False, True}


def test_mazes_have_loops_and_a_few_sealed_rooms():
    for game in games({"size": "8x8", "pits": 0}):
        maze = game.state.mazes[0]
        to_start = costs(game, [game.walker().start])
        open_ground = [cell for cell in maze.cells if to_start[cell][0] == 0]
        passages = sum(maze.is_open(cell, way) for cell in open_ground for way in DIRECTIONS) // 2
        assert 48 < len(open_ground) < 64
        assert passages > len(open_ground)


def test_a_seed_decides_the_maze():
    first, again, other = (Game(preset="pirate", seed=seed).state for seed in (1, 1, 2))
    assert first == again != other


def test_what_is_accepted_at_the_usual_size_can_be_played_as_a_short_game():
    random, smaller = Random(0), 0
    for seed in range(60):
        preset = random.choice(list(PRESETS))
        players = random.choice(PRESETS[preset].players)
        options = {name: random.choice(mix) for name, mix in MIXES.items() if random.random() < 0.3}
        settings = {**options, "preset": preset, "players": players, "seed": seed}
        try:
            usual = Game(**settings | {"size": "usual"})
        except RefusalError:
            continue
        short = Game(**settings | {"size": "short"})
        smaller += short.state.mazes[0].width < usual.state.mazes[0].width
    assert smaller > 20


def test_options_that_no_maze_can_meet_are_refused():
    with pytest.raises(RefusalError, match="слишком тесно"):
        Game(sick_dens=5, infection_turns=3, pits=0, size="5x5")
