"""`skullking judge`: say who takes a trick.

People give the cards as arguments. Programs use `--jsonl`, with one question a line,
and can also ask which cards are legal and what a round scores. `docs/stable-surface.md`
describes those questions and their answers.
"""

import argparse
import io
import json
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, cast

from cli import EXIT_BAD_ARGUMENTS, Failed
from cli.lines import json_lines
from cogs.learning.rulings import (
    MAX_TRICK_LENGTH,
    as_trick,
    outcomes,
    ruling,
    whole_deck,
)
from game.cards import LOCKER, Card, as_held
from game.following import legal_cards, suit_to_follow
from game.notation import BadCard, Misreading, read_cards
from game.options import IN_THE_PACK
from game.options.plank import could_walk
from game.options.powers import WAGERS
from game.rules import MAX_HAND, Edition, Rules
from game.scoring import score_seat
from game.tricks import judge
from presentation.names import name_for_label
from presentation.reasons import REFUSALS, explain

MAX_LINE_LENGTH = 100_000
"""The most characters in one question."""
_MAX_QUOTED_LENGTH = 60
"""The most characters of an unknown card code that an error repeats."""
_PACK_CARDS = {card for option in IN_THE_PACK for card in option.cards}

Question = Mapping[str, Any]


class BadQuestion(Exception):
    """A question that cannot be answered. The message says why."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cards", nargs="*", help='in the order played: G7 B2 PIR, or "green 7, pirate"'
    )
    parser.add_argument(
        "--edition",
        type=str.lower,
        choices=[edition.value for edition in Edition],
        help="if left out, the one that the cards' names belong to, or else modern",
    )
    parser.add_argument(
        "--jsonl",
        action="store_true",
        help="answer one JSON question a line from standard input",
    )


def run(cards: list[str], edition: str | None, jsonl: bool) -> int:
    """Print a ruling on the cards, or answer the questions on standard input."""
    if jsonl:
        _answer_standard_input()
        return 0
    try:
        _print_ruling(" ".join(cards), Edition(edition) if edition else None)
    except (BadQuestion, *REFUSALS) as error:
        raise Failed(_explain_error(error), EXIT_BAD_ARGUMENTS) from error
    return 0


def _print_ruling(typed_cards: str, edition: Edition | None) -> None:
    if not typed_cards.strip():
        raise BadQuestion(
            "Give the cards in the order played, for example: skullking judge G7 B2 PIR"
        )
    if len(typed_cards) > MAX_TRICK_LENGTH:
        raise BadQuestion(
            "That is too long for one trick: "
            f"at most {MAX_TRICK_LENGTH} characters are read."
        )
    lines = ruling(typed_cards, edition)
    print(_remove_discord_escapes("\n".join(lines)))


def _explain_error(error: Any) -> str:
    """Return the words for a `BadQuestion`, or for one of the bot's own refusals."""
    if isinstance(error, BadQuestion):
        return str(error)
    return _remove_discord_escapes(explain(error))


def _remove_discord_escapes(text: str) -> str:
    """Return one of the bot's texts without its backslashes and zero-width spaces."""
    # An escaped character is kept. For a zero-width space, the group is empty.
    return re.sub(r"\\(.)|\u200b", r"\1", text)


# Questions in JSON


def _answer_standard_input() -> None:
    stream = cast(io.BufferedReader, sys.stdin.buffer)
    for line in json_lines(stream, MAX_LINE_LENGTH):
        if line is None:
            reply = {"error": f"The line is longer than {MAX_LINE_LENGTH} characters."}
        else:
            reply = answer(line)
        print(json.dumps(reply, separators=(",", ":")), flush=True)


def answer(line: str) -> dict[str, Any]:
    """Return the answer to one line of JSON, or an object with an "error"."""
    try:
        question = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "The line is not JSON."}

    try:
        return _answer_question(question)
    except (BadQuestion, *REFUSALS) as error:
        if isinstance(error, BadCard) and error.problem is Misreading.UNKNOWN:
            # The usual words would offer names of cards, but only codes are read here.
            code = name_for_label(error.text, _MAX_QUOTED_LENGTH)
            return {"error": f'"{code}" is not a card code, such as G7, PIR or TIG:P.'}
        return {"error": _explain_error(error)}


def _answer_question(question: object) -> dict[str, Any]:
    if not isinstance(question, dict):
        raise BadQuestion("A question is a JSON object.")
    kind = _read_choice(question, "kind", ["trick", "legal", "score"])
    edition = _read_choice(question, "edition", list(Edition), default="modern")
    rules = whole_deck(Edition(edition))

    if kind == "trick":
        return _answer_trick(question, rules)
    if kind == "legal":
        return _answer_legal(question, rules)
    return _answer_score(question, rules)


def _answer_trick(question: Question, rules: Rules) -> dict[str, Any]:
    """Return who takes a trick, who leads the next, and the points that it holds."""
    named_cards = read_cards(_read_codes(question, "cards"), rules)
    # A Wild 15 may lack its colour if the outcome is the same with any colour.
    cards = as_trick(named_cards, rules, question=partial(outcomes, rules))
    if not cards:
        raise BadQuestion('"cards" is empty.')
    outcome = judge(rules, cards, _read_plank(question, cards))

    reply = {"winner": outcome.winner, "leads": outcome.leads, "bonus": outcome.bonus}
    if any(as_held(card) in _PACK_CARDS for card in cards):
        # "extra" is the winner's points for the Expansion Pack's 7s, 8s and Con, and
        # "locker" is the points for the sea monsters that the Locker takes out.
        reply["extra"] = outcome.winners_points - outcome.bonus
        reply["locker"] = sum(
            extra.bonus.points
            for extra in outcome.extras
            if cards[extra.position] is LOCKER
        )
    return reply


def _read_plank(question: Question, cards: tuple[Card, ...]) -> int | None:
    """Return the position of the Pirate who is chosen to walk the plank.

    Return None if nobody walks, or if only one Pirate can and none is named.
    """
    pirate_positions = could_walk(cards)
    chosen = question.get("plank")
    if not pirate_positions:
        return None
    if chosen is None and len(pirate_positions) == 1:
        return None
    # Python takes JSON's true and false for 1 and 0, so they are refused by type.
    if isinstance(chosen, bool) or chosen not in pirate_positions:
        raise BadQuestion(
            '"plank" must be the position of the Pirate who is taken out: '
            f"one of {pirate_positions}."
        )
    return int(chosen)


def _answer_legal(question: Question, rules: Rules) -> dict[str, Any]:
    """Return the codes of those cards in a hand that may be played to a trick."""
    table_codes = _read_codes(question, "table")
    hand_codes = _read_codes(question, "hand")
    # They are read together, so that no card is used more often than the deck has it.
    cards = read_cards(table_codes + hand_codes, rules)
    on_table = cards[: len(table_codes)]
    hand = cards[len(table_codes) :]

    # A Wild 15 may lack its colour if the suit to follow is the same with any colour.
    trick = as_trick(on_table, rules, question=partial(suit_to_follow, rules))
    legal = legal_cards(hand, suit_to_follow(rules, trick))
    legal_codes = [
        code for code, card in zip(hand_codes, hand, strict=True) if card in legal
    ]
    return {"legal": legal_codes}


def _answer_score(question: Question, rules: Rules) -> dict[str, Any]:
    """Return the points that one player scores in one round."""
    scoring = _read_choice(
        question, "scoring", ["standard", "rascal"], default="standard"
    )
    cannonball = question.get("cannonball", False)
    if not isinstance(cannonball, bool):
        raise BadQuestion('"cannonball" must be true or false.')
    wager = _read_integer(question, "wager", least=0, most=max(WAGERS), default=0)
    if wager not in WAGERS:
        raise BadQuestion('"wager" must be 0, 10 or 20.')
    # A wager is one of the Pirates' powers, so it needs that option.
    rules = replace(
        rules, rascal=scoring == "rascal", cannonball=cannonball, powers=wager > 0
    )

    cards_dealt = _read_integer(question, "cards_dealt", least=1, most=MAX_HAND)
    bid = _read_integer(question, "bid", least=0, most=cards_dealt)
    won = _read_integer(question, "won", least=0, most=cards_dealt)
    bonus = _read_integer(question, "bonus", least=0, most=1000, default=0)
    loot = _read_integer(question, "loot", least=0, most=40, default=0)
    extra = _read_integer(question, "extra", least=-1000, most=1000, default=0)
    score = score_seat(
        rules,
        cards_dealt,
        bid,
        won,
        bonus=bonus,
        loot=loot,
        wager=wager,
        cannonball=cannonball,
        extra=extra,
    )
    return {"points": score.points}


# Each of these returns one field of a question, or raises `BadQuestion`.


def _read_codes(question: Question, key: str) -> list[str]:
    codes = question.get(key)
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise BadQuestion(f'"{key}" must be a list of card codes.')
    return codes


def _read_choice(
    question: Question, key: str, allowed: list[str], default: str | None = None
) -> str:
    value = question.get(key, default)
    if not isinstance(value, str) or value.lower() not in allowed:
        raise BadQuestion(f'"{key}" must be one of: {", ".join(allowed)}.')
    return value.lower()


def _read_integer(
    question: Question, key: str, *, least: int, most: int, default: int | None = None
) -> int:
    value = question.get(key, default)
    # A whole float such as 3.0 is accepted. JSON's true and false are refused.
    if isinstance(value, int | float) and not isinstance(value, bool):
        if value in range(least, most + 1):
            return int(value)
    raise BadQuestion(f'"{key}" must be a whole number from {least} to {most}.')
