"""Loading native libraries and their models. One that fails is a refusal that says what to do."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_referee.errors import RefusalError

# What wheels expect of Linux and do not bring, by a part of the loader's message.
_DEBIAN_PACKAGES = {"libatomic": "libatomic1", "PortAudio": "libportaudio2"}
_M_MMAP_THRESHOLD = -3  # from <malloc.h>
_LARGE_WHILE_LOADING, _LARGE_IN_PLAY = 128 << 10, 16 << 20  # bytes; fresh pages are slow


@contextmanager
def loading_library() -> Iterator[None]:
    """Put it around an import of a package with compiled code."""
    try:
        yield
    except (ImportError, OSError) as error:
        raise RefusalError(
            "Не хватает библиотеки для работы со звуком. Её нужно установить.",
            f"{error}; {_remedy(str(error))}",
        ) from None


def _remedy(error: str) -> str:
    if sys.platform == "win32" and "DLL load failed" in error:
        return "нужен Microsoft Visual C++: https://aka.ms/vs/17/release/vc_redist.x64.exe"
    for sign, package in _DEBIAN_PACKAGES.items():
        if sys.platform == "linux" and sign in error:
            return f"в Debian: sudo apt install {package}"
    return "нужно установить программу заново, как написано в docs/ru/install.md"


@contextmanager
def returning_freed_memory() -> Iterator[None]:
    """Loading a model frees as much again as it keeps, and glibc would hold on to that.

    It gives a block back at once only if that is large enough to have pages of its own.
    """
    libc = ctypes.CDLL(None) if sys.platform == "linux" else None
    if libc is None or not hasattr(libc, "malloc_trim"):
        yield
        return
    libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_WHILE_LOADING)
    try:
        yield
    finally:
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_IN_PLAY)
        libc.malloc_trim(0)
