"""House rule files as people save them, and files that cannot be read at all."""

import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.product import SAMPLE_MAZE
from voice_referee.dialogue.draft import Draft
from voice_referee.errors import RefusalError
from voice_referee.storage.rule_file import read_rules
from voice_referee.storage.user_files import names_a_file, read_drawing, read_house_rules

CLEAN = """\
name = "Летние правила"
preset = "pirate"  # с рекой
size = "7x5"
mines = 4
pit_links = "cycle"
undo = false
"""


@pytest.fixture
def played(tmp_path):
    def play(text):
        (tmp_path / "rules.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        name, rules = read_house_rules(tmp_path / "rules.toml", "labyrinth")
        return name, Draft().with_rules(rules).options()

    return play


def in_quotes(left, right):
    return re.sub('"(.*?)"', rf"{left}\1{right}", CLEAN)


SAVED = {
    **{pair: in_quotes(*pair) for pair in ("“”", "«»", "„“", "‘’", "””", '"”')},
    "no quotes": in_quotes("", ""),
    "French quotes": in_quotes("«\xa0", "\xa0»"),
    "quoted numbers": CLEAN.replace("4", "“4”"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "narrow spaces": CLEAN.replace(" ", "\u202f"),
    "zero-width spaces": "\u200b".join(CLEAN),
    "capitals": CLEAN.replace("mines", "Mines").replace("false", "False"),
    "a dash in a key": CLEAN.replace("_", "–"),
    "full stops": CLEAN.replace("4", "4.").replace("pirate", "pirate."),
    "wide letters": CLEAN.replace("pirate", "ｐｉｒａｔｅ"),
    "from a messenger": f"```toml\n{CLEAN}```",
    "Notepad": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "all that TOML allows": CLEAN.replace('"Летние правила"', '"""\n\\u041bетние \\\n  правила"""')
    .replace("mines = 4", "'mines' = 0x4")
    .replace('"cycle"', "'''cycle'''"),
    "TOML and not, mixed": CLEAN.replace("Л", "\\u041b").replace('"pirate"  ', "pirate"),
    "indented, with curly keys": CLEAN.replace("mines", "\t «mines»"),
    "old Mac": CLEAN.replace("\n", "\r"),
}


@pytest.mark.parametrize("how", SAVED)
def test_rules_as_people_save_them_read_like_clean_ones(played, how):
    name, options = played(SAVED[how])
    assert (name, options.width, options.mines, options.undo) == ("Летние правила", 7, 4, False)
    assert options == played(CLEAN)[1]


@pytest.mark.parametrize(
    "written", ['"«Дача» №1 👩\u200d🌾"', "“«Дача» №1 👩\u200d🌾”  # или “наши”"]
)
def test_a_name_keeps_its_own_signs(played, written):
    assert played(f"name = {written}")[0] == "«Дача» №1 👩\u200d🌾"


@pytest.mark.parametrize(
    ("line", "cause", "sign"),
    [
        ("mines: 5", "нужен знак равенства", "':'"),
        ("mines – 5", "нужен знак равенства", "'–'"),
        ("mines =", "нужно число или слово", "mines"),
        ("Наши правила", "начинаться с названия", "'Н'"),
        ("• mines = 5", "начинаться с названия", "'•'"),
        ('hit = "out', "кавычки не закрыты", "hit"),
        ("hit = 'out", "кавычки не закрыты", "hit"),
        ("hit = “out", "кавычки не закрыты", "hit"),
        ('hit = "out";', "лишний знак", "';'"),
        ('name = "Дача" mines = "5"', "лишний знак", "'m'"),
        ("undo = true", "уже задано", "undo"),
        ("Undo = true", "уже задано", "Undo"),
        ("[rules]", "без разделов", "rules"),
        ("mines = 1.5", "целое число", "mines"),
        ("mines = 0x" + "f" * 100, "слишком большое", "mines"),
        ("mines = " + "[" * 1500, "лишний знак", "mines"),
        ("a." * 5000 + "a = 1", "слишком длинная", "предел"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_line_is_refused_with_the_cause_the_line_and_the_sign(played, line, cause, sign):
    with pytest.raises(RefusalError) as refusal:
        played(f"undo = false\n\n{line}\npits = 2\n")
    assert re.fullmatch(f"[А-я ,]+строка три: [а-я ,]*{cause}[а-я ]*\\.", refusal.value.say)
    assert re.search(f"rules.toml, строка 3: .*{sign}", refusal.value.detail)


def test_a_rule_named_in_russian_gets_the_list_of_keys(played):
    with pytest.raises(RefusalError, match=r"нет такого правила .мины; есть: .*mines"):
        played("мины = 5")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (("# ok\n" + CLEAN).encode("cp1251"), "кодировка.*строка 2.*UTF-8"),
        (CLEAN.encode("utf-16"), "кодировка"),
        (CLEAN.encode("utf-16-le"), "кодировка"),
        (b"{\\rtf1\\ansi mines = 5}", "обычный текст"),
        (b"PK\x03\x04\xff", "обычный текст"),
        (b"#" * 70_000, "слишком большой"),
        (b"# mines = 5", "ни одного правила"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_rules_in_utf8_is_refused(played, data, cause):
    with pytest.raises(RefusalError, match=cause):
        played(data)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("nowhere", "его нет"), (".", "это папка"), ("м" * 300, "длинное имя"), ("a\0", "открыть")],
    ids=len,
)
def test_a_path_that_the_system_rejects_gets_a_message(name, cause):
    assert names_a_file(name) == (name == ".")
    with pytest.raises(RefusalError, match=cause):
        read_drawing(Path(name))


def test_a_file_whose_name_is_no_text_can_be_saved_with_the_game(tmp_path):
    path = tmp_path / os.fsdecode("поле".encode("cp1251"))
    path.write_text("+")
    assert "????" in read_drawing(path).model_dump_json()


def test_no_slip_of_the_hand_gets_anything_but_a_refusal():
    chance, maze = random.Random(1), SAMPLE_MAZE.read_text(encoding="utf-8")
    drawing = read_drawing(SAMPLE_MAZE)

    def slipped(text):
        for _ in range(chance.randint(1, 4)):
            at, sign = chance.randrange(len(text)), chance.choice("+-|—┌┘│ \n\t\"'“=#[{.\\Я\x7f")
            text = text[:at] + sign + text[at + chance.choice((0, 1, 1, 20)) :]
        return text

    played = 0
    for text in [maze, maze.replace("---", "—"), maze.replace("+", "┌", 1)] * 300:
        with suppress(RefusalError):
            read_rules(slipped(CLEAN), "rules.toml")
        with suppress(RefusalError):
            drawings = (drawing.model_copy(update={"text": slipped(text)}),)
            played += bool(Draft().with_choices(drawings=drawings).options())
    assert 0 < played < 900
