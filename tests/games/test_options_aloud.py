"""Every option of every game can be said and is read back. A new one is tested by itself."""

from contextlib import suppress

import pytest

from voice_referee.errors import RefusalError
from voice_referee.games.contract import Choices
from voice_referee.games.labyrinth.presets import PRESETS
from voice_referee.games.labyrinth.referee.option_values import SETTABLE
from voice_referee.games.registry import GAMES
from voice_referee.language.library import Context, grammar_for
from voice_referee.russian import cardinal

OPTIONS = [
    (game.name, name)
    for game in GAMES.values()
    for name in game.options_type.model_fields
    if name not in ("preset", "sides") and (game.name != "labyrinth" or name in SETTABLE)
]
# Some options can only be set along with others.
STARTING_POINTS = {
    "labyrinth": [
        (Choices(preset=name, options={"size": "9x9"}), variant.players[0])
        for name, variant in PRESETS.items()
    ],
    "chain": [(Choices(), 2), (Choices(options={"race": 9}), 2)],
    "knights": [(Choices(), 2), (Choices(preset="classic"), 2)],
}
WORDINGS = {
    "labyrinth": {
        "mines": "{} мин",
        "bullets": "{} патронов",
        "pits": "{} ям",
        "arsenals": "{} арсеналов",
        "arsenal_mines": "{} мин в арсенале",
        "arsenal_bullets": "{} патронов в арсенале",
        "gates": "{} ворот",
        "fakes": "{} ложных кладов",
        "skip_dens": "{} логов с пропуском",
        "map_dens": "{} логов с картой",
        "sick_dens": "{} логов с заразой",
        "skip_turns": "{} ходов пропуска",
        "infection_turns": "{} ходов на лечение",
        "torches": "{} факелов",
        "torch_rounds": "факел горит {} кругов",
        "river_drift": "течение {}",
    },
    "chain": {"rounds": "{} раундов", "race": "гонка на {}", "bends": "{} препятствий"},
    "knights": {"army": "{} рыцарей", "rounds": "{} раундов"},
}


def allowed(game, name):
    """The option's numbers, and its other values."""
    schema = GAMES[game].options_type.model_json_schema()["properties"][name]
    numbers, others = [], []
    for kind in schema.get("anyOf", [schema]):
        if kind["type"] == "integer":
            numbers += range(kind["minimum"], kind["maximum"] + 1)
        elif kind["type"] == "boolean":
            others += [True, False]
        else:
            others += kind.get("enum") or [kind["const"]]
    return numbers, others


@pytest.mark.parametrize(("game", "name"), OPTIONS)
def test_no_two_values_of_an_option_are_described_alike(game, name):
    rules, narrator, (numbers, others) = (
        GAMES[game].rules,
        GAMES[game].narrator,
        allowed(game, name),
    )
    told_apart = 0
    for choices, players in STARTING_POINTS[game]:
        descriptions = []
        for value in (*numbers[:5], *others):
            wished = choices.model_copy(update={"options": {**choices.options, name: value}})
            with suppress(RefusalError):
                descriptions.append(narrator.describe(rules.configure(wished, players)))
        assert len(set(descriptions)) == len(descriptions), descriptions
        told_apart = max(told_apart, len(descriptions))
    assert told_apart > 1


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_as_it_is_has_no_rule_to_add(preset):
    game = GAMES["labyrinth"]
    options = game.rules.configure(Choices(preset=preset), PRESETS[preset].players[0])
    description = game.narrator.describe(options)
    last = "minotaur" if options.has_minotaur else "goal"
    assert description.endswith(game.narrator.describe_option(options, last))
    assert " нет" not in description


@pytest.mark.parametrize(("game", "name"), [each for each in OPTIONS if allowed(*each)[0]])
def test_every_number_that_an_option_allows_can_be_said(game, name):
    grammar = grammar_for(Context((f"{game}.setup",)))
    for number in allowed(game, name)[0]:
        for said in (cardinal(number), cardinal(number, "f"), number):
            meaning = grammar.parse(WORDINGS[game][name].format(said))
            assert meaning and meaning.command == f"set {name} {number}", said
