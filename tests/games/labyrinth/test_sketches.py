"""Sketches: each edit, each refusal, and what the referee makes up."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices, Seat
from voice_referee.games.labyrinth.dictation.sketch import Sketch
from voice_referee.games.labyrinth.dictation.wording import THINGS
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.labyrinth.geometry import DIRECTIONS
from voice_referee.games.match import Match

WORKSHOP, RULES = LABYRINTH.workshop, Choices()
PARTS = ("things", "walls", "gates", "passages", "river")


def sketched(edits):
    sketch = Sketch()
    for edit in filter(None, f"size 4 4; at first first; at last last; {edits}".split("; ")):
        sketch, _ = WORKSHOP.edit(sketch, edit.split())
    return sketch


def test_every_feature_reaches_the_drawing_and_comes_back():
    sketch = sketched(
        "size 5 4; put river at 1 2; put river at 2 2; put river at 2 5; put fake at 1 3; "
        "put pit at 4 1; put pit at 1 5; put pit at 3 3; put hospital at 3 1; put sick_den at 3 2; "
        "put map_den at 3 4; put skip_den at 3 5; put arsenal at 4 2; put start at 1 4; "
        "put gate at 2 1; gate down at 4 5; wall up left at 4 4; open up at 4 4"
    )
    drawing = WORKSHOP.drawn(sketch)
    assert drawing.text.splitlines()[1::2] == [
        "| 1   v   Ф   2  Я2 |",
        "      >   >   >   > |",
        "| Л  ПЗ  Я3  ПК  ПХ |",
        "|Я1   А     | К     |",
    ]
    assert drawing.text.endswith("+---+   +\n")
    assert WORKSHOP.drawn(WORKSHOP.traced(drawing)) == drawing


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ("size 2 9", "от трёх до двенадцати"),
        ("size 3 3", "не поместится клад: ряд четыре, место четыре"),
        ("put gate at 2 4; size 5 5", "не во внешней стене"),
        ("put pit at 5 1", "Нет такой клетки: ряд пять, место один"),
        ("put pit at 1 1", "там старт"),
        ("put den at 2 2", "логово с картой, ряд два, место два"),
        ("put gate at 2 2", "только во внешней"),
        ("put gate at 1 1", "Это угол"),
        ("wall up at 1 2", "есть и так"),
        ("open up at 1 2", "внешняя стена"),
        ("remove pit at 1 1", "Там старт"),
        ("put river at 1 2; put river at 3 3", "по прямой"),
        ("put river at 1 2; put river at 2 2; put river at 1 2", "там река"),
        ("remove treasure", "Где клад"),
        ("put pit at 2 3", "Яма только одна: ряд два, место три"),
        ("put sick_den at 2 2", "нужен лазарет"),
        ("put fake at 2 2", "ворот нет"),
        ("put river at 1 2; put river at 3 2", "обрывается: ряд три, место два"),
        ("put river at 2 2; put river at 4 2", "начинается не с краю"),
    ],
)
def test_a_refusal_names_its_cause(edits, cause):
    with pytest.raises(RefusalError, match=cause):
        WORKSHOP.check(sketched(edits), RULES)


def test_a_walled_off_gate_is_the_cause_when_the_treasure_is_not():
    sketch = sketched("gate up at 1 4; wall left down at 1 4")
    WORKSHOP.check(sketch, RULES)
    with pytest.raises(RefusalError, match="выйти за ворота, нужно сделать один взрыв"):
        WORKSHOP.check(sketch, Choices(options={"mines": 0}))


def test_a_river_can_be_a_loop():
    sketch = sketched("; ".join(f"put river at {at}" for at in ("2 2", "2 3", "3 3", "3 2", "2 2")))
    choices = WORKSHOP.choices([WORKSHOP.drawn(sketch)], RULES, 1)
    assert LABYRINTH.rules.configure(choices, 1).river == "loop"


def test_the_rules_never_relink_the_pits():
    sketch = sketched("; ".join(f"put pit at 2 {seat}" for seat in range(1, 5)))
    choices = WORKSHOP.choices([WORKSHOP.drawn(sketch)], Choices(preset="pirate"), 1)
    options = LABYRINTH.rules.configure(choices, 1)
    assert (options.preset, options.pit_links, options.goal) == ("pirate", "pairs", "find")


def test_what_was_declined_is_not_made_up():
    sketch = WORKSHOP.completed(sketched("remove pit"), RULES, seed=1)
    assert (len(sketch.all("pit")), len(sketch.all("arsenal"))) == (0, 1)
    assert len(sketch.walls) >= 5


def test_a_river_that_was_only_begun_is_led_across():
    river = WORKSHOP.completed(sketched("put river at 1 2"), RULES, seed=1).river
    assert river == ((1, 0), (1, 1), (1, 2), (1, 3))


def test_whatever_was_dictated_is_kept_and_made_playable():
    played, dictated = 0, Counter()
    for seed in range(20):
        chance = random.Random(seed)
        sketch = Sketch(width=chance.randint(3, 6), height=chance.randint(3, 6))
        for _ in range(chance.randrange(14)):
            action = chance.choice(
                [f"put {chance.choice([*THINGS, 'gate'])}"]
                + [f"{change} {chance.choice(DIRECTIONS)}" for change in ("wall", "open")]
            )
            cell = f"at {chance.randint(1, sketch.height)} {chance.randint(1, sketch.width)}"
            with suppress(RefusalError):
                sketch, _ = WORKSHOP.edit(sketch, f"{action} {cell}".split())
        dictated.update({part: len(getattr(sketch, part)) for part in PARTS})
        whole = WORKSHOP.seating(WORKSHOP.completed(sketch, RULES, seed), RULES, 2)
        assert whole.things[: len(sketch.things)] == sketch.things
        assert sketch.walls <= whole.walls and sketch.gates <= whole.gates
        assert sketch.passages.isdisjoint(whole.walls) and set(sketch.river) <= set(whole.river)
        choices = WORKSHOP.choices([WORKSHOP.drawn(whole)], RULES, 2)
        played += not Match.dealt(LABYRINTH, choices, [Seat(name="А"), Seat(name="Б")], 0).over
    assert played == 20
    assert set(+dictated) == set(PARTS), "an empty sketch has nothing to lose"
