"""Runs in Pyodide, whose bytecode no other Python need have. Compiling on a phone takes seconds.

It makes three archives in /gathered. Modules are imported straight from `modules.zip`; packages
that read their own files, or have compiled code, are unpacked from `files.zip`.
"""

import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

GATHERED = Path("/gathered")
UNPACKED = ("numpy", "pydantic_core", "pymorphy3_dicts_ru", "whisper-base")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # the rest of a header: there is no source

Member = tuple[str, bytes]


def compiled(name: str, data: bytes) -> Member:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, name, "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def write(archive_name: str, members: Iterable[Member]) -> None:
    """With no dates, so that what has not changed is not downloaded again."""
    with ZipFile(GATHERED / archive_name, "w") as archive:
        for name, data in (compiled(*member) for member in members):
            archive.writestr(ZipInfo(name), data)


def gathered(unpacked: bool) -> Iterator[Member]:
    for path in sorted((root := GATHERED / "python").rglob("*")):
        top = path.relative_to(root).parts[0]
        if path.is_file() and unpacked == (top in UNPACKED):
            yield path.relative_to(root).as_posix(), path.read_bytes()


with ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as stdlib:
    write("stdlib.zip", ((name, stdlib.read(name)) for name in stdlib.namelist()))
write("modules.zip", gathered(unpacked=False))
write("files.zip", gathered(unpacked=True))
