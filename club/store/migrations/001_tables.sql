-- Tables, their moves, and what Discord is owed. Times are seconds since the epoch.

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE players (
    -- Never reused, so that a new player cannot inherit the games of an erased one.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE,
    preferences TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed TEXT NOT NULL,
    -- Seats, clocks, orders and votes, as JSON. Nothing is ever looked up by them.
    state TEXT NOT NULL,
    created_at REAL NOT NULL,
    started_at REAL,
    ended_at REAL,
    wake_at REAL
);
CREATE INDEX tables_to_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX open_tables ON tables (guild_id) WHERE ended_at IS NULL;

CREATE TABLE people (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    -- 1 while they hold a seat and the table is not over.
    seated INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) WITHOUT ROWID;
CREATE INDEX people_by_player ON people (player_id, seated);

CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    made_at REAL NOT NULL,
    author TEXT NOT NULL,
    -- Who held the seat then.
    player_id INTEGER,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Both follow from the moves. They are stored so that nothing has to replay a game to rank it.
CREATE TABLE round_scores (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    cards INTEGER NOT NULL,
    bid INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (table_id, round, seat)
) WITHOUT ROWID;

CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    total INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

-- A message is owed while wanted > sent. Ids give the order of sending.
CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    topic TEXT NOT NULL,
    number INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    by_dm INTEGER NOT NULL,
    wanted INTEGER NOT NULL DEFAULT 1,
    sent INTEGER NOT NULL DEFAULT 0,
    -- The posted copy must go, and a new one be sent if the table still wants it.
    repost INTEGER NOT NULL DEFAULT 0,
    nonce TEXT NOT NULL DEFAULT (hex(randomblob(12))),
    channel_id INTEGER,
    message_id INTEGER,
    UNIQUE (table_id, topic, number, player_id, by_dm)
);
CREATE INDEX owed_messages ON messages (table_id) WHERE wanted > sent;

CREATE TABLE outages (began_at REAL NOT NULL, ended_at REAL NOT NULL);
