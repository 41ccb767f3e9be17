"""What every game promises the dialogue."""

import random
import re
from dataclasses import replace
from itertools import chain, pairwise

import pytest

from tests.support.talk import saves_in
from voice_referee import Session
from voice_referee.audio.earcons import earcon
from voice_referee.audio.samples import RATE
from voice_referee.dialogue.draft import Draft
from voice_referee.dialogue.evening.scenes import setup_scopes
from voice_referee.dialogue.telling.narration import told
from voice_referee.errors import RefusalError
from voice_referee.games.registry import GAMES
from voice_referee.language.library import Context, grammar_for
from voice_referee.replay import page

SEEDS = range(3)


@pytest.fixture(params=GAMES.values(), ids=GAMES)
def draft(request):
    return Draft(request.param, names=("Маша",), bots=1)


def hinted_game(draft, seed):
    """The match after each action of a person who follows the hints."""
    matches = [draft.start(seed)]
    while not (match := matches[-1]).over:
        assert len(matches) < 300
        matches.append(
            match.play(match.game.advisor.hint(match.table, match.standing.turn).command)
        )
    return matches


def session_at(match):
    session = Session.in_memory()
    session._state.take_up(session._state.saves.add(match))
    return session


def assert_speakable(text):
    assert re.fullmatch(r"[А-ЯЁ«][А-Яа-яЁё ,.:;!?«»—-]+[.!?]»?", text), text


@pytest.mark.parametrize("seed", SEEDS)
def test_hints_end_the_game_and_all_that_is_said_is_speakable(draft, seed):
    matches = hinted_game(draft, seed)
    for before, match in pairwise(matches):
        for brief in (False, True):
            assert_speakable(told(match, len(before.states), brief).say)
        session = session_at(match)
        for query in ("статус", "где я", "почему", "подскажи", "чей ход"):
            assert_speakable(session.read(query).reply.say)
    assert_speakable(session.read("расскажи про игру").reply.say)
    assert "Маша" in page(matches[-1])


def test_the_afterword_is_a_part_of_the_story(draft):
    chronicler = draft.game.chronicler
    games = [hinted_game(draft, seed)[-1] for seed in SEEDS]
    afterwords = [chronicler.afterword(match.table, match.states) for match in games]
    assert any(afterwords)
    for match, afterword in zip(games, afterwords, strict=True):
        assert afterword in chronicler.story(match.table, match.states)


def test_help_and_rules_come_in_short_parts(draft):
    narrator, options = draft.game.narrator, draft.options()
    texts = (narrator.help(options), narrator.rules(options), draft.game.setup_help)
    assert all(texts)
    for part in (narrator.describe(options), *chain(*texts)):
        assert_speakable(part)
        assert len(part) < 300


def test_what_set_up_help_quotes_can_be_said(draft):
    grammar = grammar_for(Context(setup_scopes(draft.game)))
    quoted = re.findall("«(.*?)»", " ".join(draft.game.setup_help))
    assert quoted
    assert [phrase for phrase in quoted if not grammar.parse(phrase)] == []


def test_a_seed_decides_the_game(draft):
    assert hinted_game(draft, 1)[-1] == hinted_game(draft, 1)[-1]
    # A state may hold its seed, and would differ by that alone.
    one, other = (draft.start(seed).states[0].model_dump(exclude={"seed"}) for seed in (1, 2))
    assert one != other


def test_undo_restores_the_state_and_never_reshuffles(draft):
    matches = hinted_game(draft, 0)
    for before, after in pairwise(matches):
        undone = after.rewound(after.last_human_step())
        assert undone == before
        assert undone.play(after.table.steps[len(before.states)].command) == after


def test_a_saved_game_loads_equal(draft, tmp_path):
    match = random.Random(0).choice(hinted_game(draft, 0))
    saved = saves_in(tmp_path).add(match)
    assert list(saves_in(tmp_path).games(match.over)) == [saved]


def test_giving_up_leaves_the_win_to_the_other(draft):
    assert draft.start(0).play("give_up").standing.winners == (1,)


def test_it_is_chosen_and_played_alone_by_voice(draft, talk):
    talk.open()
    talk.type(draft.game.title, "начать")
    assert talk.match.game is draft.game
    assert talk.type("подскажи").reply.suggest


def test_bad_choices_are_refused_with_the_cause(draft):
    with pytest.raises(RefusalError, match="nonsense"):
        draft.with_choices(options={"nonsense": "1"}).options()
    with pytest.raises(RefusalError, match=r"игрок|вдвоём"):
        replace(draft, bots=12).options()


def test_every_verb_of_its_grammar_has_an_owner(draft):
    game = draft.game
    intents = grammar_for(Context((f"{game.name}.play",))).endings.values()
    verbs = {intent.pattern.split()[0] for intent in intents}
    asides = {verb.partition("_")[0] for verb in game.asides}
    assert verbs - {"status", "where", "hint", "give_up"} <= game.actions | game.queries | asides
    assert game.actions - {"give_up", "yes", "no"} <= verbs


def test_every_event_has_a_short_sound_of_its_own(draft):
    game = draft.game
    kinds = game.events_type.json_schema()["items"]["discriminator"]["mapping"]
    assert set(game.sounds) == set(kinds)
    assert len(set(game.sounds.values())) == len(kinds)
    assert all(len(earcon(tune)) < 0.8 * RATE for tune in game.sounds.values())
