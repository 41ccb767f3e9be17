"""The replay page in real Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.games.labyrinth.play import Game, choices, drawn, recorded_game
from tests.support.outside import needs
from voice_referee.games.contract import Seat
from voice_referee.games.labyrinth.game import LABYRINTH
from voice_referee.games.match import Match
from voice_referee.replay import page


@pytest.fixture(scope="module")
def browser():
    needs("Chromium")
    executable = shutil.which("chromium")
    if executable is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=executable, args=arguments)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a match's page, and afterwards checks that it needed nothing else and had no error."""
    context = browser.new_context(offline=True)
    tab, file = context.new_page(), tmp_path / "replay.html"
    requests, errors = [], []
    tab.on("request", lambda request: requests.append(request.url))
    tab.on("pageerror", lambda error: errors.append(error))

    def open_page(match):
        file.write_text(page(match), "utf-8")
        tab.goto(file.as_uri())
        return tab

    yield open_page
    context.close()
    assert (requests, errors) == ([file.as_uri()], [])


def finished(name, **settings):
    game = Game(drawn(name), **settings)
    return game.play(";".join(command for command, _ in recorded_game(name)))


def test_the_keyboard_walks_through_the_game(show):
    tab = show(finished("sample").match)
    said, shown = tab.get_by_role("status"), lambda name: tab.locator(f"{name}:not([hidden])")
    expect(said).to_contain_text("Победа за одиннадцать ходов!")
    expect(shown(".rubble")).to_have_count(2)
    tab.keyboard.press("Tab")
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("slider", name="Шаг")).to_be_focused()
    tab.keyboard.press("Home")
    expect(said).to_contain_text("Одиночная игра, три на три")
    expect(shown(".rubble")).to_have_count(0)
    expect(shown(".path")).to_have_count(0)
    tab.keyboard.press("ArrowRight")
    expect(said).to_have_text("Маша: Влево, пусто.")
    expect(shown(".path")).to_have_count(1)
    expect(tab.locator(".token:visible")).to_have_count(1)
    expect(tab.locator(".places li:visible")).to_contain_text("первый ряд сверху, первая клетка")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(said).to_have_text("Маша: Влево нельзя.")
    expect(tab.get_by_role("slider")).to_have_attribute("aria-valuetext", "2 из 26")


def test_a_screen_reader_gets_the_story_the_steps_and_the_map_as_text(show):
    game = finished("pirate", players=3, preset="pirate")
    tab = show(game.match)
    expect(tab.locator("html")).to_have_attribute("lang", "ru")
    expect(tab.get_by_role("region", name="Как это было")).to_contain_text(game.story())
    expect(tab.get_by_role("img", name="Лабиринт: Маша, Папа и Мама")).to_be_visible()
    tab.get_by_text("Все шаги").click()
    expect(tab.locator("#steps li:visible")).to_have_count(len(game.match.states))
    tab.get_by_text("Карта словами").click()
    expect(tab.get_by_role("cell").nth(2)).to_have_text(
        "пусто; проход сверху (ворота), снизу и слева"
    )


def test_a_duel_has_two_maps_that_fit_a_phone_and_names_stay_text(show):
    name = '<img src=x>"$story'
    match = Match.start(LABYRINTH, choices(), [Seat(name=name), Seat(name="Папа")], seed=1)
    tab = show(match.play("give_up"))
    tab.set_viewport_size({"width": 360, "height": 700})
    expect(tab.get_by_role("heading", level=1)).to_have_text(f"Лабиринт: {name} и Папа")
    expect(tab.get_by_role("img")).to_have_count(2)
    expect(tab.locator("img")).to_have_count(0)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
