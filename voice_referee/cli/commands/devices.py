from voice_referee.audio.devices import Kind, devices
from voice_referee.cli.flags import Flags
from voice_referee.desktop.printing import print_line

_HEADINGS: dict[Kind, str] = {"input": "Микрофоны (--microphone)", "output": "Динамики (--speaker)"}


def run(flags: Flags) -> int:
    for kind, heading in _HEADINGS.items():
        found = devices(kind)
        print_line(f"{heading}:" if found else f"{heading}: нет.")
        names_repeat = len({device.name for device in found}) < len(found)
        for device in found:
            print_line(f"{device.number}: {device.full_name if names_repeat else device.name}")
    return 0
