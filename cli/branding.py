"""The name, description and icon with which the bot presents itself."""

from importlib.resources import files

NAME = "Skull King"
DESCRIPTION = (
    "Play Skull King, the pirate trick-taking card game, with friends or against the "
    "computer. Type /skullking help to begin. This is an unofficial fan project."
)


def icon_png() -> bytes:
    return files("cogs.ui.pictures").joinpath("scenery/icon.png").read_bytes()
