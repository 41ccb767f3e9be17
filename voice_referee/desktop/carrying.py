"""Installs Vosk's model from a file that was carried over by hand."""

from pathlib import Path

from voice_referee.desktop.models import VOSK, store
from voice_referee.desktop.telling import Tell
from voice_referee.desktop.vosk_trial import try_model
from voice_referee.errors import RefusalError
from voice_referee.storage.carried_model import copy_model, located
from voice_referee.storage.download import has_checksum
from voice_referee.storage.model_store import manifest


def install_carried(given: Path, tell: Tell) -> None:
    """Raises `RefusalError` if it is no Russian model. One that is there and works is kept."""
    source = located(given)

    def fill(folder: Path) -> None:
        copy_model(source, folder)
        _check(source, folder)

    tell("Проверяю модель.", str(source))
    if store().offer(VOSK, fill, lambda installed: try_model(installed) == "sound", tell):
        tell("Модель установлена, можно играть.")
    else:
        tell("Модель уже была установлена и работает. Оставляю прежнюю.")


def _check(source: Path, folder: Path) -> None:
    """A folder, or one packed anew, has no checksum to compare, so it must prove itself."""
    ((path, checksum),) = manifest()[VOSK].files.items()
    if source.is_file() and has_checksum(source, checksum):
        return
    detail = f"{source}; нужна {Path(path).name}"
    match try_model(folder):
        case "foreign":
            raise RefusalError("Это модель другого языка. Нужна русская.", detail)
        case "damaged":
            raise RefusalError("Модель повреждена или неполная. Скопируйте её ещё раз.", detail)
