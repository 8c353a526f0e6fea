"""Brings the catalogues in `presentation/locales` in line with the source's texts.

Given a locale that has no catalogue, it also starts one. Name the locale as Discord
does, such as de or pt-BR.

Usage: .venv/bin/python -m scripts.messages [LOCALE]
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

import jinja2
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from discord import app_commands
from jinja2.ext import extract_from_ast

from club.clocks import time_words
from cogs.client import SkullKingBot
from cogs.house import typed_points
from cogs.learning import topic_search
from cogs.runtime import Runtime
from game.notation import vocabulary as card_words
from presentation import i18n

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "presentation/locales"
PACKAGES_WITH_TEXTS = ("presentation", "cogs", "web")
HEADER = (
    "# Skull King bot. Keep every {placeholder}, and the Markdown, as in the English."
)
VOCABULARY_BY_CONTEXT = {
    i18n.TYPED_CARD: card_words.ENGLISH,
    i18n.TYPED_TIME: time_words.ENGLISH,
    i18n.TYPED_POINTS: typed_points.WORDS,
    i18n.TYPED_TOPIC: topic_search.KEYWORDS,
}
"""The words that people can type to the bot, by their context in a catalogue."""
MARKING_FUNCTIONS = ("_", "N_", "ngettext")
"""The functions whose calls mark a text for translation."""

MessageId = str | tuple[str, str]
"""An English text, or its singular and its plural."""


def main() -> None:
    paths = set(LOCALES.glob("*.po"))
    for locale in sys.argv[1:]:
        paths.add(LOCALES / f"{locale}.po")
    for path in paths:
        update_catalogue(path)


def update_catalogue(path: Path) -> None:
    """Update or create the catalogue, and print how much is left to translate."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = _new_catalogue(discord_locale=path.stem)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    write(path, catalogue)

    untranslated = [message for message in catalogue if not _is_translated(message)]
    print(f"{path.name}: {len(untranslated)} to translate")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)


def _new_catalogue(discord_locale: str) -> Catalog:
    return Catalog(
        locale=discord_locale.replace("-", "_"),
        header_comment=HEADER,
        project="skullking",
        version="1",
        fuzzy=False,
        last_translator="none",
        language_team="none",
        msgid_bugs_address="none",
    )


def _is_translated(message: Message) -> bool:
    """Return whether the message has a translation, or the first of its plurals has."""
    if isinstance(message.string, list | tuple) and message.string:
        return bool(message.string[0])
    return bool(message.string)


def template() -> Catalog:
    """Return a catalogue of all that has to be translated, with no translations."""
    catalogue = Catalog()
    for message_id in _find_marked_texts():
        catalogue.add(message_id)
    for name in _list_command_names():
        catalogue.add(name, context=i18n.COMMAND_NAME)
    for context, vocabulary in VOCABULARY_BY_CONTEXT.items():
        for words in vocabulary.values():
            catalogue.add(words, context=context)
    # Each catalogue translates this as the name of its own language, such as "Deutsch".
    catalogue.add("English", context=i18n.OWN_NAME)
    return catalogue


def _find_marked_texts() -> Iterator[MessageId]:
    for package in PACKAGES_WITH_TEXTS:
        yield from find_texts_in_package(package)


def find_texts_in_package(package: str) -> Iterator[MessageId]:
    """Yield the texts that a package's code and templates mark for translation.

    Babel's own extractor will not do, since it misses a call that stands in an
    f-string or in another such call.
    """
    for path in sorted(ROOT.joinpath(package).rglob("*.py")):
        for call in _list_calls(path):
            message_id = _read_marked_text(call)
            if message_id is not None:
                yield message_id
    for path in sorted(ROOT.joinpath(package).rglob("*.html")):
        yield from _find_texts_in_template(path)


def _find_texts_in_template(path: Path) -> Iterator[MessageId]:
    tree = jinja2.Environment().parse(path.read_text("utf-8"))
    for _line, function, texts in extract_from_ast(tree, MARKING_FUNCTIONS, False):
        yield texts[:2] if function == "ngettext" else texts[0]


def _list_calls(path: Path) -> list[ast.Call]:
    """Return all the calls in a Python file, in the order in which they are written."""
    tree = ast.parse(path.read_text("utf-8"))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def _read_marked_text(call: ast.Call) -> MessageId | None:
    """Return the text that the call marks for translation, if it marks one."""
    if not isinstance(call.func, ast.Name) or call.func.id not in MARKING_FUNCTIONS:
        return None
    # A text that is passed in a variable is marked where it is written out.
    if not isinstance(call.args[0], ast.Constant):
        return None

    if call.func.id == "ngettext":
        singular, plural = call.args[:2]
        return singular.value, plural.value
    return call.args[0].value


def _list_command_names() -> list[str]:
    """Return the names of the bot's commands, of their groups and of their options."""
    bot = SkullKingBot(db=None, runtime=Runtime())
    names = []
    for root in (bot.commands, bot.admin_commands):
        for command in root.walk_commands():
            names.append(command.name)
            if isinstance(command, app_commands.Command):
                names += [parameter.name for parameter in command.parameters]
    return names


if __name__ == "__main__":
    main()
