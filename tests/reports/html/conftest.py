import os
from itertools import count
from pathlib import Path

import pytest

from tests.support.browser import require_chromium


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """For a module and not the session: while Playwright is open, its event loop holds the thread."""
    from playwright.sync_api import sync_playwright

    program = require_chromium()
    environment = {"HOME": str(tmp_path_factory.mktemp("browser")), "PATH": os.defpath}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, env=environment)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def show(tab):
    """Opens a report from disk. The test fails if the page logs anything, or asks for anything but itself."""
    numbers, opened, requests, complaints = count(), [], [], []
    listeners = {
        "request": lambda request: requests.append(request.url),
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(error),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.emulate_media(color_scheme="light")

    def show(html):
        file = Path(f"report-{next(numbers)}.html").absolute()
        file.write_text(html, encoding="utf-8")
        opened.append(file.as_uri())
        tab.goto(file.as_uri())
        return tab

    show.complaints = complaints
    yield show
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert (requests, complaints) == (opened, [])
