"""Seeded random games of Labyrinth over mixes of options.

Each game is played at random, with invariants checked after every action and a save, a load and
an undo at a random one. Then players who see the maze finish it without giving up, which shows
that it could end from every position on the way.
"""

import heapq
import re
from collections import Counter
from dataclasses import replace
from random import Random

from voice_referee.errors import RefusalError
from voice_referee.games.contract import TIME_UP, Choices, Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import DIRECTIONS, OPPOSITE, neighbour
from voice_referee.games.labyrinth.player.ledger import holdings
from voice_referee.games.labyrinth.player.wording import has_rivals
from voice_referee.games.labyrinth.presets import PRESETS
from voice_referee.games.labyrinth.referee.passages import shunned
from voice_referee.games.labyrinth.referee.routes import Routes
from voice_referee.games.labyrinth.referee.supplies import supplies
from voice_referee.games.labyrinth.referee.turn import Turn
from voice_referee.games.match import Match

NAMES = ("Маша", "Папа", "Мама", "Петя", "Оля", "Дима", "Катя", "Ваня")
MIXES = {
    "size": ("3x3", "4x4", "3x5", "5x4", "5x5", "6x6", "8x8", "12x3", "12x12", "short"),
    "wall_ends_turn": (True,),
    "mines": (0, 1, 2, 5),
    "outer_walls": ("breakable",),
    "pits": (0, 2, 3, 4),
    "pit_links": ("pairs", "cycle"),
    "arsenals": (0, 2),
    "arsenal": ("first", "refill"),
    "arsenal_mines": (0, 1),
    "arsenal_bullets": (0, 5),
    "goal": ("carry", "carry", "find"),
    "stranded": ("out",),
    "bullets": (0, 1, 21),
    "shot_range": ("adjacent",),
    "hit": ("out",),
    "skip_turns": (0, 1, 5),
    "gates": (0, 1, 4),
    "fakes": (0, 1, 3),
    "skip_dens": (0, 1, 2),
    "map_dens": (1,),
    "sick_dens": (0, 1, 2),
    "infection_turns": (3, 6),
    "river": ("line", "loop"),
    "river_drift": (1, 2, 3),
    "teams": ("together", "two", "none"),
    "minotaur": ("easy", "normal", "hard"),
    "torches": (0, 2, 30),
    "listening": (True,),
    "warmth": (True,),
    "landmarks": (True,),
}
WEIGHTS = {
    **{
        f"{verb} {way}": weight
        for verb, weight in (("move", 12), ("blast", 2), ("shoot", 2))
        for way in DIRECTIONS
    },
    **{"swim": 5, "dive": 4, "swap": 4, "sense": 2, "pass": 8, "give_up": 0.1},
}
MOST_RANDOM_ACTIONS = 150
MOST_FINISHING_ACTIONS, MOST_ROUNDS_WITH_MINOTAUR = 5000, 200


def random_match(random: Random) -> Match:
    """Draws mixes until one is not refused."""
    while True:
        preset = random.choice(list(PRESETS))
        options = {name: random.choice(mix) for name, mix in MIXES.items() if random.random() < 0.3}
        seats = [Seat(name=name) for name in NAMES[: random.choice(PRESETS[preset].players)]]
        try:
            choices = Choices(preset=preset, options=options)
            return Match.start(LABYRINTH, choices, seats, random.getrandbits(32))
        except RefusalError:
            continue


def checked_game(seed: int) -> Match:
    """A finished game. Raises if anything was wrong with it."""
    random = Random(seed)
    match = random_match(random)
    length = random.randint(1, MOST_RANDOM_ACTIONS)
    commands = random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=length)
    for command in commands:
        if not match.over:
            match = play_checked(match, command)
    check_save_and_undo(match, random.randrange(1, len(match.states)))
    for _ in range(MOST_FINISHING_ACTIONS):
        if match.over:
            check_ledger(match)
            assert not re.search(r"\d", LABYRINTH.chronicler.story(match.table, match.states))
            return match
        match = play_checked(match, finishing_command(match))
    raise AssertionError("the game does not end")


def play_checked(match: Match, command: str) -> Match:
    after = match.play(command)
    check_walkers(after)
    if after.states[-1].mazes != match.states[-1].mazes:
        for old, new in zip(match.states[-1].mazes, after.states[-1].mazes, strict=True):
            check_walls(after.table.options, old, new)
    check_treasures(match.states[-1], after)
    said = LABYRINTH.narrator.narrate(after.table, len(match.states), brief=True)
    assert said and not re.search(r"\d", said), said
    if has_rivals(match.table):
        assert "стен" not in said.lower(), said
    return after


def check_walkers(match: Match) -> None:
    state, standing = match.states[-1], match.standing
    options = match.table.options
    places = {
        (it % len(state.mazes), state.walkers[it].cell, options.team_of(it))
        for it in standing.playing
    }
    # Rivals meet in the lair, and where one is pushed aside by a player who had a friend with him.
    if options.teams == "none" and not options.has_minotaur:
        assert len({place[:2] for place in places}) == len(places), "two players in a cell"
    if state.minotaur:
        assert state.minotaur.cell not in shunned(state.mazes[0])
    for player, walker in enumerate(state.walkers):
        assert state.maze_of(player).contains(walker.cell)
        assert min(walker.mines, walker.bullets, walker.skips) >= 0
        assert not (walker.out and walker.carrying)
    assert match.over or (standing.turn in standing.playing and not standing.winners)
    assert match.over == (match.table.steps[-1].events[-1].kind in ("won", "nobody_won"))


def check_walls(options, old, new) -> None:
    if new.openings == old.openings:
        return
    for cell in new.cells:
        for way in DIRECTIONS:
            assert new.is_open(cell, way) >= old.is_open(cell, way), "a wall grew back"
            if new.contains(beyond := neighbour(cell, way)):
                assert new.is_open(cell, way) == new.is_open(beyond, OPPOSITE[way])
    assert options.outer_walls == "breakable" or new.gates() == old.gates()


def check_treasures(before, match: Match) -> None:
    def census(state):
        lying = [kind for maze in state.mazes for _, kind in maze.treasures]
        return Counter(lying + [walker.carrying for walker in state.walkers if walker.carrying])

    revealed = Counter(e.kind for e in match.table.steps[-1].events if e.kind == "fake")
    assert census(match.states[-1]) + revealed == census(before), "a treasure came or went"


def check_ledger(match: Match) -> None:
    """What was announced adds up to what the players have."""
    ledger = holdings(match.table.options, len(match.table.seats), match.table.steps)
    for has, walker in zip(ledger, match.states[-1].walkers, strict=True):
        assert (has.mines, has.bullets, has.out) == (walker.mines, walker.bullets, walker.out)
        assert has.carrying == bool(walker.carrying)
        assert walker.out or has.captive == (walker.captive is not None)
        assert walker.out or has.illness == walker.illness


def check_save_and_undo(match: Match, step: int) -> None:
    """Undoes back to a step, saves and loads there, and plays the rest again."""
    undone = match.rewound(step)
    state = LABYRINTH.state_type.model_validate_json(undone.states[-1].model_dump_json())
    options = LABYRINTH.options_type.model_validate_json(undone.table.options.model_dump_json())
    again = replace(
        undone, table=replace(undone.table, options=options), states=(*undone.states[:-1], state)
    )
    for played in match.table.steps[step:]:
        saved = LABYRINTH.events_type.dump_json(played.events)
        assert LABYRINTH.events_type.validate_json(saved) == played.events
        again = again.play(played.command)
    assert again == match, "the game went differently"


def finishing_command(match: Match) -> str:
    """One player heads for the goal, and the rest pass so as not to block him."""
    options, state = match.table.options, match.states[-1]
    hero = max(match.standing.playing, key=lambda player: bool(state.walkers[player].carrying))
    if state.minotaur and state.rounds > MOST_ROUNDS_WITH_MINOTAUR:
        return TIME_UP  # these players take no notice of him, and may be caught for ever
    if state.turn != hero:
        return "pass"
    walker, maze = state.walkers[hero], state.maze_of(hero)
    routes = Routes(maze, options.river_drift)
    exits = dict(maze.gates() or maze.outer_sides())
    if walker.carrying and walker.cell in exits:
        mines = 0 if maze.gates() else 1
        command = f"{'blast' if mines else 'move'} {exits[walker.cell]}"
    else:
        goals = exits if walker.carrying else dict(maze.treasures)
        mines, command = first_hop(maze, routes, walker.cell, goals, stop=bool(walker.carrying))
        mines += bool(walker.carrying and not maze.gates())
    if mines and not walker.mines:
        turn = Turn((), options, state, hero)
        stocked = [cell for cell in maze.arsenals if supplies(turn, hero, cell)[0]]
        mines, command = first_hop(maze, routes, walker.cell, stocked)
        command = "pass" if mines else command
    _, events = LABYRINTH.rules.apply(options, state, command)
    return "pass" if events[0].kind in ("blocked", "blast_failed") else command


def first_hop(maze, routes: Routes, origin, goals, stop=False) -> tuple[int, str]:
    """The mines that the cheapest route to a goal takes, and its first command.

    Drifting past a treasure is enough, but at a gate one must `stop`.
    """
    ways = [way for way in DIRECTIONS if maze.contains(neighbour(origin, way))]
    commands = [f"{'move' if maze.is_open(origin, way) else 'blast'} {way}" for way in ways]
    commands.append("dive" if maze.far_end(origin) else "swim")
    hops = zip(routes.hops[origin], commands, strict=False)
    heap = sorted((int(bool(hop.wall)), 1, hop.touched, command) for hop, command in hops)
    seen = set()
    while heap:
        mines, turns, touched, command = heapq.heappop(heap)
        if any(cell in goals for cell in (touched[-1:] if stop else touched)):
            return mines, command
        if touched[-1] not in seen:
            seen.add(touched[-1])
            for hop in routes.hops[touched[-1]]:
                heapq.heappush(heap, (mines + bool(hop.wall), turns + 1, hop.touched, command))
    return 0, "pass"
