"""Verbs build ids and read them. No documented verb is ever renamed or dropped."""

import pytest

import cogs.client  # noqa: F401 (it brings in every feature)
from club.tables.seat import Plan
from cogs.core import routes
from cogs.core.routes import ROUTES, MalformedId, at_table, dispatch, route
from cogs.table import routes as table
from game.cards import TIGRESS_AS_PIRATE, Card
from game.moves import Decision

DOCUMENTED = {"join", "start", "hand", "bid", "play", "queue", "rematch"}


@pytest.fixture
def no_verbs(monkeypatch):
    monkeypatch.setattr(routes, "ROUTES", {})


def test_every_documented_verb_is_declared_and_every_verb_is_handled():
    assert set(ROUTES) >= DOCUMENTED
    assert [name for name, verb in ROUTES.items() if not verb.handle] == []


def test_ids_keep_their_spelling():
    assert table.hand("T") == "hand:T"
    assert table.async_("T") == "async:T"
    assert table.play("T", 3, 2, TIGRESS_AS_PIRATE) == "play:T:3:2:TIG:P"
    assert table.choose("T", 3, 2, Decision.REBID, "-1") == "choose:T:3:2:rebid:-1"
    assert table.plan("T", Plan.LOSE_ONCE_MET, 4) == "plan:T:then-lose:4"
    assert ROUTES["settings"]() == "settings:"


def test_a_verb_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="'join' is declared twice"):

        @at_table
        def join() -> None: ...


def test_a_verb_cannot_be_handled_twice():
    with pytest.raises(ValueError, match="'hand' is handled twice"):
        table.hand.handler(table.wake.handle)


@pytest.mark.usefixtures("no_verbs")
async def test_a_handler_gets_what_the_id_was_built_from_and_nothing_else():
    heard = []

    @route
    def show(times: int, card: Card = ..., /) -> None: ...

    @show.handler
    async def handle(_tap, *arguments):
        heard.append(arguments)

    await dispatch(None, show(2, TIGRESS_AS_PIRATE))
    await dispatch(None, show(-1))
    for malformed in (
        "show:",
        "show:two",
        "show:2:G15",
        "show:2:G1:G2",
        f"show:{2**64}",
        "shows:2",
    ):
        with pytest.raises(MalformedId):
            await dispatch(None, malformed)
    assert heard == [(2, TIGRESS_AS_PIRATE), (-1,)]
