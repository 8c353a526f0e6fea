"""The `judge` command rules on tricks and scores, in words or in JSON lines."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot import main
from cli.judge import MAX_LINE_LENGTH, answer
from cli.lines import json_lines
from tests.support.encodings import UNICODE_ENCODINGS, saved_as


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        ("G7 B2 PIR", "Card 3, PIR (Pirate), takes it: the first Pirate wins."),
        (
            "sk mer2",
            (
                "Card 2, MER2 (Mermaid), takes it: "
                "the Mermaid captures the Skull King, +40."
            ),
        ),
        (
            "green 7, kraken",
            (
                "Nobody wins: the Kraken destroys the trick. "
                "Card 1, G7 (green 7), leads next."
            ),
        ),
        (
            "--edition classic G7 G2",
            "Card 1, G7 (red 7), takes it: the highest red wins.",
        ),
    ],
)
def test_judge_says_who_wins_and_why(capsys, arguments, verdict):
    exit_code = main(["judge", *arguments.split()])

    assert exit_code == 0
    assert capsys.readouterr().out.splitlines()[0] == verdict


def test_judge_names_the_edition_and_the_player(capsys):
    exit_code = main(["judge", "A_da: mermaid, Ben: skull king, scary mary as pirate"])

    assert exit_code == 0
    assert capsys.readouterr().out.splitlines() == [
        "A_da, with Mermaid, takes it: the Mermaid captures the Skull King, +50.",
        "Classic edition: Mermaid, Skull King, Scary Mary as Pirate",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("G7 TIG", "TIG:P"),
        ("G7 G7", '"G7"'),
        ("G7 mermiad", '"mermaid"'),
        ("", "example"),
        ("g7 " * 300, "750"),
    ],
)
def test_judge_names_the_cause_of_bad_input(capsys, arguments, cause):
    exit_code = main(["judge", *arguments.split()])

    assert exit_code == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_jsonl_answers_each_line(encoding):
    questions = [
        '{"kind":"trick","edition":"modern","cards":["G7","KRA","G9"]}',
        (
            '{"kind":"legal","edition":"modern","table":["G7"],'
            '"hand":["g2","B5","TIG","PIR3"]}'
        ),
        "not JSON",
        (
            '{"kind":"score","edition":"modern","scoring":"standard",'
            '"cards_dealt":5,"bid":2,"won":2,"bonus":30}'
        ),
    ]
    command = [sys.executable, "bot.py", "judge", "--jsonl"]

    output = subprocess.run(
        command,
        input=saved_as("\r\n".join(questions), encoding),
        capture_output=True,
        check=True,
    )

    assert [json.loads(line) for line in output.stdout.splitlines()] == [
        {"winner": None, "leads": 2, "bonus": 0},
        {"legal": ["g2", "TIG", "PIR3"]},
        {"error": "The line is not JSON."},
        {"points": 70},
    ]


@pytest.mark.parametrize("encoding", UNICODE_ENCODINGS)
def test_a_line_is_read_while_the_pipe_is_still_open(encoding):
    reading_end, writing_end = os.pipe()
    with (
        os.fdopen(reading_end, "rb") as reader,
        ThreadPoolExecutor() as pool,
        os.fdopen(writing_end, "wb"),
    ):
        os.write(writing_end, saved_as('{"kind":"trick"}\n', encoding))
        lines = json_lines(reader, MAX_LINE_LENGTH)

        first_line = pool.submit(next, lines).result(timeout=30)

    assert first_line == '{"kind":"trick"}'


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ([], "object"),
        ({"kind": ["trick"]}, "kind"),
        ({"kind": "trick", "cards": []}, "empty"),
        ({"kind": "trick", "cards": "G7"}, "list"),
        ({"kind": "trick", "edition": "classic", "cards": ["KRA"]}, "KRA"),
        ({"kind": "score", "cards_dealt": 2, "bid": 3, "won": 0}, "bid"),
        ({"kind": "score", "cards_dealt": 2, "bid": 1, "won": True}, "won"),
    ],
)
def test_a_bad_question_gets_an_error_that_names_the_cause(question, cause):
    reply = answer(json.dumps(question))

    assert cause in reply["error"]


@pytest.mark.parametrize(
    "odd",
    ["\u2028", "\x85", "\0", "\x0b", "\x1c", "x" * 3 * MAX_LINE_LENGTH],
    ids=lambda odd: ascii(odd[0]),
)
def test_jsonl_gives_one_answer_a_line_whatever_it_holds(odd):
    good = '{"kind":"trick","cards":["G7","G9"]}'
    lines = [
        good.replace("kind", odd + "kind"),
        good,
        good.replace("G9", f"G{odd}9"),
        odd,
        good,
    ]
    command = [sys.executable, "bot.py", "judge", "--jsonl"]

    output = subprocess.run(
        command, input="\n".join(lines).encode(), capture_output=True, check=True
    )

    answers = [json.loads(line) for line in output.stdout.splitlines()]
    assert [reply.get("winner") for reply in answers] == [None, 1, None, None, 1]
    is_too_long = len(odd) > 1
    names_the_limit = str(MAX_LINE_LENGTH) in answers[0]["error"]
    assert names_the_limit == is_too_long


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (
            {"cards": ["MER", "G8X", "WHA", "DAV", "CON"]},
            {"winner": 0, "bonus": 0, "extra": 35, "locker": 20},
        ),
        ({"cards": ["PIR", "TIG:P", "PLK"], "plank": 0}, {"winner": 1, "extra": 0}),
        ({"cards": ["PIR", "W15"]}, {"winner": 0}),
        ({"cards": ["G3", "W15:G"]}, {"winner": 1}),
        (
            {"cards": [*(f"G{rank}" for rank in range(1, 9)), "VOL", "G9"]},
            {"winner": 9},
        ),
        (
            {"kind": "legal", "table": ["PLK", "W15:Y"], "hand": ["YZ", "G1", "RAY"]},
            {"legal": ["YZ", "RAY"]},
        ),
        (
            {"kind": "score", "cards_dealt": 3, "bid": 1, "won": 1, "extra": -10},
            {"points": 10},
        ),
    ],
)
def test_questions_about_the_pack(question, expected):
    reply = answer(json.dumps({"kind": "trick"} | question))

    assert expected.items() <= reply.items()


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"cards": ["PIR", "PIR", "PLK"]}, '"plank" must be'),
        ({"cards": ["PIR", "G1", "PLK"], "plank": 1}, '"plank" must be'),
        ({"cards": ["GZ", "G1"]}, "how the 0/14 is played"),
        (
            {"cards": ["W15", "G1", "Y2", "PIR", "PLK"], "edition": "classic"},
            "not in this deck",
        ),
        ({"cards": ["G1", "W15:Y"]}, "joins the suit"),
        ({"kind": "legal", "table": ["W15"], "hand": ["G1"]}, "which colour"),
    ],
)
def test_a_question_about_the_pack_that_leaves_something_open(question, cause):
    reply = answer(json.dumps({"kind": "trick"} | question))

    assert cause in reply["error"]
