"""`pytest --portable` skips what needs more than Python packages. Without it, that fails."""

import os

import pytest

portable = False  # conftest.py sets it from the flag

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX")


def needs(what):
    """Call it before starting another program or downloading a model."""
    if portable:
        pytest.skip(f"needs {what}")
