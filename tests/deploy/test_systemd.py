"""systemd reads the unit. It is never started."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cli import EXIT_BAD_SETTINGS

DEPLOY = Path(__file__).parents[2] / "deploy"
UNIT = (DEPLOY / "skullking.service").read_text()
COMMAND = "/opt/skullking/.venv/bin/skullking"

needs_systemd = pytest.mark.skipif(
    shutil.which("systemd-analyze") is None, reason="systemd is not installed."
)


def complaints_about(unit, folder):
    # The unit's command has to exist, so it is swapped for one that does.
    file = folder / "skullking.service"
    file.write_text(unit.replace(COMMAND, f'"{sys.executable}"'))
    command = ["systemd-analyze", "verify", "--recursive-errors=no", file]
    result = subprocess.run(command, capture_output=True, text=True)
    # A line that systemd ignores gets a warning, but not always an exit code.
    return result.stderr or result.returncode


@needs_systemd
def test_systemd_has_no_complaint_about_the_unit(tmp_path):
    assert not complaints_about(UNIT, tmp_path)


@needs_systemd
def test_systemd_would_complain_of_a_misspelt_line(tmp_path):
    misspelt = UNIT.replace("RestartSec=", "RestartSeconds=")

    assert "RestartSeconds" in complaints_about(misspelt, tmp_path)


def unit_value(name):
    (line,) = [line for line in UNIT.splitlines() if line.startswith(f"{name}=")]
    return line.removeprefix(f"{name}=")


def test_a_bad_setting_is_not_tried_again():
    assert unit_value("RestartPreventExitStatus") == str(EXIT_BAD_SETTINGS)


def test_commands_beside_the_service_run_as_it_does():
    script = (DEPLOY / "as-service").read_text()

    assert f"cd {unit_value('WorkingDirectory')}\n" in script
    assert f"export SKULLKING_DB={unit_value('Environment=SKULLKING_DB')}\n" in script
    assert unit_value("Environment=STARTED_AS_SERVICE").endswith("/deploy/as-service")
    assert f"--user {unit_value('User')} -- {unit_value('ExecStart')} " in script
