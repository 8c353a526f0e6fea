"""The buttons at the top of a table: the way out, and the tools that open panels."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from presentation.i18n import _
from web.core.templates import render
from web.ui.commands import Command, OpenPanel, Panel


class Tool(NamedTuple):
    panel: Panel
    label: str
    is_enabled: bool = True

    @property
    def command(self) -> OpenPanel:
        return OpenPanel(self.panel)


def scores_tool() -> Tool:
    return Tool(Panel.SCORES, _("Scores"))


def rules_tool() -> Tool:
    return Tool(Panel.RULES, _("Rules"))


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
