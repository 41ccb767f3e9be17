from voice_referee.audio.sound_card import SoundCard
from voice_referee.audio.streams import Kind, device_names, portaudio
from voice_referee.cli.flags import Flags
from voice_referee.errors import RefusalError

_HEADINGS: dict[Kind, str] = {"input": "Микрофоны (--microphone)", "output": "Динамики (--speaker)"}


def run(flags: Flags) -> int:
    for kind, heading in _HEADINGS.items():
        names = device_names(kind)
        print(f"{heading}:" if names else f"{heading}: нет.")
        for number, name in names.items():
            print(f"{number}: {name}")
    return 0


def open_sound_card(flags: Flags) -> SoundCard:
    return SoundCard(_chosen(flags.microphone, "input"), _chosen(flags.speaker, "output"))


def _chosen(device: int | str | None, kind: Kind) -> str | None:
    """The device's full name: numbers change when something is plugged in."""
    if device is None:
        return None
    library = portaudio()
    try:
        about = library.query_devices(device, kind)
    except (ValueError, library.PortAudioError) as error:
        raise RefusalError(
            f"Не нахожу такого устройства ({error}; см. voice-referee devices)."
        ) from None
    return f"{about['name']}, {library.query_hostapis(about['hostapi'])['name']}"
