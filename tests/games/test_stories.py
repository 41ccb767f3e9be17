"""Every sentence of every story and afterword, checked against the secret states.

A sentence that no check knows fails the test, so new wording has to bring its own check.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from random import Random

import pytest

from tests.games.chain import play as chain
from tests.games.knights import play as knights
from tests.games.labyrinth.play import Game, drawn
from tests.support.random_games import WEIGHTS, finishing_command, random_match
from tests.support.wording import unnamed
from voice_referee.games.dominoes import tile_name
from voice_referee.games.labyrinth.geometry import distance, neighbour
from voice_referee.russian import cardinal, ordinal, split_sentences

NUMBERS = {cardinal(number, gender): number for number in range(400) for gender in "mfn"}
NUMBERS |= {cardinal(number, "f", "accusative"): number for number in range(30)}
PLACES = {ordinal(number, gender): number for number in range(1, 29) for gender in "mf"}
_NUMBER = "|".join(sorted(NUMBERS, key=len, reverse=True))


class Judge:
    """The docstring of each `says_` method is a sentence's pattern, with # for a number."""

    def __init__(self, match):
        self.match, self.states, self.last = match, match.states, match.states[-1]
        self.events = [event for step in match.table.steps for event in step.events]
        self.names = [seat.name for seat in match.table.seats]

    def players(self, text):
        you = self.names.index("Игрок") if "Игрок" in self.names else 0
        names = re.split(", | и ", text)
        assert "Игрок" not in names
        return [
            you if name.lower() in ("вы", "у вас") else self.names.index(name) for name in names
        ]

    def check(self):
        """The kinds of sentence that were told."""
        chronicler, table = self.match.game.chronicler, self.match.table
        story = chronicler.story(table, self.states)
        assert chronicler.afterword(table, self.states) in story
        return {self._check(sentence) for sentence in split_sentences(story)}

    def _check(self, sentence):
        for kind in self.kinds():
            check = getattr(self, kind)
            if found := re.fullmatch(check.__doc__.replace("#", f"({_NUMBER})"), sentence[:-1]):
                assert check(*(NUMBERS.get(part, part) for part in found.groups())), sentence
                return kind
        raise AssertionError(f"nothing checks: {sentence}")

    @classmethod
    def kinds(cls):
        return [name for name in vars(cls) if name.startswith("says_")]


class LabyrinthJudge(Judge):
    def hiding_place(self, player):
        return next(at for at, kind in self.states[0].maze_of(player).treasures if kind == "real")

    def cells(self, player):
        return [state.walkers[player].cell for state in self.states]

    def gap(self, player):
        """The least, with the cells passed within a step."""
        cells, river = self.cells(player), self.last.maze_of(player).river
        for before, step in zip(list(cells), self.match.table.steps[1:], strict=False):
            if step.player == player and step.events[0].kind in ("moved", "blasted"):
                first = step.events[0]
                entered = getattr(first, "entered", True)
                cells.append(neighbour(before, first.direction) if entered else before)
                for _ in range(sum(event.kind == "drifted" for event in step.events)):
                    cells.append(dict(pairwise(river))[cells[-1]])
        return min(distance(cell, self.hiding_place(player)) for cell in cells)

    def are_nearest(self, who, gap):
        losers = set(range(len(self.names))) - set(self.match.standing.winners)
        players = self.players(who)
        least = min(map(self.gap, losers))
        return losers >= set(players) and {least, *map(self.gap, players)} == {gap}

    def start_gaps(self, who):
        return {distance(self.cells(at)[0], self.hiding_place(at)) for at in self.players(who)}

    def held(self, player):
        return any(state.walkers[player].carrying == "real" for state in self.states)

    def says_no_winner(self):
        "Победителя в этой игре нет|На этот раз без победы"
        return not self.match.standing.winners

    def says_won(self, who, turns):
        r"(.+) побежда\w+ за # (?:ход|круг)\w*"
        walker = self.last.walkers[self.last.winner]
        facts = list(self.match.standing.winners), walker.turns, walker.carrying
        return facts == (self.players(who), turns, "real")

    def says_won_by_default(self, who):
        r"(.+) побежда\w+: соперников не осталось"
        _, playing, winners = self.match.standing
        return self.players(who) == list(winners) and set(playing) <= set(winners)

    def says_won_on_time(self, who):
        r"(.+) побежда\w+: время вышло"
        return self.players(who) == list(self.match.standing.winners)

    def says_lair(self, row, column):
        "А вот где логово: (.+) ряд сверху, (.+) клетка слева"
        return self.last.mazes[0].lair == (PLACES[column] - 1, PLACES[row] - 1)

    def says_minotaurs_walk(self, steps):
        r"Минотавр проходит за игру # шаг\w*"
        return steps == sum(
            distance(a.minotaur.cell, b.minotaur.cell) for a, b in pairwise(self.states)
        )

    def says_several_treasures(self):
        "Вот где лежали клады"
        return len(self.last.mazes) > 1

    def says_hiding_place(self, who, row, column):
        "(.+): (.+) ряд сверху, (.+) клетка слева"
        [player] = [0] if who == "Вот где лежал клад" else self.players(who)
        return self.hiding_place(player) == (PLACES[column] - 1, PLACES[row] - 1)

    def says_held(self, who):
        r"(.+) добира\w+ до настоящего клада, но без победы"
        return all(self.held(at) and at != self.last.winner for at in self.players(who))

    def says_stayed(self, who, gap):
        r"(.+) оста\w+ на старте, а до тайника оттуда # клет\w+, если не считать стен"
        still = all(len(set(self.cells(player))) == 1 for player in self.players(who))
        return still and self.start_gaps(who) == {gap}

    def says_came_no_nearer(self, who, gap):
        r"Ближе всего к тайнику (.+) на самом старте: # клет\w+, если не считать стен"
        return self.are_nearest(who, gap) and self.start_gaps(who) == {gap}

    def says_came_late(self, who):
        r"(.+) доход\w+ до тайника, но без добычи"
        return self.are_nearest(who, 0) and not any(map(self.held, self.players(who)))

    def says_came_near(self, who, gap):
        r"(.+) подход\w+ к тайнику, но остаётся ещё # клет\w+, если не считать стен"
        return self.are_nearest(who, gap) and min(self.start_gaps(who)) > gap

    def says_came_nearest(self, among, who, gap):
        r"(Из проигравших б|Б)лиже всех к тайнику \w+ (.+): остаётся # клет\w+, если не .+"
        return self.says_came_near(who, gap) and (among == "Б") == (self.last.winner is None)

    def says_circled(self, who, at_least, times):
        "(.+) (?:ходит кругами|петляете): (по меньшей мере )?# раза? на одной клетке"
        [player] = self.players(who)
        most = max(Counter(cell for cell, _ in groupby(self.cells(player))).values())
        falls = sum(e.kind in ("pit", "drifted") and e.player == player for e in self.events)
        return most + falls >= times if at_least else most == times

    def says_totals(self, totals):
        "За игру: (.+)"
        kinds = Counter(event.kind for event in self.events)
        blasts = kinds["blasted"] + kinds["blast_failed"]
        true = Counter(взр=blasts, пад=kinds["pit"], поп=kinds["hit"], лож=kinds["fake"])
        true.update(вст=kinds["caught"], мет=kinds["stunned"])
        told = re.findall(rf"\b({_NUMBER}) (взр|пад|поп|лож|вст|мет)", totals)
        return {stem: NUMBERS[number] for number, stem in told} == +true


class ChainJudge(Judge):
    def __init__(self, match):
        super().__init__(match)
        self.names = self.names if self.names[1:] else ["Первый халиф", "Второй халиф"]
        # The last tile of a round is gone by the next state, so the draws come from the events.
        self.rounds = []
        for event in self.events:
            if event.kind == "dealt":
                self.rounds.append([""] * len(self.names))
            elif event.kind in ("joined", "rejected"):
                self.rounds[-1][event.side] += "+" if event.kind == "joined" else "-"

    def best(self, measure):
        scores = [max(map(measure, draws)) for draws in zip(*self.rounds, strict=True)]
        return [side for side, score in enumerate(scores) if score == max(scores)], max(scores)

    def says_won(self, who):
        "(.+) выигрываете? спор строителей"
        return self.players(who) == [self.last.winner]

    def says_undecided(self):
        "Спор строителей так и не решён"
        return not self.match.standing.winners

    def says_nothing_grew(self):
        "Ни одна цепочка не выросла"
        return all(len(tiles) < 2 for state in self.states for tiles in state.chains)

    def says_longest(self, who, length):
        r"Самую длинную цепочку \w+ (.+): # костяш\w+"
        return self.best(lambda draws: draws.count("+") + 1) == (self.players(who), length)

    def says_luck(self, who, length):
        r"Лучшая серия: (.+) клад\w+ # костяш\w+ подряд"
        return self.best(lambda draws: max(map(len, draws.split("-")))) == (
            self.players(who),
            length,
        )

    def says_misses(self, who, length):
        r"Худшая серия: (.+) тян\w+ мимо # раза? подряд"
        return self.best(lambda draws: max(map(len, draws.split("+")))) == (
            self.players(who),
            length,
        )

    def says_aside(self, in_last_round, tiles):
        r"В (последнем раунде в )?стороне остал\w+ костяшк\w (.+)"
        same = re.split(", | и ", tiles) == list(map(tile_name, self.last.aside))
        return same and bool(in_last_round) == (len(self.rounds) > 1)


class KnightsJudge(Judge):
    def __init__(self, match):
        super().__init__(match)
        self.duels = [e for e in self.events if e.kind == "duel"]
        self.duels += [duel for e in self.events if e.kind == "melee" for duel in e.duels]

    def knight(self, place, colour, tile):
        side = ("белый", "чёрный").index(colour)
        assert tile_name(self.last.armies[side].tiles[PLACES[place] - 1]) == tile
        return side, PLACES[place]

    def says_result(self, result):
        "(Белые отстояли крепость|Чёрные взяли крепость|Победителя в этой битве нет)"
        winner = {"Б": 0, "Ч": 1, "П": None}[result[0]]
        return self.last.winner == winner and (winner is None or not self.at_peace())

    def at_peace(self):
        return any(event.kind == "peace" for event in self.events)

    def says_peace(self, army):
        "Заключён мир, побеждают (белые|чёрные)"
        return self.at_peace() and self.last.winner == (army == "чёрные")

    def says_strongest(self, place, colour, tile):
        "Сильнейший из победителей — (.+) (белый|чёрный), (.+)"
        decided = (duel for duel in self.duels if duel.winner is not None)
        victors = {(d.winner, d.fighters[d.winner].place): d.fighters[d.winner] for d in decided}
        strongest = max(sum(fighter.tile) for fighter in victors.values())
        return sum(victors[self.knight(place, colour, tile)].tile) == strongest

    def says_no_duels(self):
        "До поединков дело не дошло"
        return not self.duels

    def says_totals(self, rounds, duels):
        r"Позади (?:# раунд\w* и )?# поедин\w+"
        unfinished = any(army.line for army in self.last.armies)
        return (rounds or 0, duels) == (self.last.round - unfinished, len(self.duels))

    def says_hero(self, place, colour, tile, won):
        r"Герой битвы — (.+) (белый|чёрный), (.+): он выиграл # поедин\w+"
        decided = (duel for duel in self.duels if duel.winner is not None)
        wins = Counter((duel.winner, duel.fighters[duel.winner].place) for duel in decided)
        return wins[self.knight(place, colour, tile)] == won == max(wins.values())

    def says_loss(self, place, colour, tile):
        "Самая тяжёлая потеря — (.+) (белый|чёрный), (.+)"
        fallen = {
            (side, at): sum(pips)
            for side, army in enumerate(self.last.armies)
            for at, pips in enumerate(army.tiles, 1)
            if at not in army.line + army.reserve
        }
        return fallen[self.knight(place, colour, tile)] == max(fallen.values())


def labyrinth_game(seed):
    """Some random moves; then everyone gives up, or somebody goes for the treasure."""
    random = Random(seed)
    match = random_match(random)
    length = random.choice((0, 3, 10, 60))
    for command in random.choices(list(WEIGHTS), list(WEIGHTS.values()), k=length):
        match = match if match.over else match.play(command)
    while not match.over:
        match = match.play("give_up" if seed % 2 else finishing_command(match))
    return match


def left_to_computers(match, seed):
    """Everyone but the first player turns out to be a computer, and he gives up part of the way."""
    first, *others = match.table.seats
    seats = (first, *(seat.model_copy(update={"level": "easy"}) for seat in others))
    match = replace(match, table=replace(match.table, seats=seats))
    turns = [at for at, step in enumerate(match.table.steps) if step.player == 0]
    return match.rewound(Random(seed).choice(turns)).after("give_up") if turns else None


def finished_games(play, seeds):
    for seed in seeds:
        match = play(seed)
        yield unnamed(match, 0) if seed % 3 == 0 else match
        if left := left_to_computers(match, seed):
            yield left


@pytest.mark.parametrize(
    ("judge", "play", "games"),
    [
        (LabyrinthJudge, labyrinth_game, 100),
        (ChainJudge, chain.random_game, 60),
        (KnightsJudge, knights.random_game, 60),
    ],
)
def test_every_sentence_of_a_story_is_true(judge, play, games):
    matches = list(finished_games(play, range(games)))
    told = set().union(*(judge(match).check() for match in matches))
    assert set(judge.kinds()) - told <= {"says_came_late"}  # too rare to count on
    assert judge is KnightsJudge or any(match.deserted for match in matches)


def test_whoever_never_moved_is_not_said_to_pass_the_treasure():
    story = Game(drawn("sample"), drawn("sample"), players=2).play("give_up").story()
    assert "Маша остаётся на старте" in story
