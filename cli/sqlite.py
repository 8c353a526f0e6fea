"""Refusing to start on an SQLite that cannot run our SQL."""

from cli import BadSettings
from club.store.library import why_sqlite_is_unfit


def require_fit_sqlite() -> None:
    """Raise `BadSettings` if the bot cannot work with this Python's SQLite."""
    problem = why_sqlite_is_unfit()
    if problem:
        raise BadSettings(
            f"{problem}. Upgrade SQLite, or use a Python that comes with a newer one."
        )
