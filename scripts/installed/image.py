"""The check of the image, which does in one container what docs/hosting.md says."""

import json
import os
import socket
import subprocess
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from scripts.installed.games import play_in_the_chat
from scripts.installed.processes import Process, copy_launcher, running
from tests.support.loopback import TOKEN, Discord, stand_in, until

IMAGE_USER = 10001
SKULLKING = ("python", "/check/launcher.py")
AT_A_TERMINAL = ("--terminal",)
AS_ROOT = ("--user=root",)


class Container:
    """A buildah container, which has the image's user, settings and volume."""

    def __init__(self, name: str, scratch: Path, discord: Discord) -> None:
        self._name = name
        self._scratch = scratch
        copy_launcher(scratch / "check")

        self.backups = scratch / "backups"
        """The folder on the host that stands for a synced one."""
        self.backups.mkdir()
        os.chown(self.backups, IMAGE_USER, IMAGE_USER)

        description = subprocess.check_output(["buildah", "inspect", name])
        self.config = json.loads(description)["Docker"]["config"]

        settings = {
            "STAND_IN": discord.url,
            "SKULLKING_BACKUP_FOLDER": "/backups",
            "SKULLKING_COMPUTER_DELAY": "0",
            # The container shares the host's network, where 8080 may be taken.
            "SKULLKING_HEALTH_PORT": str(_free_port()),
        }
        self._options = [
            f"--volume={scratch / 'check'}:/check:ro",
            f"--volume={self.backups}:/backups",
            *(f"--env={name}={value}" for name, value in settings.items()),
        ]

    def start(
        self, *command: str, options: tuple[str, ...] = ()
    ) -> AbstractAsyncContextManager[Process]:
        buildah = ["buildah", "run", *self._options, *options, self._name, "--"]
        return running([*buildah, *command], self._scratch)

    async def run(
        self, *command: str, options: tuple[str, ...] = (), exit_code: int = 0
    ) -> str:
        """Run a command to its end, and return what it has printed."""
        async with self.start(*command, options=options) as process:
            await process.expect_exit(exit_code)
        return process.output

    async def check_health(self, exit_code: int) -> str:
        _kind, *command = self.config["Healthcheck"]["Test"]
        return await self.run(*command, exit_code=exit_code)


async def check_image(name: str, scratch: Path) -> None:
    async with stand_in() as discord:
        container = Container(name, scratch, discord)
        version = await container.run(*container.config["Entrypoint"], "--version")
        print(f"The entry point is version {version.strip()}.")

        await _set_up(container)
        await _play_and_back_up(container, discord)
        await _restore(container)
        await _hand_over(container)


async def _set_up(container: Container) -> None:
    output = await container.run(*SKULLKING, exit_code=78)
    assert "DISCORD_TOKEN is not set" in output, output

    async with container.start(*SKULLKING, "setup", options=AT_A_TERMINAL) as setup:
        await setup.printed("Token: ")
        setup.type_line(TOKEN)
        await setup.printed("docker compose up")
        await setup.expect_exit(0)
        assert TOKEN not in setup.output

    owner_and_mode = await container.run("stat", "--format=%u %a", "/data/.env")
    assert owner_and_mode.strip() == f"{IMAGE_USER} 600", owner_and_mode
    print("Set-up has saved the token in the volume.")


async def _play_and_back_up(container: Container, discord: Discord) -> None:
    async with container.start(*SKULLKING) as bot:
        await bot.printed(f"of user {IMAGE_USER} runs /opt/skullking/")
        await bot.printed("Invite the bot")
        await play_in_the_chat(discord)

        await container.check_health(exit_code=0)
        await until(lambda: any(container.backups.glob("*.db")))
        report = await container.run(*SKULLKING, "doctor")
        assert "a bot is running on it" in report, report
        await container.run(*SKULLKING, "backup", "/data/by-hand.db")
        refusal = await container.run(
            *SKULLKING, "restore", "/data/by-hand.db", exit_code=1
        )
        assert "another skullking is running" in refusal, refusal
        await bot.stop()

    complaint = await container.check_health(exit_code=1)
    assert "does not answer" in complaint, complaint
    print("The health check, doctor and backup work, and daily backups reach the host.")


async def _restore(container: Container) -> None:
    async with container.start(*SKULLKING, "restore", options=AT_A_TERMINAL) as restore:
        await restore.printed("Restore number 1")
        restore.type_line("yes")
        await restore.printed("is restored from /backups/")
        await restore.expect_exit(0)
    await _start_and_stop(container)

    await container.run(*SKULLKING, "restore", "/data/by-hand.db", options=AS_ROOT)
    await _start_and_stop(container)
    print("The bot starts after a restore of the newest backup, and after one by root.")


async def _hand_over(container: Container) -> None:
    """Run the bot as a user of the host, whom the image does not know."""
    owner = "1000:1000"
    await container.run("chown", "-R", owner, "/data", "/backups", options=AS_ROOT)
    await _start_and_stop(container, options=(f"--user={owner}",))
    print("The bot also runs as another user, once that one owns its files.")


async def _start_and_stop(container: Container, options: tuple[str, ...] = ()) -> None:
    async with container.start(*SKULLKING, options=options) as bot:
        await bot.printed("has connected to Gateway")
        await bot.stop()
    await container.run(*SKULLKING, "doctor", options=options)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]
