-- A pad's guests can be told apart, and a pad knows whether it was abandoned.

-- Seats with the same id are one guest. A seat without one is recognised by its name.
ALTER TABLE pad_people ADD COLUMN guest_id TEXT NOT NULL DEFAULT '';
-- The name that the seat had before it was joined to another guest.
ALTER TABLE pad_people ADD COLUMN former_name TEXT NOT NULL DEFAULT '';

-- A pad that closed by itself was not marked. It did so 30 days after it was last written
-- in, which a game that people end themselves hardly ever lasts.
UPDATE pads SET state = json_set(state, '$.timed_out', json('true'))
WHERE stage = 'finished'
    AND iif(json_valid(state), json_extract(state, '$.changed_at'), 0) >= opened_at + 30 * 86400;
