"""The one exception that players are meant to see."""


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
