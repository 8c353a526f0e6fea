-- Practice games, posted panels, and news for people in a queue.

-- A player's level, table size and rules for their next practice game, as JSON.
CREATE TABLE practice_setups (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    setup TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE practice_games (
    -- A later game has a higher number.
    number INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players
);
CREATE INDEX practice_games_by_player ON practice_games (player_id);

CREATE TABLE panels (
    -- Never reused, so that a panel that is posted again gets a new message.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    is_welcome INTEGER NOT NULL,
    -- 1 once its message is known to have reached Discord.
    was_sent INTEGER NOT NULL DEFAULT 0,
    -- The open tables and the number waiting, as JSON, and when they last changed. It names nobody.
    activity TEXT NOT NULL,
    refreshed_at REAL NOT NULL,
    UNIQUE (guild_id, channel_id)
);

-- Places in a queue that have run out, kept for as long as the message that says so. The columns are those of `queue`.
CREATE TABLE lapsed_places (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    pace TEXT NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id, pace)
) WITHOUT ROWID;

-- An alert about a queue has that queue's pace, and an empty `table_id`.
ALTER TABLE alerts ADD COLUMN queue_pace TEXT;
