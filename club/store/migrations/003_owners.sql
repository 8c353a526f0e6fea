-- Timers and owed messages belong to any owner, named by a kind and a key, and a table has an origin.

CREATE TABLE timers (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    due REAL NOT NULL,
    -- New whenever it is set, so that a handler cannot clear a timer that was set again meanwhile.
    stamp INTEGER NOT NULL DEFAULT (random()),
    failed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, key)
);
CREATE INDEX timers_in_order ON timers (kind, due);
INSERT INTO timers (kind, key, due)
    SELECT 'table', id, wake_at FROM tables WHERE wake_at NOTNULL
    UNION ALL SELECT 'league', id, 0 FROM guilds
    UNION ALL SELECT 'server', id, 0 FROM guilds WHERE removed_at NOTNULL
    UNION ALL SELECT 'season', id, 0 FROM seasons WHERE closed AND wake_at NOTNULL;

-- The other columns are as they were.
ALTER TABLE messages RENAME TO old_messages;
CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    topic TEXT NOT NULL,
    number INTEGER NOT NULL DEFAULT 0,
    player_id INTEGER NOT NULL DEFAULT 0,
    by_dm INTEGER NOT NULL DEFAULT 0,
    wanted INTEGER NOT NULL DEFAULT 1,
    sent INTEGER NOT NULL DEFAULT 0,
    repost INTEGER NOT NULL DEFAULT 0,
    nonce TEXT NOT NULL DEFAULT (hex(randomblob(12))),
    channel_id INTEGER,
    message_id INTEGER,
    UNIQUE (kind, key, topic, number, player_id, by_dm)
);
INSERT INTO messages SELECT id, 'table', table_id, topic, number, player_id, by_dm, wanted, sent, repost, nonce,
    channel_id, message_id FROM old_messages;
INSERT INTO messages (kind, key, topic, nonce)
    SELECT 'season', id, 'podium', nonce FROM seasons WHERE closed AND NOT posted AND wake_at NOTNULL;
DROP TABLE old_messages;
CREATE INDEX owed_messages ON messages (kind, key) WHERE wanted > sent;

UPDATE tables SET state = json_set(json_remove(state, '$.daily'), '$.origin', json_set(
    '{"kind": "daily", "public": false, "clocks": false, "rated": false, "hints": false, "draws_seats": false}',
    '$.key', json_extract(state, '$.daily.day'), '$.ends_at', json_extract(state, '$.daily.ends_at')))
WHERE id IN (SELECT table_id FROM daily_runs) AND json_valid(state);

DROP INDEX tables_to_wake;
DROP INDEX seasons_to_wake;
ALTER TABLE tables DROP COLUMN wake_at;
ALTER TABLE seasons DROP COLUMN wake_at;
ALTER TABLE seasons DROP COLUMN nonce;
ALTER TABLE seasons DROP COLUMN posted;
DROP TABLE round_scores;
