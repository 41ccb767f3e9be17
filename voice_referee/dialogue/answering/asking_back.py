"""The question about a command that is in doubt, as a person would put it: «Маша, вправо?»"""

from contextlib import suppress

from voice_referee.dialogue.draft import UNNAMED
from voice_referee.dialogue.evening.pending import YES_NO, Confirmation, MissingPart
from voice_referee.dialogue.evening.request import Request
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers import play
from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.handlers.confirmations import read_back, to_player
from voice_referee.errors import RefusalError
from voice_referee.games.address import verb_for
from voice_referee.games.match import Match
from voice_referee.games.teams import has_names
from voice_referee.language.library import question_about
from voice_referee.language.morphology import readings
from voice_referee.language.names import in_case
from voice_referee.russian import (
    MINUTES,
    MOVES,
    Noun,
    capitalized,
    count,
    listing,
    ordinal,
    sentences,
)

_MOST_WORDS, _LONGEST_WORD = 3, 20  # that are quoted back
_TIMES, _MOST_COUNTED = Noun("раз", "раза", "раз"), 10  # more is «до упора»
_MERE_COLOUR = ("ADVB", "PRCL", "INTJ", "PRED", "COMP", "NPRO", "GRND")
_NOTHING = ("0", "none", "false")


def about_doubt(
    state: DialogueState, request: Request, lead: str = "", offer: str = ""
) -> Confirmation:
    """Whatever was pending stays behind the question, since the request may be its answer."""
    doubted = state.question
    if isinstance(doubted, MissingPart) and doubted.request.verb != request.verb:
        doubted = None
    return Confirmation(
        question=sentences(lead, offer or _question(state, request)),
        request=request,
        answers=(YES_NO, *(doubted.answers if doubted else ())),
        doubted=doubted,
    )


def cannot_do(unexplained: tuple[str, ...]) -> str:
    """Names the part of a wish that the question after it leaves out."""
    words = [word for word in unexplained if word.isalpha() and len(word) <= _LONGEST_WORD]
    if all(word.isalpha() and readings(word)[0].tag.POS in _MERE_COLOUR for word in unexplained):
        return ""
    if not 0 < len(words) <= _MOST_WORDS:
        return "Так я не умею."
    return f"Так я не умею. Могу без слов{'а' * (len(words) == 1)} «{' '.join(words)}»."


def facts_about(state: DialogueState, request: Request) -> tuple[str, str | None]:
    """The public answer to a question about a command, and its offer: None for no offer at all."""
    match = state.scene.match
    if request.verb == "undo":
        try:
            play.without_last_move(state.match)
        except RefusalError as refusal:
            return refusal.say, None
        return "Можно.", "" if request.then else "Отменить?"
    if request.verb == "set":
        return _option_as_it_is(state, request)
    if match and match.game.prospect and COMMANDS[request.verb].in_turn:
        facts, possible = match.game.prospect(
            match.table, match.standing.turn or 0, request.command
        )
        return facts, "" if possible else None
    return "", ""


def _option_as_it_is(state: DialogueState, request: Request) -> tuple[str, str | None]:
    draft, (name, value) = state.next_draft, request.arguments
    options = draft.options()
    facts = draft.game.narrator.describe_option(options, name).replace(" не будет.", " нет.")
    lacking = str(getattr(options, name, "")).lower() in _NOTHING
    with suppress(RefusalError):
        if draft.with_choices(options={**draft.choices.options, name: value}).options() != options:
            more = "Добавить ещё?" if request.words.startswith("побольше") else ""
            return facts, "Добавить?" if lacking else "Убрать?" if value in _NOTHING else more
    return facts, None


def _question(state: DialogueState, request: Request) -> str:
    policy, commands = COMMANDS[request.verb], request.commands
    words = question_about(request.command) if len(commands) == 1 else ""
    if set(commands) == {"undo"} and commands[1:]:
        words = f"отменить {count(len(commands), MOVES)}"
    elif len(set(commands)) == 1 < len(commands) <= _MOST_COUNTED and (
        once := question_about(request.command)
    ):
        words = f"{once} {count(len(commands), _TIMES)}"
    elif not request.then and (spelled := _with_arguments(state, request)):
        words = spelled
    elif not words and policy.stakes is Stakes.NONE:
        return f"Вы сказали: {read_back(request.words, request.names)}?"
    words = words or read_back(request.words, [it for each in request.parts for it in each.names])
    match = state.scene.match
    return (
        to_player(match, _concerned(match, request), words) if match else capitalized(f"{words}?")
    )


def _with_arguments(state: DialogueState, request: Request) -> str:
    match request.verb, request.arguments:
        case "rename", (old, _):
            return (
                f"{'вас зовут' if old == UNNAMED else f'{request.name} теперь'} {request.names[1]}"
            )
        case "names", _ if UNNAMED not in request.names:
            return f"{verb_for(request.names, 'играет', 'играют')} {listing(request.names)}"
        case "hand", (thing, _):
            name = request.names[1]
            whom = "вам" if name == UNNAMED else in_case(name, "datv").title()
            return f"{question_about(f'hand {thing}')} {whom}"
        case "finish_in", (minutes,) if int(minutes):
            return f"закончить игру за {count(int(minutes), MINUTES, 'accusative')}"
        case "set", ("teams", value) if has_names(value):
            one, *others = (listing(it.split("+")) for it in value.replace("_", " ").split(","))
            return f"в одной команде {one}, в другой {listing(others)}"
        case "pair", (own, other):
            return f"{ordinal(int(own))} против {ordinal(int(other), case='genitive')}"
        case "set", (name, value) if request.words.startswith("число"):
            with suppress(RefusalError):
                draft = state.next_draft
                wished = draft.with_choices(options={**draft.choices.options, name: value})
                told = draft.game.narrator.describe_option(wished.options(), name)
                return f"пусть {told.lower().rstrip('.')}"
    return ""


def _concerned(match: Match, request: Request) -> str | None:
    if COMMANDS[request.verb].in_turn:
        return play.mover(match)
    return play.last_mover(match) if request.commands == ("undo",) else None
