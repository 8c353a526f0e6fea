-- Access to the card table in the browser. A secret is stored only as its SHA-256 hash.

-- A ticket is the secret in a sign-in link. It is deleted when it is used.
CREATE TABLE tickets (
    hash BLOB PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players,
    -- The server of the table that the link leads to.
    guild_id INTEGER NOT NULL,
    language TEXT,
    expires_at REAL NOT NULL
);
CREATE INDEX tickets_by_player ON tickets (player_id);
CREATE INDEX tickets_by_expiry ON tickets (expires_at);

-- A sign-in is the secret in one browser's cookie.
CREATE TABLE sign_ins (
    hash BLOB PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players,
    language TEXT,
    expires_at REAL NOT NULL
);
CREATE INDEX sign_ins_by_player ON sign_ins (player_id);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);

-- A pass lets somebody watch a table that is not their own, and its replay.
CREATE TABLE onlooker_passes (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    expires_at REAL NOT NULL,
    PRIMARY KEY (table_id, player_id)
);
CREATE INDEX onlooker_passes_by_player ON onlooker_passes (player_id);
CREATE INDEX onlooker_passes_by_expiry ON onlooker_passes (expires_at);
