"""The check of a virtual environment in which the project is installed."""

from pathlib import Path

from scripts.installed.games import play_in_the_browser, play_in_the_chat
from scripts.installed.processes import copy_launcher, running
from tests.support.loopback import TOKEN, stand_in


async def check_environment(installation: Path, home: Path) -> None:
    """Play both games, as a new user with that home folder."""
    copy_launcher(home / "check")
    skullking = [installation / "bin/python", home / "check/launcher.py"]

    async with stand_in() as discord:
        # Nothing is inherited, since PYTHONPATH could lead to the checkout.
        environment = {"HOME": str(home), "STAND_IN": discord.url}
        settings = {"DISCORD_TOKEN": TOKEN, "SKULLKING_COMPUTER_DELAY": "0"}
        async with running(skullking, home, environment | settings) as bot:
            code = await bot.printed(r"runs (.*)\n")
            print(f"The code that runs is in {code[1]}.")
            await bot.printed("Invite the bot")
            await play_in_the_chat(discord)
            await bot.stop()

        play = [*skullking, "play", "--no-browser", "--port", "0"]
        async with running(play, home, environment) as table:
            address = await table.printed(r"(http://127\.0\.0\.1:\S+)\n")
            await play_in_the_browser(address[1])
            await table.stop()
