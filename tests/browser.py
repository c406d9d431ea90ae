"""Real Chromium for the tests of the viewer. `conftest.py` registers these fixtures."""

import os
import shutil

import pytest

FLAGS = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
]
# Generous, because WebGL runs in software and the machine may be busy.
TIMEOUT_MS = 120_000


def required(*names):
    """The first of these programs that is installed. Without one, a test is skipped, or in CI fails."""
    executable = next(filter(None, map(shutil.which, names)), None)
    if executable is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{names[0]} is not on PATH")
    return executable


def find_chromium():
    return required("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    executable = find_chromium()
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=TIMEOUT_MS / 4)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def new_page(browser):
    """Opens pages, given the options of `Browser.new_page`. A script error in any of them fails the test."""
    pages, errors = [], []

    def open_page(**options):
        page = browser.new_page(**{"viewport": {"width": 1100, "height": 800}, **options})
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors
