"""Says what damage has cost."""

from voice_referee.dialogue.saving.decoding import Decoded
from voice_referee.dialogue.saving.documents import LEFT_ALONE
from voice_referee.dialogue.saving.store import NewerFormatError, ResultsLostError
from voice_referee.errors import cause_of
from voice_referee.russian import MOVES, count, sentences

MENDED = "Сохранение было повреждено, но игру удалось восстановить."
# Formats 1 and 2 did not keep the number of steps.
MAY_BE_LOST = "Сохранение было повреждено, последние ходы могли потеряться."


def what_was_lost(game: Decoded) -> str:
    if not (lost := game.lost + game.forgotten):
        return MENDED
    is_one = lost % 10 == 1 and lost % 100 != 11
    return sentences(
        f"Сохранение повреждено: {'потерян' if is_one else 'потеряно'} {count(lost, MOVES)}.",
        "Продолжаем с последнего уцелевшего." if game.lost else "Последний ход цел.",
        "Подсказки могут ошибаться." if game.forgotten else "",
    )


def why_unreadable(error: Exception) -> str:
    if isinstance(error, NewerFormatError):
        return f"Одна из игр сохранена более новой версией программы. {LEFT_ALONE}"
    if isinstance(error, ResultsLostError):
        return "Список игр был повреждён. Победы в удалённых играх могли выпасть из счёта."
    if isinstance(error, OSError):
        return f"Не могу прочитать одну из игр: {cause_of(error)}."
    return f"Одно из сохранений повреждено, и эту игру не открыть. {LEFT_ALONE}"
