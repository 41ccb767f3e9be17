"""The built app in Chromium, by touch, keyboard and typing."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import ROOT
from tests.support.fixed_mazes import EXAMPLES
from tests.support.product import json_lines

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
SMALLEST = {"width": 320, "height": 568}
ANSWER = ("decision", "command", "commands", "heard")
WANDERING = ("влево", "пойду-ка я вниз", "взрываю стену справа", "подскажи", "два шага вверх")
EVENING = (
    *WANDERING * 3,
    *("где я", "отмени ход", "добавь Гришу", "абракадабра", "стреляю вверх", "что вокруг"),
    *("новая игра", "да", "пираты", "два робота", "начать", *WANDERING * 2),
    *("новая игра", "да", "цепочка", "начать", *("тяну", "три") * 8),
    *("новая игра", "да", "рыцари", "без роботов", "убери Гришу", "начать", "в бой", "все в бой"),
    *(
        "общий счёт",
        "я продиктую лабиринт",
        "четыре на четыре",
        "остальное придумай сам",
        "прочитай",
    ),
)


def joined(lines):
    """The page is told of slow computers' moves apart, where `--json` waits for them."""
    whole = lines[:1]
    for line in lines[1:]:
        if line["heard"] is None:
            first = whole.pop()
            line = line | {name: first[name] for name in ANSWER}
            line |= {"events": first["events"] + line["events"]}
            line |= {"say": f"{first['say']} {line['say']}"}
        whole.append(line)
    return whole


def test_seeded_games_give_the_same_lines_as_on_the_desktop(switch_on, host):
    flags = "--new", "--seed", 7, "--preset", "party", "--players", "Маша,Папа"
    native = json_lines("play", "--text", "--json", *flags, typed=EVENING)
    tab = switch_on().open(f"{host.address}?seed=7&preset=party&players=Маша,Папа")
    tab.play()
    for typed in EVENING:
        tab.type(typed)
        expect(tab.page.get_by_role("heading", level=1)).not_to_contain_text("Ходит Робот")
    assert joined(tab.lines()) == native
    assert len({event for line in native for event in line["events"]}) > 8


def inspect(tab, name):
    """With SCREENSHOTS set to a folder, the pictures go there."""
    page = tab.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme, size in (("dark", {"width": 1100, "height": 720}), ("light", SMALLEST)):
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{theme}-{name}.png"))
        faults = page.evaluate("async () => (await axe.run()).violations")
        assert [(it["id"], it["nodes"][0]["html"]) for it in faults] == [], (name, theme)
        wide = "each => each.scrollWidth > each.clientWidth + 1"
        assert not page.evaluate(
            f"[...document.querySelectorAll('html, main, section')].some({wide})"
        )


def test_an_evening_by_touch_passes_axe_on_every_screen(switch_on, host, tmp_path):
    tab = switch_on(viewport=SMALLEST).open(host.address)
    page = tab.page
    tab.download("ready").wait_for()
    page.get_by_text("Русского голоса на устройстве нет").wait_for()
    inspect(tab, "welcome")
    tab.play()
    for name in ("Маша", "<b>Папа"):
        page.get_by_label("Имя игрока").fill(name)
        tab.button("Добавить игрока").click()
    expect(page.get_by_role("alert")).to_contain_text("<b>")
    page.get_by_label("Имя игрока").fill("Папа")
    tab.press("Добавить игрока")
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_text("Свои правила").click()
    tab.answer_to(lambda: page.get_by_label("Мины", exact=True).select_option("5"))
    inspect(tab, "setup")

    for name in ("Начать", "Сдаюсь", "Да", "Новая игра"):
        tab.press(name)
    for game, move in (("Цепочка", "Тяну"), ("Рыцари", "Любого на левые")):
        tab.press(game)
        tab.press("Начать")
        assert tab.press(move)["events"]
        inspect(tab, move)
        tab.follow("Меню")
        tab.press("Новая игра")
        inspect(tab, "question")
        tab.press("Да")
    tab.answer_to(lambda: page.get_by_label("Вариант").select_option("классический"))
    tab.press("Начать")
    assert tab.press("Эту пару в бой")["events"]
    inspect(tab, "Эту пару в бой")

    tab.follow("Меню", "Свой лабиринт")
    tab.button("Старт").click()
    page.get_by_role("button", name=re.compile("^Ряд один, место один")).focus()
    for key in ("ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    for tool in ("Клад", "Сверху"):
        tab.button(tool).click()
    expect(tab.button("Сверху")).to_have_attribute("aria-pressed", "true")
    tab.button("Отправить ссылку").click()
    link = page.get_by_role("textbox", name="Ссылка").input_value()
    inspect(tab, "editor")

    tab.press("Играть здесь")
    tab.log.wait_for()
    page.go_back()
    expect(tab.button("Показать лабиринт")).to_be_visible()
    expect(page.locator(".chart")).to_have_count(0)

    page.goto(f"{link.replace('#', '?players=Маша#')}")
    expect(page.locator(".lead")).to_contain_text("Вам загадали лабиринт")
    tab.play()
    expect(page.locator(".chart .cell")).to_have_count(1)
    events = [tab.press(way)["events"] for way in ("Вправо", "Вниз", "Влево", "Вниз")]
    assert events == [["moved"], ["blocked"], ["moved"], ["moved"]]
    inspect(tab, "play")
    tab.button("Вправо").focus()
    assert tab.answer_to(lambda: page.keyboard.press("Enter"))["winners"] == ["Маша"]
    inspect(tab, "finished")

    tab.follow("Как это было")
    tab.button("Шаг назад").click()
    expect(page.get_by_role("status")).to_contain_text("4 из 5")
    inspect(tab, "replay")
    tab.follow("К игре", "Меню")
    inspect(tab, "menu")
    for screen, text in (("Счёт", "Папа"), ("Настройки", "Тема"), ("Как играть", "Карта")):
        tab.follow(screen)
        expect(page.get_by_role("main")).to_contain_text(text)
        inspect(tab, screen)
        page.go_back()

    tab.follow("Мои игры")
    with page.expect_download() as download:
        tab.button("Сохранить в файл").click()
    download.value.save_as(tmp_path / "saves.json")
    page.get_by_label("Добавить из файла").set_input_files(tmp_path / "saves.json")
    expect(page.get_by_role("status")).to_have_text("Новых игр в файле нет.")
    inspect(tab, "games")
    page.once("dialog", lambda question: question.accept())
    page.locator(".saved", has_text="Цепочка").get_by_role("button", name="Удалить").click()
    expect(page.get_by_role("status")).to_have_text("Игра удалена.")
    expect(page.get_by_role("main")).not_to_contain_text("Цепочка")
    page.get_by_label("Добавить из файла").set_input_files(tmp_path / "saves.json")
    expect(page.get_by_role("status")).to_have_text("Добавляю одну игру.")
    assert "«Рыцари»" in tab.answer_to(page.get_by_role("button", name="Рыцари").first.click)["say"]


def test_a_slip_of_the_finger_makes_no_move_and_a_dictated_maze_leaves_the_log(switch_on, host):
    tab = switch_on().open(f"{host.address}?seed=3&preset=kids&players=Маша,Папа")
    tab.play()
    tab.button("Пас").dblclick()
    tab.button("Пас").focus()
    for _ in range(3):
        tab.page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    tab.line(2)
    tab.button("Взорвать").click()
    tab.type("пас")
    tab.press("Вниз")
    assert [line["command"] for line in tab.lines()[1:]] == ["pass"] * 3 + ["move down"]

    for typed in ("я продиктую лабиринт", "три на три", "один один", "клад ряд три место три"):
        tab.type(typed)
    expect(tab.log).to_contain_text("ряд три")
    tab.press("Отдай остальным")
    tab.press("Никто из них")
    expect(tab.log).to_contain_text("Ходит Маша")
    expect(tab.log).not_to_contain_text("ряд три")


def test_the_minotaur_is_beaten_and_then_wins_by_buttons_alone(switch_on, host):
    def start_against(minotaur):
        tab.press("Новая игра")
        level = tab.page.get_by_role("combobox", name="Минотавр", exact=True)
        tab.answer_to(lambda: level.select_option(label=minotaur))
        return tab.press("Начать")

    tab = switch_on().open(f"{host.address}?seed=2&preset=minotaur&players=Маша,Папа")
    tab.play()
    for name in ("Сдаюсь", "Да") * 2:
        tab.press(name)
    start_against("добрый")
    assert tab.press("Передать мину")["events"] == ["handed"]
    assert "sensed" in tab.press("Прислушаться")["events"]
    inspect(tab, "minotaur")
    while not (line := tab.press("Сходи за меня"))["over"]:
        pass
    assert sorted(line["winners"]) == ["Маша", "Папа"]
    tab.page.evaluate("""() => {
        window.pans = [];
        window.StereoPannerNode = class extends StereoPannerNode {
            constructor(context, options) { super(context, options); pans.push(options.pan); }
        };
    }""")
    line = start_against("свирепый")
    while not line["over"]:
        line = tab.press("Пас")
        if re.search("Рык (слева|справа)", line["say"]) and "caught" not in line["events"]:
            side = -1 if "слева" in line["say"] else 1
            tab.page.wait_for_function("side => pans.at(-1) * side > 0", arg=side)
    assert (line["winners"], tab.page.evaluate("pans.length > 0")) == ([], True)


def test_fixed_codes_and_the_days_maze_are_those_of_the_desktop(switch_on, host):
    tab = switch_on().open(host.address)
    tab.play()
    python = next(worker for worker in tab.page.workers if "referee" in worker.url)
    python.evaluate("void (Date.now = () => new Date(2027, 0, 10, 12).getTime())")
    for line, story in EXAMPLES.items():
        assert tab.type(line)["decision"] == "act"
        assert any(tab.type(word)["over"] for word in ("сдаюсь", "да") * 2)
        assert tab.type("покажи карту")["say"][: len(story)] == story
    expect(tab.button("Поделиться")).to_be_visible()
