"""The one exception that players are meant to see."""


class RefusalError(Exception):
    """Something cannot be done. The message names the cause, in Russian."""
