"""Fixtures for every end-to-end test."""

import contextlib

import pytest

from harness import OURO, Server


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
