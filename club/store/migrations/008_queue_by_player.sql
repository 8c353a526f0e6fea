-- Each live deal asks whether its people wait in a queue.

CREATE INDEX queue_by_player ON queue (player_id);
