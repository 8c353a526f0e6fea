"""Rendering the templates, which are named by their paths within `web`.

Every value is escaped. A text in Markdown needs the filter `inline`, or `blocks` if it
may have several lines.
"""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from presentation.i18n import _, language, ngettext
from presentation.text import number_text, signed
from web.core import assets, markup

_environment = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.globals.update(
    _=_,
    ngettext=ngettext,
    language=language,
    static=assets.address_of,
    list_drawings=assets.list_drawings,
    list_page_scripts=assets.list_page_scripts,
)
_environment.filters.update(
    inline=markup.inline_html,
    blocks=markup.block_html,
    number=number_text,
    signed=signed,
)


def render(template: str, **values: object) -> Markup:
    return Markup(_load(template).render(values).strip())


@cache
def _load(name: str) -> jinja2.Template:
    template = _environment.get_template(name)
    # Jinja copies the globals for each rendering, which is slow from its own ChainMap.
    template.globals = dict(template.globals)
    return template
