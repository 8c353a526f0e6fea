-- One guard for erasure, one way to stop a clock, and no more snapshots.

-- A player's Discord id moves here as their erasure begins, and goes when that is complete.
ALTER TABLE players ADD COLUMN erasing_user_id INTEGER;
CREATE INDEX players_being_erased ON players (erasing_user_id) WHERE erasing_user_id NOTNULL;

-- Inserting a row here fails the transaction. `club/changes/sql.py` inserts the erased players of a change.
CREATE VIEW erasure_guard AS SELECT NULL AS erased_player;
CREATE TRIGGER erased_meanwhile INSTEAD OF INSERT ON erasure_guard
BEGIN SELECT raise(ABORT, 'a player was erased meanwhile'); END;

DROP TRIGGER move_changed;
DROP TRIGGER move_deleted;
DROP TRIGGER deal_changed;
DROP TABLE snapshots;

-- An origin's `public` said two things, which now have a field each.
UPDATE tables SET state = json_set(
    json_remove(state, '$.origin.public'), '$.origin.in_channel', json('false'), '$.origin.listed', json('false'))
WHERE CASE WHEN json_valid(state) THEN json_extract(state, '$.origin.public') = 0 END;

-- Every stopped clock of whatever is still open becomes a stop. `seat` is NULL for the stop of a whole table.
CREATE TEMP TABLE open_tables_now AS SELECT id, state FROM tables WHERE ended_at ISNULL AND json_valid(state);
CREATE TEMP TABLE open_events_now AS SELECT id, state FROM events WHERE stage = 'open' AND json_valid(state);
CREATE TEMP TABLE stops (kind, owner, seat, cause, began_at, ends_at, is_lifted, by_seat);

-- The cause of a hold was not stored once it was over, and no longer matters then.
INSERT INTO stops
    SELECT 'table', id, NULL, iif(in_force AND json_extract(state, '$.warming_up'), 'warm_up', 'pause'),
        json_extract(span, '$[0]'), json_extract(span, '$[1]'), NOT in_force,
        iif(in_force, json_extract(state, '$.paused_by'), NULL)
    FROM (
        SELECT open_tables_now.id, state, hold.value AS span, hold.key = json_array_length(state, '$.holds') - 1
            AND (json_extract(state, '$.warming_up') IS 1 OR json_extract(state, '$.paused_by') NOTNULL) AS in_force
        FROM open_tables_now, json_each(state, '$.holds') AS hold WHERE hold.type = 'array');
INSERT INTO stops
    SELECT 'table', id, NULL, 'stall', json_extract(state, '$.stalled_at') AS began_at, NULL, 0, NULL
    FROM open_tables_now WHERE began_at NOTNULL;
INSERT INTO stops
    SELECT 'table', open_tables_now.id, NULL, 'out_of_reach',
        json_extract(span.value, '$[0]'), json_extract(span.value, '$[1]'), 1, NULL
    FROM open_tables_now, json_each(state, '$.frozen') AS span WHERE span.type = 'array';
INSERT INTO stops
    SELECT 'table', id, NULL, 'out_of_reach', json_extract(state, '$.frozen_at') AS began_at, NULL, 0, NULL
    FROM open_tables_now WHERE began_at NOTNULL;
-- Only a seat's latest time away can still be running.
INSERT INTO stops
    SELECT 'table', open_tables_now.id, seat.key, 'away',
        json_extract(span.value, '$[0]'), json_extract(span.value, '$[1]'),
        span.key < json_array_length(state, seat.fullkey || '.away') - 1, NULL
    FROM open_tables_now, json_each(state, '$.seats') AS seat, json_each(state, seat.fullkey || '.away') AS span
    WHERE span.type = 'array';
INSERT INTO stops
    SELECT 'event', open_events_now.id, NULL, 'out_of_reach',
        json_extract(span.value, '$[0]'), json_extract(span.value, '$[1]'), 1, NULL
    FROM open_events_now, json_each(state, '$.outages') AS span WHERE span.type = 'array';
INSERT INTO stops
    SELECT 'event', id, NULL, 'out_of_reach', json_extract(state, '$.down_since') AS began_at, NULL, 0, NULL
    FROM open_events_now WHERE began_at NOTNULL;

CREATE TEMP TABLE lists AS
    SELECT kind, owner, seat, json_object('all', json_group_array(json_object(
        'cause', cause, 'start', began_at, 'end', ends_at,
        'is_lifted', json(iif(is_lifted, 'true', 'false')), 'by_seat', by_seat))) AS list
    FROM (SELECT * FROM stops ORDER BY kind, owner, seat, began_at) GROUP BY kind, owner, seat;
CREATE INDEX temp.lists_by_owner ON lists (kind, owner, seat);

-- The old fields are no longer read, and go with each row's next save.
UPDATE tables SET state = json_set(state, '$.stops', json(list))
FROM lists WHERE kind = 'table' AND owner = id AND seat ISNULL;
UPDATE tables SET state = json_set(state, '$.seats', json((
    SELECT json_group_array(json_set(state_of_seat, '$.stops', json(coalesce(list, '{}'))))
    FROM (SELECT key AS number, iif(type = 'object', value, '{}') AS state_of_seat FROM json_each(state, '$.seats'))
    LEFT JOIN lists ON kind = 'table' AND owner = tables.id AND seat = number)))
WHERE id IN (SELECT owner FROM lists WHERE kind = 'table' AND seat NOTNULL);
UPDATE events SET state = json_set(state, '$.stops', json(list)) FROM lists WHERE kind = 'event' AND owner = id;

DROP TABLE open_tables_now;
DROP TABLE open_events_now;
DROP TABLE stops;
DROP TABLE lists;
