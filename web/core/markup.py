"""Turning the Markdown of `presentation` into HTML.

Only bold text, code, lists and Discord's own marks count. Anything else stays text, so
nothing that a person has typed can become a tag or a link.
"""

import re
from functools import lru_cache
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape

from presentation.i18n import _, language

# These are Discord's marks for a time, as in "<t:1800000000:R>", and for a channel.
_TIME = re.compile(r"<t:(\d+):([RF])>")
_CHANNEL = re.compile(r"<#\d+>")

_LIST_ITEM = re.compile(r"(-|\d+\.) ")
_STOPS = (".", "!", "?", ":", "…")
_TAG_BY_PREFIX = {"-# ": "small", "### ": "h3", "## ": "h3"}


def inline_html(text: str) -> Markup:
    """Return a text of one line as HTML."""
    return _inline_html(text, language())


def block_html(text: str) -> Markup:
    """Return a text as paragraphs and lists. Each line is a block of its own."""
    blocks = []
    lines = [line for line in text.splitlines() if line]
    for list_tag, group in groupby(lines, key=_list_tag):
        if list_tag:
            items = [_element("li", line.partition(" ")[2]) for line in group]
            blocks.append(f"<{list_tag}>{''.join(items)}</{list_tag}>")
        else:
            blocks += [_paragraph(line) for line in group]
    return Markup("".join(blocks))


def plain_text(text: str) -> str:
    """Return a text for a screen reader, with each line as a plain sentence.

    A line with a time is left out, since only the browser can put that into words.
    """
    lines = [
        block_html(line).striptags()
        for line in text.splitlines()
        if line and not _TIME.search(line)
    ]
    return " ".join(line if line.endswith(_STOPS) else f"{line}." for line in lines)


def _list_tag(line: str) -> str:
    marker = _LIST_ITEM.match(line)
    if marker is None:
        return ""
    return "ul" if marker[1] == "-" else "ol"


def _paragraph(line: str) -> str:
    for prefix, tag in _TAG_BY_PREFIX.items():
        if line.startswith(prefix):
            return _element(tag, line.removeprefix(prefix))
    return _element("p", line)


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{inline_html(text)}</{tag}>"


# The language is part of the key, because a channel's mark is put into words.
@lru_cache(maxsize=2048)
def _inline_html(text: str, _language: str) -> Markup:
    return Markup(_markdown.renderInline(text))


def _read_discord_mark(state: StateInline, silent: bool) -> bool:
    """Read a time or a channel, if one stands at the parser's position."""
    if time := _TIME.match(state.src, state.pos):
        # The script writes the time out, since only the browser knows its zone.
        html = f'<time data-moment="{time[1]}" data-style="{time[2]}"></time>'
        state.pos = time.end()
    elif channel := _CHANNEL.match(state.src, state.pos):
        html = escape(_("the table's channel"))
        state.pos = channel.end()
    else:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = html
    return True


_markdown = MarkdownIt("zero").enable(["escape", "backticks", "emphasis"])
_markdown.inline.ruler.push("discord_mark", _read_discord_mark)
