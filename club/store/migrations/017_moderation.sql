-- Suspensions, and the private lists of people to avoid. Both know a person by a salted
-- hash of their Discord id, which outlasts their erasure.

-- A row is deleted when its suspension ends or is lifted.
CREATE TABLE suspensions (
    -- No id is used twice, so an old button cannot lift another suspension.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_hash BLOB NOT NULL,
    -- This is NULL once the member has erased their data.
    player_id INTEGER REFERENCES players,
    reason TEXT NOT NULL,
    ends_at REAL NOT NULL,
    -- Whether the member has been taken out of all that was open in the server.
    is_carried_out INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_hash, guild_id)
);
CREATE INDEX suspensions_by_guild ON suspensions (guild_id, ends_at);

-- A row is one person on the list of the player `player_id`.
CREATE TABLE avoided (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    avoided_hash BLOB NOT NULL,
    -- Their name when they were added. It is empty once they have erased their data.
    name TEXT NOT NULL,
    UNIQUE (player_id, avoided_hash)
);
CREATE INDEX avoided_by_hash ON avoided (avoided_hash);
