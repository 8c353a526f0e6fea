"""The workflows are well formed, and the image needs no compiler on any platform."""

import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parents[2]
# This is the second number of glibc's version in Debian 13, which the image is made of.
GLIBC_MINOR = 41


@pytest.mark.skipif(
    not shutil.which("actionlint"), reason="actionlint is not installed."
)
def test_the_workflows_pass_actionlint():
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))

    result = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)

    assert result.returncode == 0, result.stdout + result.stderr


def python_of_the_image():
    dockerfile = (ROOT / "Dockerfile").read_text()
    (minor,) = set(re.findall(r"^FROM python:3\.(\d+)-slim", dockerfile, re.MULTILINE))
    return (3, int(minor))


def packages_in_the_image(machine):
    """Return the entries of uv.lock that the bot needs on Linux, without any extra."""
    version = "{}.{}".format(*python_of_the_image())
    environment = {
        "os_name": "posix",
        "sys_platform": "linux",
        "platform_machine": machine,
        "python_version": version,
        "python_full_version": f"{version}.0",
    }
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    (project,) = [package for package in locked if package["name"] == "skullking"]

    packages = []
    wanted = list(project["dependencies"])
    while wanted:
        dependency = wanted.pop()
        marker = dependency.get("marker")
        if marker and not Marker(marker).evaluate(environment):
            continue
        for package in locked:
            is_right_version = dependency.get("version") in (None, package["version"])
            if package["name"] == dependency["name"] and is_right_version:
                packages.append(package)
                wanted += package.get("dependencies", [])
    return packages


def tags_of_wheels(package):
    tags = set()
    for wheel in package.get("wheels", []):
        *_, tags_of_wheel = parse_wheel_filename(wheel["url"].rpartition("/")[2])
        tags |= tags_of_wheel
    return tags


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_every_package_in_the_image_has_a_wheel(machine):
    python = python_of_the_image()
    platforms = [f"manylinux_2_{minor}_{machine}" for minor in range(GLIBC_MINOR + 1)]
    usable = {
        *cpython_tags(python, abis=["cp{}{}".format(*python)], platforms=platforms),
        *compatible_tags(python, platforms=platforms),
    }

    has_wheel = {
        package["name"]: bool(tags_of_wheels(package) & usable)
        for package in packages_in_the_image(machine)
    }

    assert {"uvloop", "audioop-lts"} <= has_wheel.keys()
    assert [name for name in has_wheel if not has_wheel[name]] == []
