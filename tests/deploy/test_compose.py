"""Compose reads compose.yaml as a host would have it. No container is started."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from cli.settings import load_settings

ROOT = Path(__file__).parents[2]
COMPOSE = shutil.which("docker-compose")

pytestmark = pytest.mark.skipif(
    COMPOSE is None or os.name == "nt",
    reason="This needs docker-compose, and paths as Unix has them.",
)


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "skull-king"
    shutil.copytree(ROOT / "deploy", folder / "deploy")
    shutil.copy(ROOT / "compose.yaml", folder)
    return folder


def configure(checkout, *env_lines):
    """Return what Compose makes of the project, with those lines in the host's .env."""
    if env_lines:
        (checkout / ".env").write_text("\n".join(env_lines))
    result = subprocess.run(
        [COMPOSE, "config", "--format", "json"],
        cwd=checkout,
        env={"HOME": str(checkout.parent), "PATH": os.defpath},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def bot_of(project):
    return project["services"]["skullking"]


def settings_of(project):
    """Return the settings as the bot reads them in its container."""
    return load_settings(bot_of(project)["environment"], folders=[])


def mounts_of(service):
    return {mount["target"]: mount for mount in service["volumes"]}


def test_a_fresh_clone_needs_no_env_file_and_takes_no_port(checkout):
    project = configure(checkout)

    (port,) = bot_of(project)["ports"]
    assert list(project["services"]) == ["skullking"]
    assert settings_of(project).web_url == ""
    assert not port.get("published")
    assert settings_of(project).backup_folder is None
    assert Path(mounts_of(bot_of(project))["/backups"]["source"]).is_dir()


def test_a_copy_of_the_example_does_not_hide_the_token_of_set_up(checkout, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=from.the.volume")

    project = configure(checkout, (ROOT / ".env.example").read_text("utf-8"))

    settings = load_settings(bot_of(project)["environment"], [tmp_path])
    assert settings.token == "from.the.volume"


def test_a_host_of_the_last_release_keeps_its_token_and_its_games(checkout):
    project = configure(checkout, "DISCORD_TOKEN=a.b.c", "SKULLKING_DB=~/games.db")

    assert settings_of(project).token == "a.b.c"
    assert settings_of(project).database == Path("/data/skullking.db")
    assert mounts_of(bot_of(project))["/data"]["source"] == "data"
    assert project["volumes"]["data"]["name"] == "skull-king_data"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("backups", "skull-king/backups"),
        ("./data", "skull-king/data"),
        ('"~/My Drive/Skull King"', "My Drive/Skull King"),
        ("$HOME/Dropbox", "Dropbox"),
    ],
)
def test_the_backup_folder_is_one_on_the_host(checkout, typed, meant):
    project = configure(checkout, f"SKULLKING_BACKUP_FOLDER={typed}")

    folder_inside = str(settings_of(project).backup_folder)
    mount = mounts_of(bot_of(project))[folder_inside]
    assert mount["type"] == "bind"
    assert Path(mount["source"]) == checkout.parent / meant


@pytest.mark.parametrize("domain", ["cards.example.org", "https://Cards.Example.org/"])
def test_a_domain_gives_caddy_and_the_bot_the_same_address(checkout, domain):
    project = configure(
        checkout,
        "COMPOSE_PROFILES=https",
        f"SKULLKING_DOMAIN={domain}",
        "SKULLKING_WEB_PORT=9000",
    )

    caddy = project["services"]["caddy"]
    settings = settings_of(project)
    caddyfile = Path(mounts_of(caddy)["/etc/caddy"]["source"], "Caddyfile")
    assert caddy["environment"] == {"SKULLKING_DOMAIN": domain}
    assert settings.web_url == "https://cards.example.org"
    assert settings.web_host == "0.0.0.0"
    assert f"reverse_proxy skullking:{settings.web_port}" in caddyfile.read_text()


@pytest.mark.parametrize(
    ("more_lines", "address"),
    [
        ([], ("127.0.0.1", "8470")),
        (["SKULLKING_WEB_HOST=0.0.0.0", "SKULLKING_WEB_PORT=81"], ("0.0.0.0", "81")),
    ],
)
def test_a_proxy_on_the_host_reaches_the_page(checkout, more_lines, address):
    project = configure(checkout, "SKULLKING_WEB_URL=https://a.example", *more_lines)

    (port,) = bot_of(project)["ports"]
    assert (port["host_ip"], port["published"]) == address
    assert port["target"] == settings_of(project).web_port
    assert settings_of(project).web_url == "https://a.example"
