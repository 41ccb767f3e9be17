import random
from importlib.resources import files
from pathlib import Path

import hassil
import pytest
import yaml

from tests.support.hearing import grammar_in
from tests.support.walk import random_sentence
from voice_referee.errors import RefusalError
from voice_referee.games.registry import GAMES
from voice_referee.language.grammar import MOST_PATHS, MOST_WORDS, Grammar
from voice_referee.language.library import Context, every_scope, grammar_for
from voice_referee.language.morphology import with_forms_written_out
from voice_referee.language.names import whole_names

PHRASES = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))


def command(text, context="play", typed=True):
    meaning = grammar_in(context, typed, text).parse(text)
    return meaning.command if meaning else "none"


@pytest.mark.parametrize("meaning", PHRASES)
def test_phrases_mean_what_they_say(meaning):
    assert {text: command(text) for text in PHRASES[meaning]} == dict.fromkeys(
        PHRASES[meaning], meaning
    )


@pytest.mark.parametrize(
    ("context", "text", "meaning"),
    [
        ("yes_no", "ну да, конечно", "yes"),
        ("yes_no", "да нет", "no"),
        ("yes_no", "да ты что", "none"),
        ("yes_no", "да, выключайся", "yes"),
        ("yes_no", "нет, не сдаюсь", "no"),
        ("yes_no", "нет, вправо", "move right"),
        ("number", "ноль", "number 0"),
        ("number", "10", "number 10"),
        ("number", "два, ой нет, три", "number 3"),
        ("number", "одиннадцать", "none"),
    ],
)
def test_answers(context, text, meaning):
    assert command(text, context) == meaning


def test_single_letters_are_for_typing_only():
    assert command("л", typed=False) == "none"


def test_a_decomposed_letter_reads_as_the_letter():
    assert command("чеи\u0306 ход") == "whose_turn"


def test_a_flood_of_words_is_no_command():
    assert command("ну " * 100_000 + "влево") == "none"


def test_a_name_is_text_and_not_a_template():
    grammar = grammar_for(Context(("labyrinth.play",), players=("Анна-Мария", "Игрок 2")))
    assert grammar.parse("анна мария влево").player == "Анна-Мария"
    assert grammar.parse("игрок 2 вниз").player == "Игрок 2"
    assert grammar.parse("анна влево") is None


@pytest.mark.parametrize("scope", ["play", "setup"])
@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_belongs_to_two_commands(game, scope):
    common = "common.match" if scope == "play" else "common.setup"
    grammar = grammar_for(Context((f"{game}.{scope}", common, "common.always")))
    chance, clashes = random.Random(1), {}
    for _ in range(1500):
        sentence, intent, slots = random_sentence(grammar, chance)
        names = [value for slot, value in slots if slot == "name"]
        last = dict(slots) | {
            "name*": " ".join(whole_names(names, sentence)),
            "name+": "_".join(names),
        }
        first_way = next((value for slot, value in slots if slot == "way"), "")
        meant = intent.pattern.split(" ; ")[0].replace("{way...}", first_way).format_map(last)
        if (parsed := grammar.parse(sentence).command) != meant:
            clashes[sentence] = parsed, meant
    assert clashes == {}


@pytest.mark.parametrize("seed", range(5))
def test_no_line_makes_the_parser_follow_more_than_a_fixed_number_of_paths(seed, monkeypatch):
    grammar = grammar_for(Context(every_scope(), players=("Я", "Мама"), typed=True))
    follow, steps = Grammar._follow, []
    monkeypatch.setattr(Grammar, "_follow", lambda *given: steps.append(1) or follow(*given))
    chance = random.Random(seed)
    for words in (["я"], ["я", "и", "мама", "зюзя"], ["ой", "ещё", "давай", "э", "а"]):
        steps.clear()
        grammar.parse("играют " + " ".join(chance.choices(words, k=MOST_WORDS - 1)))
        assert 0 < len(steps) <= MOST_WORDS * MOST_PATHS


@pytest.fixture
def written(tmp_path, monkeypatch):
    """Makes the grammar of a file that has this metadata."""

    def written(metadata):
        package = tmp_path / f"grammars_{tmp_path.name}"
        package.mkdir()
        group = f"{{metadata: {metadata}, sentences: [пас]}}"
        text = "language: ru\nexpansion_rules: {address: '[ну]'}\n"
        text += f"intents: {{pass: {{data: [{group}]}}}}"
        (package / "common.yaml").write_text(text, encoding="utf-8")
        (package / "__init__.py").touch()
        monkeypatch.syspath_prepend(tmp_path)
        return grammar_for(Context(("common.play",), package=package.name))

    return written


@pytest.mark.parametrize(
    ("metadata", "unsure"), [("{unsure: false}", False), ("{unsure: true, typed: false}", True)]
)
def test_metadata_is_read_by_its_value(written, metadata, unsure):
    assert written(metadata).parse("пас").intent.unsure is unsure


@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        ("{unsrue: true}", "unsrue"),
        ("{unsure: maybe}", "unsure"),
        ("{asks: Куда}", "go together"),
        ("{asks: Куда, answered_in: nowhere}", "nowhere"),
    ],
)
def test_metadata_that_means_nothing_is_refused_at_load(written, metadata, cause):
    with pytest.raises(RefusalError, match=f"common.yaml.*{cause}"):
        written(metadata)


def test_the_graph_reads_templates_as_hassil_does():
    text = files("voice_referee.grammars").joinpath("common.yaml").read_text(encoding="utf-8")
    intents = hassil.Intents.from_dict(yaml.safe_load(with_forms_written_out(text)))
    grammar = grammar_for(Context(("common.match", "common.always")))
    for name in ("undo", "help", "whose_turn", "new_game", "hint"):
        for template in intents.intents[name].data[0].sentences:
            for sentence in hassil.sample_expression(
                template.expression, intents.slot_lists, intents.expansion_rules
            ):
                assert grammar.parse(sentence).command == name, sentence
