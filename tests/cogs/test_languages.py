"""The translations are complete, and everyone is spoken to in the right language."""

import re
from string import Formatter

import pytest
from discord import Locale
from simcord import interactions

from club.clocks.units import HOUR
from cogs.ui.card_reading import card_reader
from presentation import i18n
from scripts.messages import LOCALES, read, template
from tests.support.discord_facts import MEMBER_MENU
from tests.support.pad import Pad

SUBCOMMAND = 1
SLASH_COMMAND = 1


def registered(server, kind):
    commands = next(call for call in server.calls if call.method == "PUT").json
    return [command for command in commands if command["type"] == kind]


def within(command):
    """Yield a command's options and subcommands, at every depth."""
    for option in command.get("options", ()):
        yield option
        yield from within(option)


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@pytest.mark.parametrize(
    "path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem
)
def test_a_catalogue_has_every_string_with_the_same_placeholders(path):
    """If this fails, `python -m scripts.messages` adds the missing strings."""
    catalogue = read(path)

    translated = {(message.id, message.context) for message in catalogue}
    wanted = {(message.id, message.context) for message in template()}
    assert translated == wanted

    for message in catalogue:
        if not message.id:
            continue
        if message.pluralizable:
            forms = message.string
            english = message.id
            forms_needed = catalogue.num_plurals
        else:
            forms = [message.string]
            english = [message.id]
            forms_needed = 1

        assert all(forms), message.id
        assert not message.fuzzy, message.id
        assert len(forms) == forms_needed, message.id
        english_placeholders = [placeholders(text) for text in english]
        for form in forms:
            assert placeholders(form) in english_placeholders, message.id
            assert form.count("**") % 2 == 0, message.id
            assert form.count("`") % 2 == 0, message.id


@pytest.mark.parametrize(
    "language", [locale.value for locale in Locale if i18n.language_for(locale) != "en"]
)
async def test_commands_are_registered_in_each_language_and_named_right_in_its_texts(
    server, language
):
    def local_name(part):
        return part["name_localizations"][language]

    catalogue = (LOCALES / f"{i18n.language_for(language)}.po").read_text("utf-8")
    entries = catalogue.split("msgstr")[1:]
    translations = " ".join(entry.split("msgid")[0] for entry in entries)

    for entry in registered(server, MEMBER_MENU):
        assert local_name(entry) != entry["name"]
        assert len(local_name(entry)) <= 32

    for root in registered(server, SLASH_COMMAND):
        names = [local_name(command) for command in root["options"]]
        assert len(set(names)) == len(names)
        for part in within(root):
            assert re.fullmatch(r"[-\w]{1,32}", local_name(part))
            assert local_name(part).islower()
            assert part["description"] != part["description_localizations"][language]
            assert len(part["description_localizations"][language]) <= 100

        mentioned = re.findall(rf"/{root['name']} ([-\w ]+)`", translations)
        in_groups = [
            f"{local_name(group)} {local_name(command)}"
            for group in root["options"]
            for command in group["options"]
            if command["type"] == SUBCOMMAND
        ]
        assert mentioned
        assert set(mentioned) <= set(names + in_groups)


async def test_the_commands_keep_within_discords_limits(server):
    """Discord counts the longest translation of each name and description."""

    def longest(part, key):
        translations = part.get(f"{key}_localizations") or {}
        return max(len(text) for text in (part.get(key, ""), *translations.values()))

    def size(part):
        value = str(part.get("value", ""))
        return longest(part, "name") + longest(part, "description") + len(value)

    for root in registered(server, SLASH_COMMAND):
        parts = [root, *within(root)]
        choices = [choice for part in parts for choice in part.get("choices", ())]
        assert len(root["options"]) <= 25
        assert sum(size(part) for part in parts + choices) <= 8000


@pytest.mark.parametrize(
    "typed",
    [
        "green 7, tigress (escape), mermaid, white whale",
        "7 verde tigresa como fuga sereia e baleia branca",
        "Grønn 7, tigerinne: flukt, havfrue og hvithval",
    ],
)
def test_typed_cards_are_understood_in_every_language(typed):
    assert card_reader().codes(typed) == ["G7", "TIG:E", "MER", "WHA"]


@pytest.mark.parametrize(
    ("locale", "word"),
    [
        ("fr", "Manche 1"),
        ("de", "Runde 1"),
        ("es-ES", "Ronda 1"),
        ("es-419", "Ronda 1"),
    ],
)
async def test_a_game_and_a_pad_speak_the_language_of_their_people(
    server, locale, word
):
    crew = server.crew(2)
    with server.speaking(locale):
        await server.start_game(crew)
        board = server.board
        pad = await Pad.new(server, crew)

        for shown in (board, crew[0].hand, pad.board):
            assert word in shown.text


async def test_private_screens_public_screens_and_pings_each_have_their_own_language(
    server, monkeypatch
):
    crew = ada, ben = server.crew(2)
    boss = server.member("Boss", manager=True)
    locales = {ada.id: "pt-BR", ben.id: "ja"}
    plain = interactions.base_payload

    def localised(*arguments, **options):
        record, payload = plain(*arguments, **options)
        return record, payload | {
            "locale": locales.get(options["user_id"], "en-GB"),
            "guild_locale": "no",
        }

    monkeypatch.setattr(interactions, "base_payload", localised)
    lobby = await server.open_lobby(crew, pace="async-rounds")
    assert "Moderne utgave" in lobby.text

    await ada.tap(server.lobby, "start")
    await ada.open_hand()
    assert "Quantas vazas" in ada.hand.text

    await ben.open_hand()
    assert "How many tricks" in ben.hand.text

    await server.wait(HOUR)
    assert server.saying("está esperando por você")[0].pings == {ada.id}
    assert "Runde 1 av 10" in server.board.text

    settings = await boss.admin("settings")
    await boss.choose(settings.message, "language", "en")
    assert "Round 1 of 10" in server.board.text

    await ada.open_hand()
    await ada.tap(ada.hand, "bid")
    await ben.tap(ben.hand, "bid")
    assert "apostas estão feitas" in ada.hand.text or "Rodada 2" in ada.hand.text
