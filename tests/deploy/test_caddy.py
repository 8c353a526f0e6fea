"""Caddy reads the Caddyfile. It is never run, so it asks nobody for a certificate."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

START = Path(__file__).parents[2] / "deploy/caddy/start.sh"
CADDY = shutil.which("caddy")

pytestmark = pytest.mark.skipif(
    CADDY is None or os.name == "nt", reason="This needs Caddy and a shell."
)


def start(folder, domain):
    """Run the container's command, with `caddy adapt` in the place of `caddy run`."""
    wrapper = folder / "caddy"
    wrapper.write_text(f'#!/bin/sh\nshift\nexec "{CADDY}" adapt "$@"\n')
    wrapper.chmod(0o755)
    environment = {
        "HOME": str(folder),
        "PATH": f"{folder}:{os.defpath}",
        "SKULLKING_DOMAIN": domain,
    }
    return subprocess.run(
        ["sh", START], env=environment, capture_output=True, text=True
    )


@pytest.mark.parametrize("domain", ["cards.example.org", "https://Cards.Example.org/"])
def test_every_path_of_the_domain_is_passed_on_to_the_bot(tmp_path, domain):
    result = start(tmp_path, domain)

    assert result.returncode == 0, result.stderr
    (server,) = json.loads(result.stdout)["apps"]["http"]["servers"].values()
    (route,) = server["routes"]
    assert server["listen"] == [":443"]
    assert json.dumps(route["match"]).lower() == '[{"host": ["cards.example.org"]}]'
    assert '"dial": "skullking:8470"' in json.dumps(route["handle"])


@pytest.mark.parametrize("domain", ["", "example.org/cards", "two names"])
def test_what_is_no_domain_gets_a_sentence_that_names_the_setting(tmp_path, domain):
    result = start(tmp_path, domain)

    assert result.returncode == 78
    assert "SKULLKING_DOMAIN in .env must be" in result.stderr
