"""A card that is named by two of its words, or as it is printed, is one card."""

import time

import pytest

from cli import judge
from cogs.ui.card_reading import read_typed
from game.notation import BadCard, Misreading
from presentation.i18n import using_language
from tests.support.cards import stack_every_deal


def codes_of(typed, language):
    with using_language(language):
        return " ".join(card.code for card in read_typed(typed))


@pytest.mark.parametrize(
    ("language", "typed", "codes"),
    [
        ("en", "mermaid Alyra, pirate", "MER PIR"),
        ("en", "Sirena the mermaid, Alyra mermaid card", "MER MER"),
        ("en", "Ada: mermaid Alyra, mermaid-Sirena (Ben)", "MER MER"),
        ("en", "mermaid 🧜 Alyra, pirate", "MER PIR"),
        ("en", "escape flag, green 3", "ESC G3"),
        (
            "en",
            "white flag escape, flag of surrender, escape surrender flag",
            "ESC ESC ESC",
        ),
        ("en", "pirate Betty Brave, Tortuga Jack the pirate", "PIR PIR"),
        ("en", "tigress as escape flag, green 3", "TIG:E G3"),
        ("en", "tigress escape flag, green 3", "TIG:E G3"),
        ("en", "tigress (escape flag), green 3", "TIG:E G3"),
        ("en", "green 3, Wild Monkey 15", "G3 W15"),
        ("en", "green 3 wild monkey fifteen", "G3 W15"),
        (
            "en",
            "Wild Monkey 15 as yellow, monkey 15, 15 wild, wild 15 monkey",
            "W15:Y W15 W15 W15",
        ),
        ("en", "Con the first mate mermaid", "CON MER"),
        (
            "en",
            "green parrot 7, black jolly roger 14, 3 purple map, yellow 5 chest",
            "G7 B14 P3 Y5",
        ),
        ("en", "green parrot 7 black trump 2", "G7 B2"),
        (
            "de",
            "Meerjungfrau Alyra, Flucht weiße Flagge, Harry der Pirat",
            "MER ESC PIR5",
        ),
        ("de", "grüner Papagei 3, wilder Affe 15, Con der erste Maat", "G3 W15 CON"),
        ("es", "la sirena Alyra, bandera de huida, ballena Moby Dick", "MER ESC WHA"),
        ("es", "Rosie la pirata, mono comodín 15", "PIR1 W15"),
        ("en", "Alyra la sirena, pirata", "MER PIR"),
        (
            "fr",
            "Alyra la sirène, sirène Circé, drapeau de fuite, singe 15",
            "MER MER ESC W15",
        ),
        ("no", "havfruen Alyra, flukt flagg, svart trumf 2", "MER ESC B2"),
        ("pt-BR", "Alyra a sereia, bandeira de fuga, Harry o pirata", "MER ESC PIR5"),
    ],
)
def test_two_words_for_one_card_are_one_card(language, typed, codes):
    assert codes_of(typed, language) == codes


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("escape escape, green 3", "ESC ESC G3"),
        ("mermaid and Alyra, pirate", "MER MER PIR"),
        ("Alyra Sirena pirate", "MER MER PIR"),
        ("Betty Brave Evil Emmy, king", "PIR PIR SK"),
        ("Ada: escape Ben: flag", "ESC ESC"),
        ("7 green parrot 9", "G7 G9"),
        ("tigress as pirate pirate", "TIG:P PIR"),
        ("pirate mermaid, green 3", "PIR MER G3"),
    ],
)
def test_two_cards_stay_two(typed, codes):
    assert codes_of(typed, "en") == codes


@pytest.mark.parametrize(
    ("language", "typed", "doubt"),
    [
        ("en", "mermaid Alyra pirate", "mermaid Alyra"),
        ("en", "escape flag green 3", "escape flag"),
        ("en", "green 3 escape flag, pirate", "escape flag"),
        ("en", "sirena Alyra, pirata", "sirena Alyra"),
        ("en", "ESC flag, green 3", "ESC flag"),
        ("en", "pirate Con, mermaid", "pirate Con"),
        ("en", "loot escape, green 3", "loot escape"),
        ("es", "sirena Sirena, pirata", "sirena Sirena"),
        ("es", "sirena Alyra pirata", "sirena Alyra"),
        ("de", "gelb 7 Truhe, Pirat", "gelb 7 Truhe"),
    ],
)
def test_it_asks_where_the_number_of_cards_is_unclear(language, typed, doubt):
    with pytest.raises(BadCard) as raised:
        codes_of(typed, language)

    assert raised.value.problem == Misreading.ONE_OR_TWO
    assert raised.value.text == doubt


def test_a_long_run_of_one_cards_words_is_read_in_good_time():
    started = time.process_time()

    codes_of("wild 15 " * 93, "en")

    assert time.process_time() - started < 3


async def test_the_command_pays_for_one_mermaid(server):
    ada = server.member("Ada")

    answer = await ada.command("judge", cards="mermaid Alyra, pirate")

    assert "captures a Mermaid, +20" in answer.text


def test_the_command_line_reads_the_printed_name_of_the_wild_15(capsys):
    judge.run(["green", "3,", "Wild", "Monkey", "15"], None, False)

    assert capsys.readouterr().out.startswith("Card 2, W15")


async def test_a_card_is_played_by_two_of_its_words(server, monkeypatch):
    stack_every_deal(monkeypatch, "MER1 G2 G3", "Y1 Y2 Y3")
    crew = server.crew(2)
    await server.start_game(crew, sizes="3")
    leader, other = await server.by_seat(crew)
    await leader.bid(1)
    await other.bid(1)

    await leader.command("play", card="mermaid Alyra")

    assert server.sql("SELECT payload FROM moves WHERE kind = 'play'") == [("MER1",)]
