-- Ratings that cannot be farmed, and the voiding of all of one member's games.

-- The player along with all of whose games this one was voided. An undo restores only those games.
ALTER TABLE outcomes ADD COLUMN voided_for INTEGER;
CREATE INDEX outcomes_voided_together ON outcomes (guild_id, voided_for) WHERE voided_for NOTNULL;

-- A closed season keeps the rules that it was won by.
ALTER TABLE seasons ADD COLUMN capped INTEGER NOT NULL DEFAULT 1;
UPDATE seasons SET capped = 0 WHERE closed;

-- A badge that a game has earned stays, even if the game would not earn it now.
UPDATE outcomes SET summary = json_patch(summary, json_object('badges', json(earned))) FROM (
    SELECT outcome_id, json_group_object(CAST(player_id AS TEXT), achievements) AS earned FROM participations
    WHERE achievements != '' GROUP BY outcome_id)
WHERE id = outcome_id AND json_valid(summary);

INSERT OR REPLACE INTO meta SELECT 'rebuild:' || guild_id, random() FROM outcomes GROUP BY guild_id;
INSERT OR REPLACE INTO timers (kind, key, due) SELECT DISTINCT 'league', guild_id, 0 FROM outcomes;
