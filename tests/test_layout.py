"""The code keeps to the borders that import-linter cannot see."""

import ast
import re
from pathlib import Path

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


def test_cogs_neither_reaches_the_database_nor_holds_sql():
    for file, node in nodes("cogs"):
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
