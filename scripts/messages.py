"""Brings every catalogue in line with the source, or starts one for a new language.

Usage: .venv/bin/python -m scripts.messages [LOCALE]   (as Discord names it, such as de or pt-BR)
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from club.clocks import time_words
from cogs import i18n
from cogs.client import SkullKingBot
from cogs.house import typed_points
from cogs.learning import topics
from cogs.runtime import Runtime
from game.notation import vocabulary as card_words

COGS = Path(__file__).parents[1] / "cogs"
HEADER = (
    "# Skull King bot. Keep every {placeholder}, and the Markdown, as in the English."
)
TYPED = {
    i18n.TYPED_CARD: card_words.ENGLISH,
    i18n.TYPED_TIME: time_words.ENGLISH,
    i18n.TYPED_POINTS: typed_points.WORDS,
    i18n.TYPED_TOPIC: topics.KEYWORDS,
}


def _marked() -> Iterator[str | tuple[str, str]]:
    """Babel's own extractor misses calls that stand in an f-string or in another such call."""
    for path in sorted(COGS.rglob("*.py")):
        calls = (
            node
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.Call)
        )
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", None)
            if name in ("_", "N_", "ngettext") and isinstance(
                call.args[0], ast.Constant
            ):
                yield (
                    (call.args[0].value, call.args[1].value)
                    if name == "ngettext"
                    else call.args[0].value
                )


def template() -> Catalog:
    wanted = Catalog()
    for message in _marked():
        wanted.add(message)
    bot = SkullKingBot(None, Runtime())
    for command in (*bot.commands.walk_commands(), *bot.admin_commands.walk_commands()):
        for name in (
            command.name,
            *(parameter.name for parameter in getattr(command, "parameters", ())),
        ):
            wanted.add(name, context=i18n.COMMAND_NAME)
    for context, vocabulary in TYPED.items():
        for words in vocabulary.values():
            wanted.add(words, context=context)
    wanted.add("English", context=i18n.OWN_NAME)
    return wanted


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    for path in {
        *COGS.glob("locales/*.po"),
        *(COGS / f"locales/{code}.po" for code in sys.argv[1:]),
    }:
        if path.exists():
            catalogue = read(path)
        else:
            catalogue = Catalog(
                path.stem.replace("-", "_"),
                header_comment=HEADER,
                project="skullking",
                version="1",
                fuzzy=False,
                last_translator="none",
                language_team="none",
                msgid_bugs_address="none",
            )
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
        missing = sum(
            not message.string or not message.string[0] for message in catalogue
        )
        print(f"{path.name}: {missing} to translate")
