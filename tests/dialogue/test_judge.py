"""The judge as a table. The thresholds here are round ones, so that a new fit changes no row."""

import pytest

from voice_referee.dialogue.evening.addressing import Attention, Footing
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.voices import Whose
from voice_referee.dialogue.handlers.commands import Stakes
from voice_referee.dialogue.heard import Doubt
from voice_referee.dialogue.judging.judge import judge
from voice_referee.dialogue.judging.thresholds import Bars, Thresholds, thresholds
from voice_referee.dialogue.judging.verdict import Case, Reason
from voice_referee.dialogue.readings.reading import Order, Reading, Role, Source
from voice_referee.language.grammar import Intent, Meaning
from voice_referee.language.reader.misgivings import Misgiving


def bars(*values):
    return Bars(**dict(zip(Bars.model_fields, values, strict=True)))


TABLE = Thresholds(
    by_stakes={
        Stakes.NONE: bars(0.3, 0.6, 0.3, 0.7, 0.8, 0.4, 0.3),
        Stakes.WISH: bars(0.3, 0.8, 0.3, 0.7, 0.8, 0.4, 0.6),
        Stakes.GAME: bars(0.3, 0.8, 0.8, 0.7, 0.8, 0.4, 0.9),
    },
    for_referee_to_guide=0.85,
    sureness_of_few_words=0.7,
)
STEP, WISH, QUERY = "move left", "louder", "whose_turn"


def sentence(command, role=Role.PLAIN, *misgivings, gist="влево", player=None, **evidence):
    meaning = Meaning(command, Intent(command, 0, "common.always"), player, False, gist)
    order = Order(
        meaning, Request.parse(command), role, concerns="Аня" if command == STEP else None
    )
    return Reading(gist, Source.GRAMMAR, order, misgivings=frozenset(misgivings), **evidence)


def free(command, *misgivings, text="какие-то свои слова", **evidence):
    order = sentence(command).order if command else None
    return Reading(text, Source.READER, order, misgivings=frozenset(misgivings), **evidence)


def voice(mover, others, speaker=None, knows_table=True):
    known = frozenset(["Аня"] * knows_table)
    return Footing(voice=Whose(speaker, {"Аня": mover}, 1 - mover - others, known, knows_table))


CALLED_FOR = Footing(Attention.UNWANTED, needs_call=True)
JUST_MOVED = Footing(just_taken=(STEP, "налево"))
ROWS = [
    # Readings, with any doubts and footing; then the decision and its reason.
    ([], "ignore talk"),
    ([sentence(STEP)], "act sure"),
    ([sentence(STEP, heard=0.7)], "ask heard_badly"),
    ([sentence(QUERY, heard=0.7)], "act sure"),
    ([sentence(STEP, heard=0.2)], "ignore talk"),
    ([sentence("hush", heard=0.5)], "ignore too_slight"),
    ([sentence("blast", Role.HALF)], "ask needs_an_answer"),
    ([sentence("blast", Role.HALF, heard=0.5)], "ignore too_slight"),
    ([sentence("quit", Role.FINAL)], "ask needs_an_answer"),
    ([sentence(STEP, Role.REPLACES)], "ask needs_an_answer"),
    ([sentence(STEP, Role.OUT_OF_PLACE, heard=0.5)], "act out_of_place"),
    ([sentence(WISH, Role.AGREES, heard=0.5)], "act said_again"),
    ([sentence(STEP, Role.AGREES, heard=0.5)], "ask heard_badly"),
    ([sentence(STEP, Role.PLAIN, Misgiving.OTHER_MEANINGS)], "ask doubted"),
    ([sentence("no", Role.DECLINES, heard=0.5)], "ask heard_badly"),
    ([sentence("no", Role.DECLINES, heard=0.01, unexplained=("потом",))], "act refused"),
    (
        [sentence("no", Role.DECLINES, heard=0.01, unexplained=("потом",)), Doubt.CUT],
        "ignore may_be_echo",
    ),
    ([free(None, Misgiving.FOR_THE_DRIVER), Footing(paused=True)], "ignore talk"),
    # Doubts about the sound
    ([sentence(QUERY), Doubt.DISPUTED], "ask doubted"),
    ([sentence(STEP), Doubt.CLIPPED], "ask doubted"),
    ([sentence(STEP), Doubt.CUT], "ask doubted"),
    ([sentence(STEP, heard=0.7), Doubt.CUT], "ignore may_be_echo"),
    ([sentence(STEP), Doubt.OVER_REPLY], "act sure"),
    ([sentence(QUERY, heard=0.7), Doubt.OVER_REPLY], "ignore may_be_echo"),
    ([sentence("hush", heard=0.7), Doubt.OVER_REPLY], "act sure"),
    ([sentence(STEP), Doubt.LIKE_REPLY], "ask doubted"),
    ([sentence(STEP), Doubt.STALE], "ask doubted"),
    ([sentence(WISH), Doubt.BEFORE_REPLY], "ask doubted"),
    ([sentence("hush"), Doubt.BEFORE_REPLY], "act sure"),
    ([sentence(STEP), Doubt.FAINT], "act sure"),
    ([sentence(STEP, heard=0.85), Doubt.FAINT], "ask heard_badly"),
    ([sentence(STEP, heard=0.85, gist="иду влево"), Doubt.FAINT], "act sure"),
    ([sentence(STEP), Doubt.AT_ONCE, JUST_MOVED], "ignore said_twice"),
    ([sentence(STEP), JUST_MOVED], "act sure"),
    ([sentence("move up"), Doubt.AT_ONCE, JUST_MOVED], "act sure"),
    ([sentence(STEP, player="Папа"), Doubt.AT_ONCE, JUST_MOVED], "act sure"),
    ([sentence(STEP), Doubt.AFTER_UNFINISHED_TALK], "ask ends_talk"),
    ([sentence(STEP, gist="иду влево"), Doubt.AFTER_UNFINISHED_TALK], "act sure"),
    ([sentence(STEP, gist="иду влево"), Doubt.AFTER_DENIAL], "ask ends_talk"),
    ([sentence(STEP, called=True), Doubt.AFTER_DENIAL], "act sure"),
    # Being addressed
    ([sentence(STEP), CALLED_FOR], "ignore not_called"),
    ([sentence(STEP, called=True), CALLED_FOR], "act sure"),
    ([sentence(STEP), CALLED_FOR._replace(awaited=("common.always",))], "act sure"),
    ([sentence(STEP, heard=0.7), Footing(keeps_out=True)], "ignore not_called"),
    ([free(QUERY), CALLED_FOR], "ignore talk"),
    # Whose voice it is
    ([sentence(QUERY), Doubt.OWN_VOICE], "ignore own_voice"),
    ([sentence(STEP), Doubt.LIKE_OWN_VOICE], "ask another_voice"),
    ([sentence(STEP), Doubt.LIKE_OWN_VOICE, voice(0.9, 0.05, "Аня")], "act sure"),
    ([sentence(STEP), voice(0.1, 0.8)], "ask another_voice"),
    ([sentence(STEP), voice(0.3, 0.6)], "act sure"),
    ([sentence(STEP, called=True), voice(0.1, 0.8)], "ask another_voice"),
    ([sentence(STEP, Role.AGREES), voice(0.1, 0.8)], "act sure"),
    ([sentence(STEP, Role.AGREES), voice(0.1, 0.8, "Боря")], "ask another_voice"),
    ([sentence(STEP, Role.AGREES), voice(0.1, 0.8, "Боря")._replace(reminded="Боря")], "act sure"),
    ([sentence("undo"), voice(0.1, 0.8)], "act sure"),
    ([sentence(STEP), voice(0.3, 0.0)], "ask another_voice"),
    ([sentence(STEP, Role.AGREES), voice(0.3, 0.0)], "ask nobodys_voice"),
    ([sentence(STEP), voice(0.05, 0.05)], "ask nobodys_voice"),
    ([free(STEP), voice(0.05, 0.05)], "ignore nobodys_voice"),
    ([sentence(STEP), voice(0.05, 0.05, knows_table=False)], "act sure"),
    ([sentence(STEP, called=True), voice(0.05, 0.05)], "act sure"),
    ([sentence(WISH), voice(0.05, 0.05)], "act sure"),
    ([sentence("join Гриша"), voice(0.05, 0.05)], "act sure"),
    # Free words
    ([free(STEP)], "act sure"),
    ([free(STEP, share=0.8)], "ask unsure_of_meaning"),
    ([free(WISH, share=0.8)], "act sure"),
    ([free(STEP, heard=0.6)], "ask heard_badly"),
    ([free(QUERY, heard=0.6)], "act sure"),
    ([free(QUERY, heard=0.2)], "ignore talk"),
    ([free(QUERY, for_referee=0.6)], "ignore talk"),
    ([free(QUERY, for_referee=0.6), Footing(Attention.ASKED)], "act sure"),
    ([free(QUERY, text="два слова", heard=0.6, share=0.6)], "ignore talk"),
    ([free(STEP, Misgiving.REPORTS)], "ask doubted"),
    ([free(QUERY, Misgiving.REPORTS)], "act sure"),
    ([free(QUERY, Misgiving.RUNNER_UP)], "ask doubted"),
    ([free(QUERY, Misgiving.RUNNER_UP, for_referee=0.8)], "ignore talk"),
    ([free(STEP, share=0.2), free(None)], "ask not_understood"),
    ([free(None, for_referee=0.8)], "ignore talk"),
    ([free(None, heard=0.0, for_referee=0.0, called=True)], "ask not_understood"),
    ([free(STEP, unexplained=("если",))], "ask words_left_over"),
    ([free(WISH, unexplained=("дня",))], "ask words_left_over"),
    ([free(QUERY, unexplained=("милок",))], "act sure"),
    ([free(QUERY, unexplained=("милок",), for_referee=0.75)], "ignore talk"),
    ([sentence(WISH, Role.AGREES, unexplained=("дня",))], "ask words_left_over"),
    ([sentence("no", Role.DECLINES, unexplained=("поиграю",))], "act refused"),
    ([sentence(WISH, Role.PLAIN, Misgiving.QUESTION)], "ask doubted"),
    ([sentence(STEP, Role.AGREES, Misgiving.QUESTION)], "ask doubted"),
    ([free(STEP, Misgiving.PLAN)], "ignore talk"),
    ([free(STEP, Misgiving.PLAN, called=True)], "ask doubted"),
    ([free(WISH, Misgiving.OF_THE_CAR)], "ignore talk"),
    ([sentence("thanks")], "ignore not_called"),
    ([sentence("thanks"), Footing(Attention.ALONE)], "act sure"),
    # Several readings
    ([sentence(WISH, heard=0.5), free(WISH)], "act sure"),
    ([sentence(WISH, heard=0.5), free(QUERY)], "ask heard_badly"),
    ([sentence(STEP, heard=0.5), free(STEP)], "ask heard_badly"),
]


@pytest.mark.parametrize(("given", "expected"), ROWS)
def test_the_table(given, expected):
    readings, doubts, footing = (
        [each for each in given if isinstance(each, kind)] for kind in (Reading, Doubt, Footing)
    )
    verdict = judge(Case(tuple(readings), frozenset(doubts), *footing), TABLE)
    assert f"{verdict.decision} {verdict.reason}" == expected


def test_the_table_has_every_reason():
    assert {expected.split()[1] for _, expected in ROWS} == set(Reason)


def test_the_fitted_thresholds_ask_no_less_of_a_move_than_of_anything_else():
    move = thresholds().by_stakes[Stakes.GAME]
    for name in ("sentence_to_act", "transcript_to_act", "sureness_to_act"):
        assert getattr(move, name) == max(
            getattr(it, name) for it in thresholds().by_stakes.values()
        )
