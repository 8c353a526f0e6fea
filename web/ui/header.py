"""The buttons at the top of a table: the way out, and the tools that open panels."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from presentation.i18n import _
from web.core.templates import render
from web.ui.commands import Command, OpenPanel


class Tool(NamedTuple):
    icon: str
    """The name of its icon, which is also that of the panel that it opens."""
    label: str
    is_enabled: bool = True

    @property
    def command(self) -> OpenPanel:
        return OpenPanel(self.icon)


def scores_tool() -> Tool:
    return Tool("scores", _("Scores"))


def rules_tool() -> Tool:
    return Tool("rules", _("Rules"))


@lru_cache(maxsize=256)
def draw_tools(*tools: Tool) -> Markup:
    return render("ui/templates/tools.html", tools=tools)


@lru_cache(maxsize=64)
def draw_way_out(
    label: str, address: str = "", command: Command | None = None
) -> Markup:
    return render(
        "ui/templates/way_out.html", label=label, address=address, command=command
    )
