-- The tables of a league learn when their round ends, so that they show no later deadline.

INSERT OR REPLACE INTO timers (kind, key, due) SELECT 'event tables', id, 0 FROM events WHERE stage = 'open';

-- Each live deal asks whether its people wait in a queue.
CREATE INDEX queue_by_player ON queue (player_id);
