import pytest

from tests.support import chromium


@pytest.fixture
async def open_tab():
    """Give the test a function that opens a link. An error in a tab fails it."""
    if chromium.CHROMIUM is None:
        pytest.skip("Chromium is not installed.")
    tabs = []

    async with chromium.running_chromium() as browser:

        async def open_link(link, **options):
            tabs.append(await chromium.open_tab(browser, link, **options))
            return tabs[-1]

        yield open_link

    assert [error for tab in tabs for error in tab.errors] == []
