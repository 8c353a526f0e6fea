"""The real process starts, plays and stops, against the stand-in on loopback."""

import asyncio
import subprocess
import sys

import pytest

from tests.support.loopback import TOKEN, stand_in


@pytest.mark.parametrize(
    ("token", "cause"),
    [("", "not set"), ("wrong.token", "rejected"), ("a\nb", "characters")],
)
async def test_a_missing_or_rejected_token_gets_one_sentence_and_exit_78(
    tmp_path, token, cause
):
    (tmp_path / ".env").touch()

    async with stand_in() as discord:
        bot = await discord.launch(tmp_path, DISCORD_TOKEN=token)
        exit_code = await bot.wait()
        assert exit_code == 78

    (sentence,) = (tmp_path / "bot.log").read_text().splitlines()
    assert cause in sentence
    assert "wrong.token" not in sentence


async def test_it_starts_prints_the_invite_link_plays_and_stops_on_sigterm(tmp_path):
    async with stand_in() as discord:
        ((guild, (channel,)),) = discord.guilds.items()
        for _ in range(2):
            bot = await discord.launch(tmp_path, SKULLKING_LOG_LEVEL="debug")
            try:
                await asyncio.wait_for(discord.ready.wait(), 20)
                lobby = (await discord.command(guild, channel, 1, "new")).message
                table_id = lobby.ids("start")[0].split(":")[1]
                for verb in ("computer", "start"):
                    await discord.tap(guild, 1, lobby, f"{verb}:{table_id}")
                hand = (await discord.tap(guild, 1, lobby, f"hand:{table_id}")).message
                await discord.tap(guild, 1, hand, hand.ids("bid")[0])
                assert "Round 1" in hand.text
            finally:
                bot.terminate()
            exit_code = await bot.wait()
            assert exit_code == 0
        assert discord.calls["PUT", "/applications/*/commands"] == 1

    log = (tmp_path / "bot.log").read_text()
    assert (
        "client_id=1000&scope=bot+applications.commands&permissions=309237763072" in log
    )
    for secret in (TOKEN, "components", "Traceback"):
        assert secret not in log


def test_numpy_is_loaded_only_when_its_network_is_asked():
    script = "import sys, cli.run; sys.exit('numpy' in sys.modules)"

    result = subprocess.run([sys.executable, "-c", script], check=False)

    assert result.returncode == 0
