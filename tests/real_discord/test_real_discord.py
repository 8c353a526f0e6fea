"""The real Discord takes the bot's commands, emojis, largest screens and a thread.

pytest shows the arguments of each function in a traceback, and the token is one of
those. So no exception reaches pytest from here: each is first turned into text.
"""

import asyncio
import traceback

import pytest

from tests.real_discord import CannotRun
from tests.real_discord.report import Report
from tests.real_discord.settings import read_settings
from tests.real_discord.trial import run_trial


@pytest.mark.real_discord
def test_discord_refuses_nothing(capsys, request):
    # With --noconftest or the like, nothing would have deselected this test.
    assert request.config.getoption("--real-discord")

    def say(line):
        with capsys.disabled():
            print(line, flush=True)

    say("")
    passed, text = outcome_of_trial(say)

    if not passed:
        pytest.fail(text, pytrace=False)
    say(text)


def outcome_of_trial(say):
    """Run the trial. Return whether it passed, and a text that is free of the token."""
    try:
        settings = read_settings()
    except CannotRun as problem:
        return False, str(problem)

    report = Report()
    try:
        # On Ctrl+C, asyncio cancels the trial, which then tidies up.
        asyncio.run(run_trial(settings, report, say))
    except CannotRun as problem:
        return False, str(problem).replace(settings.token, "[token]")
    except KeyboardInterrupt:
        report.stopped_by = "It was interrupted."
    except Exception:
        report.stopped_by = f"It has a fault.\n{traceback.format_exc()}"
    return report.passed, report.as_text().replace(settings.token, "[token]")
