from voice_referee.cli.flags import Flags
from voice_referee.cli.output import notice
from voice_referee.errors import RefusalError
from voice_referee.replay import page
from voice_referee.storage import folders
from voice_referee.storage.archive import FolderArchive


def run(flags: Flags) -> int:
    archive = FolderArchive(folders.home())
    saved = next(archive.games(over=True), None)
    for trouble in archive.take_troubles():
        notice(trouble)
    if saved is None:
        raise RefusalError("Законченных игр пока нет.")
    match = saved.match
    print(match.game.chronicler.story(match.table, match.states))
    if flags.out:
        try:
            flags.out.write_text(page(match), encoding="utf-8")
        except OSError as error:
            raise RefusalError(
                f"Не могу записать страницу ({flags.out}: {error.strerror})."
            ) from None
    return 0
