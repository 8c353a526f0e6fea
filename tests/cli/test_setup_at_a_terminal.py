"""A person meets set-up and the menu: the real process, on a pseudo-terminal."""

import asyncio
import stat

from tests.support.loopback import TOKEN, stand_in, until
from tests.support.terminal import CTRL_C, CTRL_D, at_a_terminal

CLIENT_SECRET = "Zq3v" * 7 + "x_-9"


async def test_after_two_wrong_pastes_the_token_is_saved_and_never_shown(tmp_path):
    env_file = tmp_path / ".env"
    env_file.write_text("# Mine\nSKULLKING_BACKUPS=3\n")

    async with stand_in() as discord, at_a_terminal(discord, tmp_path, "setup") as tty:
        await tty.wait_for("Nothing will show")
        await tty.answer("Token:", f"{CLIENT_SECRET}\n")
        await tty.wait_for("Client Secret")
        await tty.answer("Token:", "wrong.token.here\n")
        await tty.wait_for("rejected")
        await tty.answer("Token:", f'\n DISCORD_TOKEN="{TOKEN}"\u200b\n{TOKEN}\n')
        exit_code = await tty.exit_code()
        screen = tty.screen
        shows_typing = tty.shows_typing

    assert exit_code == 0
    assert (
        env_file.read_text() == f"# Mine\nSKULLKING_BACKUPS=3\nDISCORD_TOKEN={TOKEN}\n"
    )
    assert stat.S_IMODE(env_file.stat().st_mode) == 0o600
    assert "client_id=1000&scope=bot+applications.commands" in screen
    for secret in (TOKEN, CLIENT_SECRET, "wrong.token"):
        assert secret not in screen
    assert shows_typing
    assert discord.logins == 0


async def test_ctrl_d_at_the_token_leaves_the_file_and_the_terminal_as_they_were(
    tmp_path,
):
    async with stand_in() as discord, at_a_terminal(discord, tmp_path, "setup") as tty:
        await tty.answer("Token:", CTRL_D)
        exit_code = await tty.exit_code()

        assert exit_code == 1
        assert "Your settings are as they were" in tty.screen
        assert tty.shows_typing
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
    assert (tmp_path / ".env").read_text() == ""


async def test_ctrl_c_while_discord_is_slow_does_not_lose_the_token(tmp_path):
    async def hang(_method, _path):
        await asyncio.Event().wait()

    async with stand_in() as discord, at_a_terminal(discord, tmp_path, "setup") as tty:
        discord.fault = hang
        await tty.answer("Token:", f"{TOKEN}\n")
        await until(lambda: discord.calls)
        tty.press(CTRL_C)
        exit_code = await tty.exit_code()

        assert exit_code == 130
        assert "Set-up has stopped. The token is saved." in tty.screen
        assert "Traceback" not in tty.screen
        assert tty.shows_typing
    assert TOKEN in (tmp_path / ".env").read_text()


async def test_the_menu_leads_through_set_up_to_a_running_bot(tmp_path):
    async with (
        stand_in() as discord,
        at_a_terminal(discord, tmp_path, "--or-menu") as tty,
    ):
        await tty.answer("Type 1, 2 or 3", "7\n")
        await tty.answer("Type 1, 2 or 3", " 1.\n")
        await tty.answer("Token:", f"{TOKEN}\n")
        await tty.wait_for("The bot is starting")
        await asyncio.wait_for(discord.ready.wait(), 20)
        ((guild, (channel,)),) = discord.guilds.items()
        answer = await discord.command(guild, channel, 1, "help")
        tty.press(CTRL_C)
        exit_code = await tty.exit_code()

        assert "Ahoy!" in answer.said
        assert exit_code == 0
        assert TOKEN not in tty.screen
