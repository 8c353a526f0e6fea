"""Cards and topics of the rules are understood in the ways that people type them."""

from dataclasses import replace

import pytest

from cogs.learning.rulings import ruling, whole_deck
from cogs.learning.topic_search import find_topics
from cogs.ui import card_controls
from cogs.ui.card_reading import read_typed
from game.cards import as_playable
from game.notation import candidates
from game.rules import Edition
from presentation import cards, emojis
from presentation.i18n import catalogues, using_language
from presentation.learning.topics import TOPICS
from presentation.reasons import REFUSALS, explain


def refusal(typed, language="en", edition=None):
    """Return the words in which a ruling on the typed trick is refused."""
    with using_language(language):
        with pytest.raises(REFUSALS) as raised:
            ruling(typed, edition)
        return explain(raised.value).replace("\\", "")


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("green 3, pirate map 7", "G3 P7"),
        ("green 3, pirate, map 7", "G3 PIR P7"),
        ("treasure chest 9, 4 of treasure maps, pirate flag 2", "Y9 P4 B2"),
        (
            "Harry the Giant, Juanita Jade, Rosie D’Laney, Bendt the Bandit",
            "PIR5 PIR4 PIR1 PIR2",
        ),
        ("Rascal of Roatan, Tortuga Jack, Alyra", "PIR3 PIR MER"),
        (
            "pirate Harry, Rosie the pirate, tigress pirate, pirate and mermaid",
            "PIR5 PIR1 TIG:P PIR MER",
        ),
        ("a pirate, an escape, one mermaid", "PIR ESC MER"),
        (
            "2 pirates, two mermaids, escape x2, 2× loot",
            "PIR PIR MER MER ESC ESC LOOT LOOT",
        ),
        ("green 7 2 pirates black 2", "G7 PIR PIR B2"),
        ("1. green 7, 2. pirate, 3) mermaid", "G7 PIR MER"),
        ("green seven, Fourteen of black, purple-3, yellow: 4", "G7 B14 P3 Y4"),
        ("tigress as flag", "TIG:E"),
        ("Tigress played as a white flag and the Skull King", "TIG:E SK"),
        ("r7 R13 b2", "G7 G13 B2"),
        (
            "green 8+, green 7 -5, black 8 +5, 🦜7(−), 🦜14(0), black 14 (0/14)",
            "G8X G7X B8X G7X GZ:14 BZ:14",
        ),
        ("green 7 (+10), green 8 (0), green 7 new green 8", "G7 G8 G7 G8X"),
        (
            "7 verde novo, 8 novo verde, 0/14 verde como 14, ny grønn 7",
            "G7X G8X GZ:14 G7X",
        ),
        ("g7b2", "G7 B2"),
        ("1. green 7 2. green 9", "G7 G9"),
        (
            "tigress(p), PIR PIR5, green 7 pirate, ⚔️ ⚔️ Harry",
            "TIG:P PIR PIR5 G7 PIR PIR PIR5",
        ),
        ("verde 3 e tigresa e sereia", "G3 TIG MER"),
        ("pirate tig:e PIR tigress e flag", "PIR TIG:E PIR TIG:E ESC"),
        ("🦜7 🐋 🏴‍☠️2 🦑", "G7 WHA B2 KRA"),
        ("🦜3 ⚔️ 🏴‍☠️ 14 🧜🏽‍♀️ 🐯🏳️ 💀", "G3 PIR B14 MER TIG:E SK"),
        (
            "⚔️ Pirate, pirate ⚔️, ⚔️ Harry, ⚔️⚔️, green 7 🦜, 🟣 2 🎉",
            "PIR PIR PIR5 PIR PIR G7 P2",
        ),
        (":green_7: :parrot:3 <:skull_king:123> Skull King", "G7 G3 SK"),
        ("PIR (Pirate), G7 (green 7), pirate (Harry), (mermaid)", "PIR G7 PIR5 MER"),
        (
            "grønn sju, en pirat, to havfruer, skattekart 7, tigerinnen som flagg",
            "G7 PIR MER MER P7 TIG:E",
        ),
        (
            "sete de verde, um pirata, duas sereias, mapa pirata 7, baú do tesouro 9",
            "G7 PIR MER MER P7 Y9",
        ),
    ],
)
def test_cards_as_people_type_them(typed, codes):
    assert [card.code for card in read_typed(typed)] == codes.split()


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        ("Ada: green 7, Ben: pirate", ["Ada", "Ben"]),
        ("Ada: green 7 Ben: a pirate", ["Ada", "Ben"]),
        ("Harry: green 7; Player 2: tigress: escape", ["Harry", "Player 2"]),
        ("Mary Ann played the 7 of green, Ben - pirate", ["Mary Ann", "Ben"]),
        ("Harry - green 7, Ben - green 9", ["Harry", "Ben"]),
        ("green 7 (Ada), pirate", ["Ada", ""]),
        ("Åse spilte grønn 7, João jogou pirata", ["Åse", "João"]),
    ],
)
def test_a_card_keeps_its_player(typed, players):
    assert [card.player for card in read_typed(typed)] == players


@pytest.mark.parametrize("language", catalogues())
@pytest.mark.parametrize(
    "uploaded", [{}, {name: f"<:{name}:1>" for name in emojis.EMOJIS_BY_NAME}], ids=bool
)
def test_whatever_the_bot_shows_can_be_typed_back(language, uploaded):
    with using_language(language), emojis.using_emojis(uploaded):
        for rules in (
            replace(whole_deck(Edition.MODERN), powers=True),
            whole_deck(Edition.CLASSIC),
        ):
            for card in as_playable(tuple(rules.deck)):
                button = card_controls.card_button(rules, card, "tap", 1)
                texts = (
                    show(rules, card)
                    for show in (
                        cards.card_in_words,
                        cards.card_text,
                        cards.card_in_brief,
                    )
                )
                for shown in (*texts, f"{button.emoji} {button.label}"):
                    (typed,) = read_typed(shown)
                    assert card in candidates(typed.code), shown
                    assert typed.edition in (None, rules.edition), shown


@pytest.mark.parametrize(
    ("typed", "edition", "verdict", "understood"),
    [
        ("green 3, pirate map 7", None, "Card 1,", "Modern edition: green 3, purple 7"),
        ("mermaid, skull king, scary mary as pirate", None, "+50", "Classic edition"),
        (
            "mermaid, skull king, scary mary as pirate",
            Edition.MODERN,
            "+40",
            "Modern edition",
        ),
        (
            "mermaid, skull king, ⚓3",
            None,
            "+50",
            "Classic edition: Mermaid, Skull King, blue 3",
        ),
        ("pirate, plank, kraken, g3", None, "a Pirate out, so the Kraken", "Modern"),
        ("plank, con, pirate", None, "a Pirate out; Con outranks", "Modern"),
        ("Rosie, plank, Harry", None, "Rosie out, so the next Pirate wins", "Modern"),
        (
            "Rosie, green 3, walk the plank",
            None,
            "the Plank took Rosie out, so the highest green",
            "Modern",
        ),
        (
            "pirate, Mary Thorne, plank",
            None,
            "If card 1 goes: Card 2, PIR6 (Mary), takes it",
            "Modern",
        ),
        (
            "kraken, new green 7, Davy Jones' Locker",
            None,
            "(+20 for its player), so the highest green wins, −5",
            "Modern",
        ),
        (
            "first mate con, mermaid",
            None,
            "the Mermaid captures Con, +30 for Con",
            "Modern",
        ),
        ("yellow 14, wild 15", None, "Card 2,", "Modern edition: yellow 14, Wild 15"),
        (
            "stingray, green 0, black 0/14 as 14",
            None,
            "Card 2,",
            "Modern edition: Stingray, green 0, black 0/14 as 14",
        ),
        ("r7, r9", None, "highest red", "Classic edition"),
        (
            "Ada: green 7, *Ben*: green 9",
            None,
            "\\*Ben\\*, with green 9, takes it",
            "Modern",
        ),
    ],
)
def test_a_ruling_says_how_it_read_the_trick(typed, edition, verdict, understood):
    said = ruling(typed, edition)
    assert verdict in said[0]
    assert said[1].startswith(understood)


@pytest.mark.parametrize(
    ("typed", "language", "said"),
    [
        (
            "red 7, green 9",
            "en",
            'two editions: "red 7" is in the classic one, and "green 9" in',
        ),
        ("r7 g9", "en", "two editions"),
        ("scary mary as pirate, 🦜3", "en", "two editions"),
        ("azul 2, tigresa como fuga", "pt-BR", "duas edições"),
        ("Red 14", "en", '"Red 14" is not in the classic edition'),
        ("blue 2, the Kraken", "en", '"Kraken" is not in the classic'),
        ("green 7, seven of parrots", "en", '"seven of parrots" comes up more often'),
        ("3 mermaids", "en", '"3 mermaids" comes up'),
        ("green 7, 2 pirate", "en", '"2" is not a card'),
        ("green 7, 🐉", "en", '"🐉" is not a card'),
        ("green 7, 🦜", "en", '"🦜" is not a card'),
        ("Ada: gren 7", "en", '"gren 7" is not a card'),
        ("gren 7 Ben: pirate", "en", "is not a card"),
        ("Harry as pirate, g7", "en", "is not a card"),
        ("🟢7 👑 🟢9", "en", '"👑" is not a card'),
        ("skull king pirate harry", "en", 'Is "pirate harry" one card or two?'),
        ("Harry green 7, Rosie green 9", "en", "one card or two"),
        ("green 3, pirate flag", "en", "one card or two"),
        ("verde 3, rei pirata", "pt-BR", "uma carta ou duas"),
        ("havfure", "no", "havfrue"),
        ("mermiad", "pt-BR", '"sereia"'),
    ],
)
def test_a_refusal_uses_my_language_and_my_words(typed, language, said):
    assert said in refusal(typed, language)


@pytest.mark.parametrize("typed", ["banana", "sereai", "havfure", "green 16"])
def test_no_hint_comes_from_another_language(typed):
    assert "Did you mean" not in refusal(typed)


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("tigress", "tricks"),
        ("Mermaid", "tricks"),
        ("mermaids", "tricks"),
        ("trump", "tricks"),
        ("skull king", "tricks"),
        ("🐯", "tricks"),
        ("pirate", "tricks"),
        ("sereia", "tricks"),
        ("trumf", "tricks"),
        ("how does the tigress work?", "tricks"),
        ("scary mary", "tricks"),
        ("score", "scoring"),
        ("pontuacao", "scoring"),
        ("PONTUAÇÃO", "scoring"),
        ("zero bid", "scoring"),
        ("poeng", "scoring"),
        ("bid", "basics"),
        ("folge farge", "following"),
        ("Harry the Giant", "powers"),
        ("how do I bid with the kraken", "kraken"),
        ("baleia", "whale"),
        ("rascal", "rascal"),
        ("who leads first?", "leading"),
        ("who goes first", "leading"),
        ("who starts", "leading"),
        ("wer beginnt", "leading"),
        ("standing orders", "orders"),
        ("how do I queue a card", "orders"),
        ("clock", "clocks"),
        ("how long do I have?", "clocks"),
        ("Zeitlimit", "clocks"),
        ("no clock", "house"),
        ("elo", "ratings"),
        ("why is my game not rated", "ratings"),
    ],
)
def test_a_topic_is_found_by_what_people_call_it(typed, topic):
    assert find_topics(typed)[0] == topic


@pytest.mark.parametrize("language", catalogues())
def test_every_title_finds_its_own_topic(language):
    with using_language(language):
        for key, english_title in TOPICS.items():
            title = catalogues()[language].gettext(english_title)
            assert find_topics(title)[0] == key
        assert find_topics("rum") == []
        assert find_topics("?") == []


def test_a_number_that_comes_twice_points_to_the_pack():
    assert "`new green 7`" in refusal("green 7, green 7")
    assert "Expansion" not in refusal("green 9, green 9") + refusal("red 7, red 7")
