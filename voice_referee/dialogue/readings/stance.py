"""Whether a phrase gives its order, or only asks about it or plans it."""

from collections.abc import Iterator

from voice_referee.dialogue.handlers.commands import COMMANDS, Stakes
from voice_referee.dialogue.readings.reading import Order, Reading, Role, Source
from voice_referee.language import stance
from voice_referee.language.grammar import Grammar
from voice_referee.language.names import is_a_thing
from voice_referee.language.reader.misgivings import Misgiving

# A polite «можно вправо?» stays one of these. Any other change to the game is asked back.
_EVERYDAY = ("move", "swim", "dive", "draw", "fight", "pair", "number", "start", "undo", "choose")


def stance_of(words: Reading, order: Order, grammar: Grammar) -> Iterator[Misgiving]:
    text, verb = words.text, order.request.verb
    only_looks = order.request.command.startswith("sketch look")
    if order.stakes is Stakes.NONE or order.role is Role.DECLINES or only_looks:
        return
    if stance.is_question(text, grammar) and not (verb == "move" and stance.is_polite_step(text)):
        yield Misgiving.QUESTION
    if order.stakes is Stakes.WISH or verb == "sketch":
        yield from [Misgiving.QUESTION] * stance.may_be_a_question(text)
    elif verb not in _EVERYDAY and stance.is_tentative(text):
        yield Misgiving.QUESTION
    if stance.trails_off(text, order.meaning.gist):
        yield Misgiving.OTHER_MEANINGS
    # «Играет музыка»: whoever really is called so is written with a capital.
    if verb in ("names", "more_names") and any(
        is_a_thing(name) and name in text.split() for name in map(str.lower, order.request.names)
    ):
        yield Misgiving.OTHER_MEANINGS
    if words.source is Source.READER and COMMANDS[verb].in_turn and stance.is_plan(text, grammar):
        yield Misgiving.PLAN
