-- Queues, alerts of new tables, and events.

CREATE TABLE queue (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    pace TEXT NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id, pace)
) WITHOUT ROWID;

-- A server's latest.
CREATE TABLE alerts (
    guild_id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    table_id TEXT NOT NULL,
    pinged_at REAL NOT NULL
);

CREATE TABLE events (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    stage TEXT NOT NULL,
    -- Entries, rounds and results, as JSON. It names people by their player ids alone.
    state TEXT NOT NULL
);
CREATE INDEX events_of_a_server ON events (guild_id, stage);

-- Entrants and the organiser.
CREATE TABLE event_people (
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    -- Once the event has finished.
    place INTEGER,
    PRIMARY KEY (event_id, player_id)
) WITHOUT ROWID;
CREATE INDEX event_people_by_player ON event_people (player_id);

-- Open lobbies work out when to tell their hosts that they stand idle.
UPDATE timers SET due = 0 WHERE kind = 'table' AND key IN (
    SELECT id FROM tables WHERE ended_at IS NULL AND status = 'lobby');
