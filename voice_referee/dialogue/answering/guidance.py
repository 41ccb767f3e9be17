"""A few words for someone who spoke to the referee and was not understood."""

from voice_referee.dialogue.evening.pending import AboutRequest, Confirmation, MissingPart
from voice_referee.dialogue.evening.scenes import Stage
from voice_referee.dialogue.evening.state import DialogueState
from voice_referee.dialogue.handlers.commands import COMMANDS
from voice_referee.language.library import Context, guidance_for
from voice_referee.language.reader.wordings import plain
from voice_referee.russian import listing, sentences

_HELP = "Все команды назовёт слово «помощь»."
_NAMES_FIRST = "Сначала назовите игроков. Например: «играют Маша и папа»."


def guidance(state: DialogueState, context: Context, nearest: str, failures: int) -> str:
    """`nearest` is an intent, and `failures` counts the phrases in a row that failed before."""
    pending = state.pending
    is_open = isinstance(pending, AboutRequest) and not (
        isinstance(pending, MissingPart) and pending.interrupted
    )
    question = pending.question if is_open and isinstance(pending, AboutRequest) else ""
    now = guidance_for(context) or state.scene.reminder()
    if question:
        how = now if isinstance(state.pending, Confirmation) else "Или скажите «отмена»."
        return sentences("Не понимаю.", question, how if failures else "")
    if state.paused:
        return now
    nearest = _example(state, nearest.partition(" ")[0])
    if failures % 2:  # not each time: someone who keeps failing would hear nothing else
        return sentences(nearest or "Снова не понимаю.", state.scene.help()[0], _HELP)
    return nearest or sentences("Не понимаю.", now)


def _example(state: DialogueState, verb: str) -> str:
    stage = state.scene.stage
    if verb not in COMMANDS or verb in ("yes", "no"):
        return ""
    if stage not in (where := COMMANDS[verb].where):
        if stage is Stage.PLAYING and Stage.SETUP in where:
            return "Это выбирают до начала партии. Скажите «новая игра»."
        return state.scene.not_now()
    if verb == "first":  # only someone who has been named can begin
        others = state.next_draft.names[1:]
        return f"Не понимаю. Можно сказать: «начинает {others[0]}»." if others else _NAMES_FIRST
    examples = [f"«{example}»" for example in plain().examples.get(verb, ())]
    return f"Не понимаю. Можно сказать: {listing(examples, 'или')}." if examples else ""
