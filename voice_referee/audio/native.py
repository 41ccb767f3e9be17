"""Loading native libraries and their models. One that fails is a refusal that says what to do."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voice_referee.errors import RefusalError

# What wheels expect of Linux and do not bring, by a part of the loader's message.
_DEBIAN_PACKAGES = {"libatomic": "libatomic1", "PortAudio": "libportaudio2"}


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


def return_freed_memory() -> None:
    """Loading a model frees as much again as it keeps, and glibc would hold on to that."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
