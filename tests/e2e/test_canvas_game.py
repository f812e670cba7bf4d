"""The JavaScript client's canvas game, in real Chromium, from another loopback origin."""

import functools
import http.server
import re
import threading

import pytest
from playwright.sync_api import expect

from harness import ROOT

CLIENT = ROOT / "clients/javascript"


@pytest.fixture(scope="module")
def game_url():
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=CLIENT)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/examples/canvas/"
        site.shutdown()


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page()


def test_ouro_wins_and_the_board_is_painted(page, game_url, server):
    page.goto(f"{game_url}?server={server.url}&size=4&delay=0")
    expect(page.get_by_role("status")).to_have_text(re.compile("won at length 16"))
    opacity = "canvas => canvas.getContext('2d').getImageData(60, 60, 1, 1).data[3]"
    assert page.locator("canvas").evaluate(opacity) == 255


def test_an_arrow_key_takes_over(page, game_url, server):
    page.goto(f"{game_url}?server={server.url}&size=12&delay=20")
    expect(page.get_by_role("status")).to_have_text(re.compile("playing"))
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("status")).to_have_text(re.compile("died"))
