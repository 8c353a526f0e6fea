"""Signing a browser in, and deciding which tables it may open.

A tap in Discord gives a person a ticket, which is the secret in a private link. Their
browser exchanges the ticket for a sign-in, which is the secret in its cookie. Only the
hashes of both are stored.

A browser cannot show which channels its person can see. So the tap also gives an
onlooker a pass, which stands for that channel for a day, at that one table.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from hashlib import sha256

from club import access, bars
from club.access import Asker
from club.browser import expiry, sql
from club.changes.commits import Write
from club.clocks.units import DAY, MINUTE
from club.club import Club
from club.people import sql as people_sql
from club.people.players import Caller
from club.refusals import Reason, Refused
from club.servers import membership
from club.servers import sql as servers_sql
from club.servers.membership import IsMember
from club.tables.table import Table

TICKET_SECONDS = 10 * MINUTE
SIGN_IN_SECONDS = 30 * DAY
PASS_SECONDS = DAY

# Past one of these limits, a person's oldest ticket, sign-in or pass ends.
MAX_TICKETS_PER_PERSON = 5
MAX_SIGN_INS_PER_PERSON = 20
MAX_PASSES_PER_PERSON = 50

FINISHED_GAMES_LISTED = 10
_SECRET_BYTES = 32


class BrowserRefusal(Enum):
    BAD_TICKET = auto()
    """The ticket is unknown, used or expired."""
    SIGNED_OUT = auto()
    """The sign-in has ended, or has run out."""


@dataclass(frozen=True)
class Visitor:
    """A person, as one of their browsers is signed in."""

    user_id: int
    language: str | None
    """Their Discord language when they tapped, or None if the browser is to decide."""
    player_id: int
    sign_in_hash: bytes = field(repr=False)


class SignIns:
    """The tickets, sign-ins and onlookers' passes of everybody."""

    def __init__(self, club: Club, is_member: IsMember) -> None:
        self._club = club
        self._is_member = is_member
        self.listeners: list[Callable[[int], None]] = []
        """Each is called with a user's id as soon as their access may have ended."""

    # Signing in

    async def issue_ticket(
        self, asker: Asker, table: Table, language: str | None
    ) -> str:
        """Return a new ticket for the asker, and give an onlooker a pass to the table.

        Raise `Refused`, and store nothing, if they may not see the table or are barred.
        """
        if not await access.may_see(asker, table):
            raise Refused(Reason.NO_SUCH_TABLE)
        bars.require_not_barred(self._club, table.guild_id, asker.caller.user_id)

        player = await people_sql.find_or_add(self._club.db, asker.caller.user_id)
        now = self._club.clock()
        ticket = _new_secret()
        writes: list[Write] = [
            sql.add_ticket(
                _hash(ticket), player.id, table.guild_id, language, now + TICKET_SECONDS
            ),
            sql.keep_newest("tickets", player.id, MAX_TICKETS_PER_PERSON),
            expiry.LOOK_AGAIN,
        ]
        if not table.person_for_user(asker.caller.user_id):
            writes += [
                sql.add_pass(table.id, player.id, now + PASS_SECONDS),
                sql.keep_newest("onlooker_passes", player.id, MAX_PASSES_PER_PERSON),
            ]
        await self._club.commit(writes)
        return ticket

    async def redeem(self, ticket: str, held_secret: str = "") -> str:
        """Use up a ticket, and return the secret for the browser's cookie.

        `held_secret` is the cookie that the browser has now. If that signs in the same
        person, it is renewed and returned, so that one browser has only one sign-in.

        Raise `Refused` for a bad ticket, or if its person has left its server.
        """
        now = self._club.clock()
        ticket_row = sql.find_ticket(self._club.db, _hash(ticket), now)
        if ticket_row is None:
            raise Refused(BrowserRefusal.BAD_TICKET)

        # If several requests race with one ticket, only the first gets a sign-in here.
        secret = _new_secret()
        exchange = sql.exchange_ticket(
            _hash(ticket), _hash(secret), now + SIGN_IN_SECONDS
        )
        await self._club.commit(exchange)
        visitor = await self.visitor(secret)
        if visitor is None:
            raise Refused(BrowserRefusal.BAD_TICKET)

        try:
            await self.require_membership(visitor, ticket_row["guild_id"])
        except Refused:
            await self._club.commit([sql.delete_sign_in(visitor.sign_in_hash)])
            raise

        held = await self.visitor(held_secret)
        if held and held.player_id == visitor.player_id:
            renewal = sql.merge_sign_ins(held.sign_in_hash, visitor.sign_in_hash)
            await self._club.commit(renewal)
            return held_secret
        await self._end_surplus_sign_ins(visitor.player_id, visitor.user_id)
        return secret

    async def sign_in(self, user_id: int) -> str:
        """Sign a user in with no ticket, and return the secret for their cookie."""
        player = await people_sql.find_or_add(self._club.db, user_id)
        secret = _new_secret()
        expires_at = self._club.clock() + SIGN_IN_SECONDS
        await self._club.commit(
            [sql.add_sign_in(_hash(secret), player.id, expires_at), expiry.LOOK_AGAIN]
        )
        await self._end_surplus_sign_ins(player.id, user_id)
        return secret

    async def _end_surplus_sign_ins(self, player_id: int, user_id: int) -> None:
        if sql.count_sign_ins(self._club.db, player_id) <= MAX_SIGN_INS_PER_PERSON:
            return
        await self._club.commit(
            [sql.keep_newest("sign_ins", player_id, MAX_SIGN_INS_PER_PERSON)]
        )
        self.tell_listeners(user_id)

    # What a signed-in browser may see

    async def visitor(self, secret: str) -> Visitor | None:
        """Return whom a cookie's secret signs in, or None if nobody."""
        sign_in_hash = _hash(secret)
        row = sql.find_sign_in(self._club.db, sign_in_hash, self._club.clock())
        if row is None:
            return None
        return Visitor(row["user_id"], row["language"], row["player_id"], sign_in_hash)

    def require_signed_in(self, visitor: Visitor) -> None:
        """Refuse if the visitor's sign-in has ended since it was looked up."""
        now = self._club.clock()
        if sql.find_sign_in(self._club.db, visitor.sign_in_hash, now) is None:
            raise Refused(BrowserRefusal.SIGNED_OUT)

    async def load_table(self, visitor: Visitor, table_id: str) -> Table:
        """Return a table for the visitor to see or act at, or raise `Refused`.

        A table that they may not see is refused as if it did not exist. This never asks
        Discord, and is cheap enough to call for every update of a page.
        """
        try:
            table = await self._club.tables.get(table_id)
        finally:
            # This comes after the load, during which the sign-in may have ended. Its
            # refusal also replaces any that would tell of the table.
            self.require_signed_in(visitor)

        async def has_pass(_channel_id: int) -> bool:
            now = self._club.clock()
            return sql.has_pass(self._club.db, table.id, visitor.player_id, now)

        asker = Asker(
            Caller(visitor.user_id),
            table.guild_id,
            can_see=has_pass,
            is_member=self._is_member,
        )
        if not await access.may_see(asker, table):
            raise Refused(Reason.NO_SUCH_TABLE)
        if servers_sql.has_left(self._club.db, table.guild_id, visitor.player_id):
            raise Refused(Reason.NOT_A_MEMBER)
        bars.require_not_barred(self._club, table.guild_id, visitor.user_id)
        return table

    async def require_membership(self, visitor: Visitor, guild_id: int) -> None:
        """Ask Discord whether the visitor has left a server, and refuse if so.

        They then lose their seats and passes there. A slow answer refuses nothing, but
        is still acted on when it comes.
        """
        check = self._end_access_if_left(guild_id, visitor.user_id)
        has_left = await access.wait_briefly_for(check)
        if has_left:
            raise Refused(Reason.NOT_A_MEMBER)

    async def _end_access_if_left(self, guild_id: int, user_id: int) -> bool:
        """Return whether a user has left a server, and if so end their access there."""
        has_left = await membership.has_left(
            self._club, self._ask_and_end_passes, guild_id, user_id
        )
        if has_left:
            # This comes last, because an open page looks at once at what is stored.
            self.tell_listeners(user_id)
        return has_left

    async def _ask_and_end_passes(self, guild_id: int, user_id: int) -> bool | None:
        """Ask whether a user is in a server, and end their passes there if not."""
        is_present = await self._is_member(guild_id, user_id)
        if is_present is False:
            player_id = await self._club.people.player_id(user_id)
            await self._club.commit([sql.delete_passes_in_server(player_id, guild_id)])
        elif is_present:
            await membership.note_return(self._club, guild_id, user_id)
        return is_present

    async def list_tables(self, visitor: Visitor) -> list[Table]:
        """Return the visitor's open tables, and then their latest finished games.

        Those in a server that they are known to have left, or in which they are barred,
        are left out. Raise `Refused` if the sign-in has ended.
        """
        db = self._club.db
        tables = self._club.tables
        finished_ids = await sql.latest_finished(
            db, visitor.player_id, FINISHED_GAMES_LISTED
        )
        finished = await tables.get_many(finished_ids)

        servers_left = await sql.servers_left(db, visitor.player_id)
        all_open = await tables.open_tables_of(visitor.user_id, unlisted_too=True)
        still_open = [table for table in all_open if table.guild_id not in servers_left]

        self.require_signed_in(visitor)
        return [
            table
            for table in still_open + finished
            if not bars.find_bar(self._club, table.guild_id, visitor.user_id)
        ]

    # Signing out

    async def sign_out(self, visitor: Visitor) -> None:
        """End the sign-in of one browser."""
        await self._club.commit([sql.delete_sign_in(visitor.sign_in_hash)])
        self.tell_listeners(visitor.user_id)

    async def sign_out_everywhere(self, user_id: int) -> None:
        """End all of a user's sign-ins, unused tickets and passes."""
        player_id = await self._club.people.player_id(user_id)
        await self._club.commit(sql.delete_all_of(player_id))
        self.tell_listeners(user_id)

    async def note_bar(self, _guild_id: int, user_id: int) -> None:
        """Have the open pages of a user who has been barred check their access."""
        self.tell_listeners(user_id)

    def tell_listeners(self, user_id: int) -> None:
        """Tell the listeners that a user's access may have ended."""
        for listener in self.listeners:
            listener(user_id)


def _new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def _hash(secret: str) -> bytes:
    """Return the hash that is stored for a secret.

    A secret is random and too long to guess, so it needs no salt and no slow hash.
    """
    # What a browser sends in its place may be any text, even one that is not Unicode.
    return sha256(secret.encode(errors="replace")).digest()
