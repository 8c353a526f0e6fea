-- Score pads, for games that are played with real cards.

CREATE TABLE pads (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- The channel whose readers may see it.
    seen_in INTEGER NOT NULL,
    stage TEXT NOT NULL,
    opened_at REAL NOT NULL,
    -- The rules and each round's entry, as JSON. It names people by their seats alone.
    state TEXT NOT NULL
);
CREATE INDEX pads_of_a_server ON pads (guild_id, opened_at);

CREATE TABLE pad_people (
    pad_id TEXT NOT NULL REFERENCES pads ON DELETE CASCADE,
    -- The keeper's is -1. One who also plays has two rows.
    seat INTEGER NOT NULL,
    -- A guest has none.
    player_id INTEGER REFERENCES players,
    name TEXT NOT NULL,
    -- The rest is there once the pad is finished.
    place INTEGER,
    total INTEGER,
    bids_made INTEGER,
    rounds INTEGER,
    PRIMARY KEY (pad_id, seat)
) WITHOUT ROWID;
CREATE INDEX pad_people_by_player ON pad_people (player_id) WHERE player_id NOTNULL;
