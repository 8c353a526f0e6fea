import re
from string import Formatter

import pytest
from discord import Locale
from simcord import interactions

from club.clocks.units import HOUR
from cogs import i18n
from cogs.ui.card_reading import card_reader
from scripts.messages import COGS, read, template
from tests.support.pad import Pad

SUBCOMMAND = 1


def within(command):
    for option in command.get("options", ()):
        yield from (option, *within(option))


def placeholders(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


@pytest.mark.parametrize(
    "path", sorted(COGS.glob("locales/*.po")), ids=lambda path: path.stem
)
def test_a_catalogue_has_every_string_with_the_same_placeholders(path):
    """`python -m scripts.messages` adds what is missing."""
    catalogue, wanted = read(path), template()
    assert {(each.id, each.context) for each in catalogue} == {
        (each.id, each.context) for each in wanted
    }
    for message in (each for each in catalogue if each.id):
        forms = message.string if message.pluralizable else [message.string]
        english = message.id if message.pluralizable else [message.id]
        assert all(forms), message.id
        assert not message.fuzzy, message.id
        assert len(forms) == (catalogue.num_plurals if message.pluralizable else 1), (
            message.id
        )
        for form in forms:
            assert placeholders(form) in [placeholders(each) for each in english], (
                message.id
            )
            assert form.count("**") % 2 == form.count("`") % 2 == 0, message.id


@pytest.mark.parametrize(
    "language", [each.value for each in Locale if i18n.language_for(each) != "en"]
)
async def test_the_commands_are_registered_in_each_language_and_named_right_in_its_texts(
    server, language
):
    registered = next(call for call in server.calls if call.method == "PUT").json
    for root in registered:
        names = [command["name_localizations"][language] for command in root["options"]]
        assert len(set(names)) == len(names)
        for each in within(root):
            assert re.fullmatch(r"[-\w]{1,32}", each["name_localizations"][language])
            assert each["name_localizations"][language].islower()
            assert each["description"] != each["description_localizations"][language]
            assert len(each["description_localizations"][language]) <= 100
        texts = (
            (COGS / f"locales/{i18n.language_for(language)}.po")
            .read_text("utf-8")
            .split("msgstr")[1:]
        )
        mentioned = re.findall(
            rf"/{root['name']} ([-\w ]+)`",
            " ".join(each.split("msgid")[0] for each in texts),
        )
        in_groups = [
            f"{group['name_localizations'][language]} {each['name_localizations'][language]}"
            for group in root["options"]
            for each in group["options"]
            if each["type"] == SUBCOMMAND
        ]
        assert set() < set(mentioned) <= {*names, *in_groups}


async def test_the_commands_keep_within_discords_limits(server):
    """It counts the longest translation of each text."""

    def size(part):
        spellings = (
            [part.get(key, ""), *(part.get(f"{key}_localizations") or {}).values()]
            for key in ("name", "description")
        )
        return sum(max(map(len, each)) for each in spellings) + len(
            str(part.get("value", ""))
        )

    for root in next(call for call in server.calls if call.method == "PUT").json:
        parts = [root, *within(root)]
        assert len(root["options"]) <= 25
        assert (
            sum(
                map(
                    size,
                    [
                        *parts,
                        *(
                            choice
                            for each in parts
                            for choice in each.get("choices", ())
                        ),
                    ],
                )
            )
            <= 8000
        )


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
        assert all(
            word in each.text
            for each in (
                server.board,
                crew[0].hand,
                (await Pad.new(server, crew)).board,
            )
        )


async def test_private_screens_follow_the_player_public_ones_the_server_and_pings_the_last_known(
    server, monkeypatch
):
    crew = ada, ben = server.crew(2)
    boss, locales, plain = (
        server.member("Boss", manager=True),
        {ada.id: "pt-BR", ben.id: "ja"},
        interactions.base_payload,
    )

    def localised(*arguments, **options):
        record, payload = plain(*arguments, **options)
        return record, payload | {
            "locale": locales.get(options["user_id"], "en-GB"),
            "guild_locale": "no",
        }

    monkeypatch.setattr(interactions, "base_payload", localised)
    assert "Moderne utgave" in (await server.open_lobby(crew, pace="async-rounds")).text
    await ada.tap(server.lobby, "start")
    assert "Quantas vazas" in (await ada.open_hand()).text
    assert "How many tricks" in (await ben.open_hand()).text
    await server.wait(HOUR)
    assert server.saying("está esperando por você")[0].pings == {ada.id}
    assert "Runde 1 av 10" in server.board.text

    await boss.choose((await boss.admin("settings")).message, "language", "en")
    assert "Round 1 of 10" in server.board.text
    await ada.tap(await ada.open_hand(), "bid")
    await ben.tap(ben.hand, "bid")
    assert "apostas estão feitas" in ada.hand.text or "Rodada 2" in ada.hand.text
