-- Ratings that cannot be farmed, and the voiding of all of one member's games.

-- Why a game is void: along with all of this player's games, or by itself if the player is 0.
CREATE TABLE voidings (
    outcome_id INTEGER NOT NULL REFERENCES outcomes ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (outcome_id, player_id)
) WITHOUT ROWID;
INSERT INTO voidings SELECT id, 0 FROM outcomes WHERE void;

-- 1 if the player alone stayed, and beat nobody. The rebuild below works it out.
ALTER TABLE participations ADD COLUMN walkover INTEGER NOT NULL DEFAULT 0;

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
