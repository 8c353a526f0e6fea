"""The code keeps to the borders that import-linter cannot see."""

import ast
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from scripts.messages import PACKAGES_WITH_TEXTS, find_texts_in_package

ROOT = Path(__file__).parents[1]
SQL = re.compile(
    r"\b(SELECT .* FROM|INSERT .*INTO|UPDATE \w+ SET|DELETE FROM)\b", re.DOTALL
)


def nodes(folder):
    """Yield every syntax node of the folder's Python files, each after its file."""
    for file in ROOT.joinpath(folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            yield file.relative_to(ROOT), node


def is_sql(node):
    return isinstance(node, ast.Constant) and bool(SQL.search(str(node.value)))


@pytest.mark.parametrize("folder", ["cogs", "web", "presentation"])
def test_a_front_end_neither_reaches_the_database_nor_holds_sql(folder):
    for file, node in nodes(folder):
        if isinstance(node, ast.Attribute):
            assert node.attr not in ("db", "_db"), file
        assert not is_sql(node), file


def test_the_clubs_sql_is_where_one_would_look_for_it():
    files = {file for file, node in nodes("club") if is_sql(node)}
    outside_sql_folders = {
        file.name for file in files if not {"sql", "store"} & set(file.parts)
    }
    assert outside_sql_folders == {"sql.py", "outbox.py"}


def test_the_daily_deal_is_named_in_few_files_but_its_own():
    sources = (
        file
        for folder in ("club", "cogs")
        for file in ROOT.joinpath(folder).rglob("*.py")
    )
    naming = [file for file in sources if b"daily" in file.read_bytes().lower()]
    assert len([file for file in naming if file.parent.name != "daily"]) <= 5


def sentences_of(package):
    """Return the texts of four words or more that a package marks for translation."""
    texts = set()
    for message_id in find_texts_in_package(package):
        texts.add(message_id if isinstance(message_id, str) else message_id[0])
    return {text for text in texts if len(text.split()) >= 4}


def test_no_sentence_is_written_in_two_layers():
    """What both front ends say belongs in `presentation`, and only there."""
    sentences = {package: sentences_of(package) for package in PACKAGES_WITH_TEXTS}

    assert all(sentences.values())
    for one, other in combinations(sentences, 2):
        assert sentences[one] & sentences[other] == set(), (one, other)


@pytest.mark.skipif(sys.platform == "win32", reason="The benchmarks need Unix.")
def test_every_benchmark_and_script_can_be_imported():
    """Neither mypy nor any other test would notice a name that they have lost."""
    files = sorted(ROOT.glob("benchmarks/**/*.py")) + sorted(
        ROOT.glob("scripts/**/*.py")
    )
    modules = [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]

    command = [sys.executable, "-c", f"import {', '.join(modules)}"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert result.returncode == 0, result.stderr
