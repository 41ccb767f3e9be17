"""The one exception that players are meant to see."""

import errno

_CAUSES = {
    errno.ENOSPC: "на диске нет места",
    errno.EDQUOT: "на диске нет места",
    errno.EFBIG: "диск не принимает такой большой файл",
    errno.EACCES: "нет доступа",
    errno.EPERM: "нет доступа",
    errno.EROFS: "диск защищён от записи",
    errno.EBUSY: "файл занят другой программой",
    errno.EISDIR: "на месте файла папка",
    errno.ENAMETOOLONG: "слишком длинное имя",
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), "нужной папки нет"),
}


class RefusalError(Exception):
    """Something cannot be done.

    `say` names the cause in Russian, for the ear. `detail` is what only makes sense in print, such
    as a path or an option's key. `str()` gives both.
    """

    def __init__(self, say: str = "", detail: str = "") -> None:
        super().__init__(with_detail(say, detail))
        self.say, self.detail = say, detail


def with_detail(say: str, detail: str) -> str:
    """Both on one line, for print."""
    return f"{say.removesuffix('.')} ({detail})." if detail else say


def cause_of(error: OSError) -> str:
    """Why the disk would not do it, to follow a colon."""
    return _CAUSES.get(error.errno or 0, "сбой диска")
