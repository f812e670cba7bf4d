"""The page at /play and the picture from --record, in real Chromium."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from harness import PATIENCE


@pytest.fixture(scope="module")
def tab(browser):
    """With reduced motion the page starts paused."""
    return browser.new_page(
        reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )


class Page:
    def __init__(self, tab):
        self.tab = tab

    def open(self, server, query):
        self.tab.goto(f"{server.url}/play?{query}")
        self.settle()

    def settle(self):
        expect(self.tab.locator("body")).to_have_attribute("aria-busy", "false")

    def press(self, key):
        self.tab.keyboard.press(key)
        self.settle()

    def click(self, selector):
        self.tab.locator(selector).first.dispatch_event("click")
        self.settle()

    def texts(self, selector):
        return self.tab.locator(selector).all_text_contents()

    def position(self, board=0):
        return json.loads(self.texts(".line")[board].split("'")[1])

    def drag(self, *cells):
        """On the first board, which is 6x6."""
        box = self.tab.locator("canvas").first.bounding_box()
        for i, (x, y) in enumerate(cells):
            unit = box["width"] / 6
            self.tab.mouse.move(box["x"] + (x + 0.5) * unit, box["y"] + (y + 0.5) * unit)
            if i == 0:
                self.tab.mouse.down()
        self.tab.mouse.up()
        self.settle()

    def colour(self, x, y):
        """At the centre of a cell, once the next frame is drawn."""
        script = """async ([x, y]) => {
            await new Promise(requestAnimationFrame);
            const canvas = document.querySelector("canvas"), unit = canvas.width / 6;
            const pen = canvas.getContext("2d");
            return [...pen.getImageData((x + 0.5) * unit, (y + 0.5) * unit, 1, 1).data];
        }"""
        return "#" + bytes(self.tab.evaluate(script, [x, y])[:3]).hex()


@pytest.fixture
def page(tab):
    """Fails a test in which a script throws, or the page's own policy blocks something."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: "Policy" in message.text and faults.append(message.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 720})
    yield Page(tab)
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []


def test_two_strategies_play_one_seed_to_the_end(page, server, ouro):
    options = "--size 6 --seed 3 --games 1 --every-move --budget-ms 10000 --strategy auto,greedy"
    rows = subprocess.check_output([ouro, "bench", "--json", *options.split()]).splitlines()
    won, died = (json.loads(row)["moves"] for row in rows)
    page.open(server, "size=6x6&seed=3&beside=greedy")
    assert page.position(0) | {"strategy": "greedy"} == page.position(1)
    page.tab.locator("#speed").fill("11")
    page.click("#pause")
    endings = [f"Won in {won} moves", f"Died on move {died}"]
    expect(page.tab.locator(".ending")).to_have_text(endings)
    assert page.texts("#pause") == ["Again"]
    loaded = page.tab.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert loaded and all(url.startswith(server.url) for url in loaded)


def test_the_verdicts_path_and_copied_line_are_the_servers(page, server):
    page.open(server, "size=6x6&seed=3")
    page.press("n")
    page.click("#step")
    assert page.texts(".turn") == ["2"]
    position = page.position()
    reply = server.ask(position | {"op": "analyze", "path": True})
    for move, verdict in reply["moves"].items():
        word = verdict["safety"] if verdict["legal"] else "blocked"
        assert page.texts(f"[data-move={move}] b") == [word]
    assert page.tab.locator(".chosen").get_attribute("data-move") == reply["move"]

    x, y = position["snake"]["head"]
    dx, dy = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}[reply["path"][0]]
    assert page.colour(*position["food"][0]) == "#fb7185"
    assert page.colour(x + dx / 2, y + dy / 2) == "#fcd34d"

    page.click(".copy")
    expect(page.tab.locator(".copy")).to_have_text("Copied")
    line = page.tab.evaluate("navigator.clipboard.readText()")
    assert json.loads(subprocess.check_output(line, shell=True))["move"] == reply["move"]


def test_a_person_takes_over_and_hands_back(page, server):
    page.open(server, "size=6x6&seed=3&wrap=on")
    x, y = page.position()["snake"]["head"]
    for key in ("ArrowUp", "ArrowLeft", "ArrowRight"):  # the last would turn back
        page.press(key)
    assert page.position()["snake"]["head"] == [(x - 1) % 6, (y - 1) % 6]
    assert page.texts(".name, .turn") == ["you", "2"]
    page.tab.locator("#speed").fill("11")
    page.click(".steer")
    expect(page.tab.locator(".ending")).to_contain_text("Won in")


def test_walls_and_food_go_on_both_boards(page, server):
    page.open(server, "size=6x6&seed=3&beside=greedy")
    start = page.position()
    row, other, *_ = set(range(6)) - {start["snake"]["head"][1], start["food"][0][1]}
    page.click("[data-tool=wall]")
    page.drag((0, row), (3, row))
    page.drag((1, row))
    page.click("[data-tool=food]")
    page.drag((5, other))
    for board in (0, 1):
        assert page.position(board)["walls"] == [[0, row], [2, row], [3, row]]
        assert page.position(board)["food"] == [*start["food"], [5, other]]
    assert page.colour(0, row) == "#52616f"
    page.press("r")
    assert len(page.position()["walls"]) == 3
    page.click("#clear-walls")
    assert "walls" not in page.position()


@pytest.mark.parametrize("beside", ["", "greedy"])
def test_nothing_overflows_or_overlaps_at_any_width(page, server, beside):
    page.open(server, f"beside={beside}")
    for width in (340, 700, 1000, 1440):
        page.tab.set_viewport_size({"width": width, "height": 800})
        spills = """[...document.querySelectorAll("html, button")]
            .filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className)"""
        assert page.tab.evaluate(spills) == [], width
        corners = """[...document.querySelectorAll("[data-move]")]
            .map((e) => `${e.offsetLeft},${e.offsetTop}`)"""
        assert len(set(page.tab.evaluate(corners))) == (8 if beside else 4), width


def test_the_address_and_the_servers_messages_stay_text(page, server):
    markup = "<img src=x>"
    page.open(server, f"strategy={markup}&seed={markup}&foods=-4&size=9")
    assert page.texts(".name") == ["auto"]
    page.tab.route("**/v1/step", lambda route: route.fulfill(json={"error": {"message": markup}}))
    page.press("n")
    page.tab.unroute("**/v1/step")
    assert page.texts("#notice") == [markup]


def test_an_empty_choice_in_the_address_is_passed_over(page, server):
    page.open(server, "strategy=&size=&seed=3")
    assert page.texts(".name, .length") == ["auto", "1 / 144"]


def test_a_proxys_error_page_is_reported_as_a_lost_server(page, server):
    page.open(server, "seed=3")
    page.tab.evaluate("() => { fetch = async () => new Response('<h1>503</h1>', {status: 503}) }")
    page.press("n")
    expect(page.tab.locator("#notice")).to_contain_text("does not answer")


def test_a_lost_server_is_reported(page, serve):
    server = serve(ports=("--port", "off", "--http-port", "0"))
    page.open(server, "")
    assert page.texts(".line")[0].endswith("| ouro move")
    server.process.terminate()
    server.process.wait(PATIENCE)
    page.press("n")
    expect(page.tab.locator("#notice")).to_contain_text("does not answer")


@pytest.mark.parametrize("rules", ["", "--wrap"])
def test_a_recording_shows_the_game_that_was_played(tab, ouro, tmp_path, rules):
    picture = tmp_path / "game.svg"
    options = f"--size 6 --seed 3 --speed 5000 --budget-ms 10000 {rules} --record"
    boards = subprocess.check_output([ouro, "play", *options.split(), picture], text=True)
    tab.goto(picture.as_uri())
    script = """(seconds) => {
        const svg = document.documentElement, body = svg.querySelector("g[fill=none] use");
        svg.pauseAnimations();
        svg.setCurrentTime(seconds);
        const style = getComputedStyle(body), trail = svg.getElementById("trail0");
        const tail = -parseFloat(style.strokeDashoffset), cells = new Set();
        for (let i = 0; i <= Math.round(parseFloat(style.strokeDasharray)); i++) {
            const { x, y } = trail.getPointAtLength(Math.round(tail) + i);
            if (Math.min(x, y) > -0.5 && Math.max(x, y) < 5.5)
                cells.add(Math.round(y) * 6 + Math.round(x));
        }
        const eyes = svg.querySelector("[href='#eyes']").getBoundingClientRect();
        const unit = svg.width.baseVal.value / 6, at = (a, b) => Math.floor((a + b) / 2 / unit);
        return [at(eyes.top, eyes.bottom) * 6 + at(eyes.left, eyes.right), ...cells];
    }"""
    for turn in (1, 30, 70):
        cells = "".join(row[2:-1:2] for row in boards.split("\n\n")[turn].splitlines()[1:7])
        body = [found.start() for found in re.finditer(r"[@<>^v]", cells)]
        head, *drawn = tab.evaluate(script, turn / 5000)
        assert (head, sorted(drawn)) == (cells.index("@"), body), turn
