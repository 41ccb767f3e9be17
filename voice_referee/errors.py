"""The one exception that players are meant to see."""

import re


class RefusalError(Exception):
    """Something cannot be done. The message names the cause, in Russian.

    Option keys, paths and other things that only make sense in print go in parentheses.
    """

    @property
    def spoken(self) -> str:
        return spoken(str(self))


def spoken(message: str) -> str:
    """The message without what it has in parentheses."""
    shorter = re.sub(r"\s*\([^()]*\)", "", message)
    return message if shorter == message else spoken(shorter)
