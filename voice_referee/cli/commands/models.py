from voice_referee.cli.flags import Flags
from voice_referee.desktop import engines, models
from voice_referee.desktop.carrying import install_carried
from voice_referee.desktop.printing import print_line
from voice_referee.desktop.telling import print_only
from voice_referee.errors import RefusalError


def run(flags: Flags) -> int:
    try:
        if flags.carried is None:
            engines.fetch_for_a_trip(flags.engine, flags.model, print_only)
        elif flags.model is not None or flags.engine == "whisper":
            raise RefusalError(
                "Из файла ставится только основная модель.", "--from: без --model и --engine"
            )
        else:
            install_carried(flags.carried, print_only)
    finally:
        print_line(models.inventory())
    return 0
