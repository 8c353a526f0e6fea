-- The queue for round by round joins the other async queue, and leagues get reminders.

-- Someone who waits in both queues keeps the place that they have in the remaining one.
UPDATE OR IGNORE queue SET pace = 'async' WHERE pace = 'async-rounds';
DELETE FROM queue WHERE pace = 'async-rounds';

UPDATE alerts SET queue_pace = 'async' WHERE queue_pace = 'async-rounds';
UPDATE OR IGNORE timers SET key = replace(key, ':async-rounds', ':async') WHERE kind = 'queue alert';

-- An alert counts those who wait, and the news of a lobby may have named a deleted place.
UPDATE messages SET wanted = wanted + 1
WHERE message_id NOTNULL AND (
    (kind = 'queue' AND topic = 'lobby')
    OR (kind = 'alert' AND key IN (SELECT CAST(guild_id AS TEXT) FROM alerts WHERE queue_pace = 'async')));

-- The joined queue may fill a table, and a running league has to plan its reminders.
UPDATE timers SET due = 0 WHERE kind IN ('queue', 'event');
