from voice_referee.cli.flags import Flags
from voice_referee.desktop.moving import export_saves, import_saves
from voice_referee.desktop.printing import print_line
from voice_referee.desktop.telling import print_only
from voice_referee.storage import folders


def run(flags: Flags) -> int:
    if not flags.out:
        print_line(import_saves(folders.home(), flags.carried))
        return 0
    if left_out := export_saves(folders.home(), flags.out):
        print_only(left_out)
    print_line(f"Игры, счёт и лабиринты записаны в файл {flags.out}.")
    return 0
