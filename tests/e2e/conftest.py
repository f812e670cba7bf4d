"""Fixtures for every end-to-end test."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness import OURO, PATIENCE, Server


@pytest.fixture(scope="session")
def ouro():
    """The path of the program under test."""
    return OURO


@pytest.fixture(scope="session")
def server():
    """A server that the tests share. Its default budget is so long that no solo search is cut."""
    with Server("--threads", 2, "--budget-ms", 10000) as shared:
        yield shared


@pytest.fixture
def serve():
    """Starts a server of the test's own: serve("--flag", value)."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **more: stack.enter_context(Server(*arguments, **more))


@pytest.fixture(scope="module")
def browser():
    """Real Chromium. It holds an event loop, so it must end before any asyncio test begins."""
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        with playwright.chromium.launch(executable_path=program) as launched:
            yield launched
