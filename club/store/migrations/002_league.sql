-- Servers' settings, seasons, ratings, statistics and the daily deal.

CREATE TABLE guilds (id INTEGER PRIMARY KEY, settings TEXT NOT NULL DEFAULT '{}', removed_at REAL);
INSERT INTO guilds (id) SELECT DISTINCT guild_id FROM tables;
CREATE INDEX tables_by_guild ON tables (guild_id);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    began_at REAL NOT NULL,
    -- NULL until a manager ends a manual season.
    ends_at REAL,
    -- When to look at it next: to close it, and then to announce it. NULL when both are done.
    wake_at REAL,
    closed INTEGER NOT NULL DEFAULT 0,
    nonce TEXT NOT NULL DEFAULT (hex(randomblob(12))),
    posted INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX seasons_by_guild ON seasons (guild_id, began_at);
CREATE INDEX seasons_to_wake ON seasons (wake_at) WHERE wake_at IS NOT NULL;

-- A finished game's row is added with its last move, and `counted` is set in the transaction that
-- counts it, so it counts exactly once. Ratings are rebuilt from the summaries, in the order of ids.
CREATE TABLE outcomes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    summary TEXT,
    void INTEGER NOT NULL DEFAULT 0,
    counted INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX outcomes_by_guild ON outcomes (guild_id, id);
CREATE INDEX outcomes_to_count ON outcomes (guild_id, id) WHERE counted = 0;
INSERT INTO outcomes (table_id, guild_id) SELECT id, guild_id FROM tables WHERE status = 'finished' ORDER BY ended_at;

-- The rest follows from the outcomes. `scope` is a season's id, 0 for all rated games, or -1 for all games.
CREATE TABLE profiles (
    guild_id INTEGER NOT NULL,
    scope INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    profile TEXT NOT NULL,
    PRIMARY KEY (guild_id, scope, player_id)
) WITHOUT ROWID;

CREATE TABLE boards (
    guild_id INTEGER NOT NULL,
    scope INTEGER NOT NULL,
    board TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    value REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, scope, board, player_id)
) WITHOUT ROWID;
CREATE INDEX boards_in_order ON boards (guild_id, scope, board, value DESC, player_id, games);

CREATE TABLE formats (guild_id INTEGER NOT NULL, format TEXT NOT NULL, PRIMARY KEY (guild_id, format)) WITHOUT ROWID;

CREATE TABLE participations (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    outcome_id INTEGER NOT NULL REFERENCES outcomes ON DELETE CASCADE,
    place INTEGER NOT NULL,
    -- The all-time rating after the game, and how far it moved. NULL if the game was not rated for them.
    rating REAL,
    change REAL,
    achievements TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id, outcome_id)
) WITHOUT ROWID;
CREATE INDEX participations_by_outcome ON participations (outcome_id);

-- The name that a player last finished a game under, in each server. Only those here are on its boards.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;

CREATE TABLE daily_deals (
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    seed TEXT NOT NULL,
    ends_at REAL NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TABLE daily_runs (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    -- A hash of the deal's seed and the user, wiped when the day ends. It outlives a deletion of
    -- the player's data, which would otherwise buy a second try.
    ticket TEXT UNIQUE
) WITHOUT ROWID;
CREATE INDEX daily_runs_by_day ON daily_runs (guild_id, day);
CREATE INDEX daily_runs_by_player ON daily_runs (player_id, guild_id, day);
