"""Saves an evening with every kind of file: `python -m tests.storage.record_fixture FOLDER`.

A phone's rows and its exported file go there too. Run it once for each new format.
A released fixture is never made again.
"""

import json
import sys
from pathlib import Path

from tests.phone.handset import Handset
from tests.support.talk import Talk

EVENING = (
    *("говори как сказочник", "играют Маша и папа", "пять мин", "запомни правила"),
    *("играем до двух побед", "начать", "сдаюсь", "да"),
    *("покажи карту", "реванш", "удали игру", "да", "запомни голоса"),
    *("начать", "пас", "добавь Гришу", "дай Грише фору", "пропускай папу"),
    *("новая игра", "да", "цепочка", "начать", "тяну", "убери Гришу", "да"),
    *("новая игра", "да", "рыцари", "разбуди папу", "дай Маше фору", "начать", "в бой"),
    *("я продиктую лабиринт", "три на три", "ряд один, место один", "ряд три, место три"),
    *("сохрани лабиринт", "арсенал, два, два"),
)


def record(home):
    talk = Talk(home)
    talk.open()
    for line in EVENING:
        print(f"{line}: {talk.type(line).reply.say}")


def record_phone(folder):
    handset = Handset()
    handset.open()
    handset.type(*EVENING)
    handset.ask("edit_maze", "put start", 0, 0)
    rows = json.dumps(handset.rows, ensure_ascii=False, indent=0)
    (folder / "phone-rows.json").write_text(rows, encoding="utf-8")
    (folder / "bundle.json").write_bytes(handset.exported())


if __name__ == "__main__":
    record(Path(sys.argv[1]))
    record_phone(Path(sys.argv[1]))
