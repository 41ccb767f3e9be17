"""The command table: what each command does, where, and on what terms.

To add a command, give it a row here and templates in `grammars/`. The grammar listens for some
commands more widely than they apply, so that they get an answer and not silence.
"""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from voice_referee.dialogue.evening.pending import Awaiting, Confirmation
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import (
    asides,
    codes,
    company,
    computers,
    daily,
    dictation,
    games,
    giving,
    hurry,
    kept_mazes,
    lesson,
    play,
    queries,
    questions,
    renaming,
    saved_games,
    score,
    seats,
    setup,
    statistics,
    talk,
    voices,
    voyage,
    wagers,
)
from voice_referee.dialogue.handlers import confirmations as ask
from voice_referee.dialogue.reply import Reply
from voice_referee.games.registry import GAMES


class Effect(Enum):
    """What a command does to whatever is pending."""

    CLOSES = auto()
    KEEPS = auto()
    WITHDRAWS = auto()  # closes a question about a request; a list or a story can still go on


class Stakes(StrEnum):
    """What it costs to do a command that nobody gave. The higher, the surer a guess must be."""

    NONE = auto()  # a few needless words
    WISH = auto()  # a setting, which is announced and can be set back
    GAME = auto()


class Policy(NamedTuple):
    handler: Callable[[DialogueState, Request], Reply | Awaiting]
    where: Stage
    confirmation: ask.Rule | None = None
    pending: Effect = Effect.CLOSES
    in_turn: bool = False  # only the person whose turn it is may give it
    repeatable: bool = True  # «повтори» says its reply again, and not the one before
    slight: bool = False  # not worth a question when it is heard badly
    stakes: Stakes = Stakes.GAME


_ANYWHERE = ~Stage(0)
_BETWEEN_GAMES = Stage.SETUP | Stage.FINISHED
_AT_THE_TABLE = Stage.PLAYING | _BETWEEN_GAMES
_AT_A_BOARD = Stage.PLAYING | Stage.FINISHED | Stage.LESSON
_KEEPS, _WITHDRAWS = Effect.KEEPS, Effect.WITHDRAWS

_question, _wish = partial(Policy, stakes=Stakes.NONE), partial(Policy, stakes=Stakes.WISH)

MOVE = Policy(play.act, Stage.PLAYING | Stage.LESSON, in_turn=True)
_QUERY = _question(queries.about_player, _AT_A_BOARD)
_CHANGE = Policy(seats.change, _AT_THE_TABLE)
_VOICE = _wish(talk.adjust, _ANYWHERE, pending=_KEEPS, repeatable=False)

COMMANDS: dict[str, Policy] = {
    # In a game
    **{verb: MOVE for game in GAMES.values() for verb in game.actions},
    **{verb: _QUERY for game in GAMES.values() for verb in game.queries},
    **dict.fromkeys(("yes", "no", "number"), MOVE),  # answers to the rules' own questions
    "play_for_me": MOVE._replace(handler=play.act_on_a_hint),
    "mark": Policy(asides.mark, Stage.PLAYING, stakes=Stakes.WISH),
    "hand": Policy(asides.hand, Stage.PLAYING),
    "finish_in": _wish(hurry.finish_in, _AT_THE_TABLE),
    "time_left": _question(hurry.time_left, Stage.PLAYING),
    "give_up": Policy(play.give_up, Stage.PLAYING, ask.GIVING_UP, in_turn=True),
    "undo": Policy(play.undo, ~(Stage.LESSON | Stage.DICTATION)),
    "redo": Policy(play.redo, ~(Stage.LESSON | Stage.DICTATION)),
    "computer_moves": _question(computers.tell_in_full, _AT_A_BOARD),
    **dict.fromkeys(("why", "torches"), _question(queries.about_game, _AT_A_BOARD)),
    "hint": _question(queries.hint, _AT_A_BOARD),
    "whose_turn": _question(queries.whose_turn, _AT_A_BOARD),
    "story": _question(queries.story, _ANYWHERE),
    # Anything public
    "here": _question(questions.here, _ANYWHERE, pending=_KEEPS, repeatable=False, slight=True),
    "about": _question(talk.introduce, _ANYWHERE, slight=True),
    "unsupported": _question(questions.unsupported, _ANYWHERE, slight=True),
    "explain": _question(questions.explain, _ANYWHERE),
    "summary": _question(questions.summary, _ANYWHERE),
    "recap": _question(questions.recap, _ANYWHERE),
    "moves": _question(questions.moves, _AT_A_BOARD),
    "map": _question(questions.tell_map, _ANYWHERE),
    "unexplored": _question(questions.unexplored, _AT_A_BOARD),
    "where": _question(questions.where, _AT_A_BOARD),
    "status": _question(questions.status, _AT_A_BOARD),
    # Who plays
    "join": Policy(seats.join, _AT_THE_TABLE),
    "leave": Policy(seats.change, _AT_THE_TABLE, ask.LEAVING),
    **dict.fromkeys(("skip", "wake", "skip_turn", "handicap", "no_handicap"), _CHANGE),
    "rename": _wish(renaming.rename, _AT_THE_TABLE),
    # From game to game
    "retry": Policy(games.retry, _ANYWHERE, ask.RETRYING),
    "new_game": Policy(games.new_game, _ANYWHERE, ask.RESTARTING),
    "rematch": Policy(games.rematch, _ANYWHERE, ask.RESTARTING),
    "start": Policy(games.start, _BETWEEN_GAMES),
    "voyage": Policy(voyage.sail, ~Stage.DICTATION, ask.SAILING),
    "daily": Policy(daily.play, ~Stage.DICTATION, ask.TRYING_TODAY),
    "tell_code": _question(codes.tell, _AT_THE_TABLE),
    # Its check word is its guard, so it need not be heard any more surely than a question.
    "code": _question(codes.enter, _AT_THE_TABLE, ask.ENTERING_A_CODE),
    "cancel": Policy(games.go_back, _ANYWHERE),
    "saved_games": _question(saved_games.list_games, _ANYWHERE),
    "choose": Policy(saved_games.reopen, _ANYWHERE),
    "forget_game": Policy(saved_games.forget, _ANYWHERE, ask.FORGETTING_GAME),
    "lesson": _wish(lesson.teach, _ANYWHERE),
    "quit": Policy(talk.leave, _ANYWHERE, ask.QUITTING),
    # Setting a game up
    "game": _wish(setup.choose_game, _BETWEEN_GAMES),
    "preset": _wish(setup.choose_preset, _BETWEEN_GAMES),
    "teams": _wish(setup.set_option, _BETWEEN_GAMES),  # the scene makes a `set` of it
    "set": _wish(setup.set_option, _BETWEEN_GAMES),
    **dict.fromkeys(("harder", "easier"), _wish(setup.at_the_limit, _BETWEEN_GAMES)),
    "revert": _wish(setup.revert, _BETWEEN_GAMES),
    "plain_rules": _wish(setup.plain_rules, _BETWEEN_GAMES),
    "house_rules": _wish(setup.house_rules, _BETWEEN_GAMES),
    "keep_rules": Policy(setup.keep_rules, _BETWEEN_GAMES),
    "people": _wish(company.count_people, _BETWEEN_GAMES),
    "names": _wish(company.name_people, _BETWEEN_GAMES),
    "more_names": _wish(company.add_people, _BETWEEN_GAMES),
    "bots": _wish(company.count_bots, _BETWEEN_GAMES),
    "level": _wish(company.choose_level, _BETWEEN_GAMES),
    "first": _wish(company.choose_first, _BETWEEN_GAMES),
    # The score
    "score": _question(score.tell, _ANYWHERE),
    "statistics": _question(statistics.tell, _ANYWHERE),
    **dict.fromkeys(("prize", "forfeit"), _wish(wagers.agree, _AT_THE_TABLE)),
    "wins": _wish(score.play_to, _ANYWHERE),
    "reset_score": Policy(score.reset, _ANYWHERE, ask.RESETTING_SCORE),
    "reset_records": Policy(score.reset_records, _ANYWHERE, ask.RESETTING_RECORDS),
    # Making a maze
    "dictate": Policy(dictation.dictate, _ANYWHERE),
    "sketch": Policy(dictation.change, Stage.DICTATION, ask.UNCOVERING),
    "step_back": Policy(dictation.step_back, Stage.DICTATION),
    "step_forward": Policy(dictation.step_forward, Stage.DICTATION),
    "wipe": Policy(dictation.wipe, Stage.DICTATION),
    "read_back": _question(dictation.read_back, Stage.DICTATION, ask.UNCOVERING),
    "invent": Policy(dictation.invent, Stage.DICTATION, ask.UNCOVERING),
    "finish": Policy(dictation.finish, Stage.DICTATION),
    "put_aside": Policy(dictation.put_aside, Stage.DICTATION),
    "give": Policy(giving.give, Stage.DICTATION, ask.GIVING_AGAIN),
    "call_off": Policy(giving.call_off, Stage.DICTATION),
    "author": Policy(giving.name_author, Stage.DICTATION),
    "mazes": _question(kept_mazes.list_mazes, _ANYWHERE),
    "keep_maze": Policy(kept_mazes.keep, _ANYWHERE),
    "open_maze": Policy(kept_mazes.reopen, _ANYWHERE),
    "forget_maze": Policy(kept_mazes.forget, _ANYWHERE, ask.FORGETTING_MAZE),
    # The conversation itself
    "listen": _question(talk.listen, _ANYWHERE, pending=_KEEPS, repeatable=False, slight=True),
    "hush": _question(talk.hush, _ANYWHERE, pending=_WITHDRAWS, repeatable=False, slight=True),
    "repeat": _question(talk.repeat, _ANYWHERE, pending=_KEEPS, repeatable=False),
    "help": _question(talk.tell_help, _ANYWHERE),
    "rules": _question(talk.tell_rules, _ANYWHERE),
    "more": _question(talk.tell_more, _ANYWHERE),
    "drop": _question(talk.never_mind, _ANYWHERE, slight=True),
    "thanks": _question(
        talk.be_thanked, _ANYWHERE, pending=_WITHDRAWS, repeatable=False, slight=True
    ),
    "banter": _question(talk.banter, _ANYWHERE, pending=_WITHDRAWS, repeatable=False, slight=True),
    "pause": _wish(talk.pause, _ANYWHERE),
    "resume": _wish(talk.resume, _ANYWHERE),
    **dict.fromkeys(("faster", "slower", "louder", "quieter", "volume", "speed", "lead"), _VOICE),
    "sounds": _VOICE,
    "brief": _wish(talk.adjust, _ANYWHERE, pending=_KEEPS),
    "storyteller": _wish(talk.adjust, _ANYWHERE, pending=_KEEPS),
    "wake_word": Policy(talk.switch_wake_word, _ANYWHERE, pending=_KEEPS),
    "voices": _wish(voices.switch, _ANYWHERE),
    "keep_voices": Policy(voices.keep, _ANYWHERE),
    "forget_voices": _wish(voices.forget, _ANYWHERE),
    "strict": _wish(talk.keep_out, _ANYWHERE, pending=_WITHDRAWS, repeatable=False),
}


def confirmation_of(state: DialogueState, request: Request) -> Confirmation | None:
    """The question that must come first, if any part of the request ends something."""
    rules = ((COMMANDS[part.verb].confirmation, part) for part in request.parts)
    questions = (
        rule.about(state, part) for rule, part in rules if rule and rule.asked(state, part)
    )
    return next((replace(each, request=request) for each in questions), None)
