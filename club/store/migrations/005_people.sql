-- Who is still in a server, what has been shared, forfeits, and seasons that keep their names.

-- The rebuild below makes these again from their games.
UPDATE outcomes SET summary = NULL WHERE NOT json_valid(summary);

CREATE TABLE roll (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    -- 1 if they were not in the server then. They are on no board meanwhile.
    gone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX roll_in_turn ON roll (guild_id, asked_at);
CREATE INDEX roll_of_the_gone ON roll (guild_id) WHERE gone;
INSERT INTO roll (guild_id, player_id, asked_at)
    SELECT DISTINCT guild_id, player_id, 0 FROM people JOIN tables ON tables.id = table_id
    JOIN players ON players.id = player_id WHERE user_id NOTNULL AND (seated OR started_at NOTNULL);
INSERT INTO timers (kind, key, due) SELECT DISTINCT 'roll', guild_id, 0 FROM roll;

CREATE TABLE shares (
    guild_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    state TEXT,
    PRIMARY KEY (guild_id, what)
) WITHOUT ROWID;

-- Names that begin alike, as far as a screen shows them.
CREATE INDEX namesakes ON members (guild_id, lower(substr(name, 1, 17)));

-- A finished game's state names its forfeits, and its places follow them.
CREATE TEMP TABLE forfeits AS
WITH seats AS (
    SELECT table_id, seat.key AS seat, CASE
        WHEN json_extract(seat.value, '$.control') = 'given_up' THEN 'left'
        WHEN json_extract(seat.value, '$.occupants[0]') != json_extract(seat.value, '$.occupants[#-1]')
        THEN 'taken_over' END AS how
    FROM outcomes JOIN tables ON tables.id = table_id, json_each(iif(json_valid(state), state, '{}'), '$.seats') AS seat
    WHERE seat.type = 'object' AND (summary ISNULL OR summary LIKE '%"forfeited":true%'))
SELECT table_id, seat, coalesce(how, 'stood_in') AS kind FROM seats WHERE how NOTNULL OR (
    SELECT 3 * count(DISTINCT iif(kind = 'play', number, round || kind)) FILTER (WHERE author = 'stand_in')
        > count(DISTINCT iif(kind = 'play', number, round || kind))
    FROM moves WHERE moves.table_id = seats.table_id AND moves.seat = seats.seat AND author != 'forced');
UPDATE tables SET state = json_set(state, '$.forfeits', json(named)) FROM (
    SELECT table_id, json_group_object(CAST(seat AS TEXT), kind) AS named FROM forfeits GROUP BY table_id)
WHERE id = table_id;
WITH standings AS (
    SELECT table_id, seat, total,
        CASE kind WHEN 'left' THEN 0 WHEN 'taken_over' THEN 1 WHEN 'stood_in' THEN 2 ELSE 3 END AS standing
    FROM results LEFT JOIN forfeits USING (table_id, seat) WHERE table_id IN (SELECT table_id FROM forfeits)),
counted AS (
    SELECT *, total * (standing = max(standing) OVER (PARTITION BY table_id)) AS score FROM standings)
UPDATE results SET place = ranked.place FROM (
    SELECT table_id, seat, rank() OVER (PARTITION BY table_id ORDER BY standing DESC, score DESC) AS place
    FROM counted) AS ranked
WHERE results.table_id = ranked.table_id AND results.seat = ranked.seat;
DROP TABLE forfeits;

-- A season is named for its month or quarter, or else for its first day in the zone that it began in.
ALTER TABLE seasons ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE seasons ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
UPDATE seasons SET zone = coalesce((
    SELECT json_extract(iif(json_valid(settings), settings, '{}'), '$.zone') FROM guilds WHERE id = guild_id), 'UTC');
-- Midnight on the first, in any zone, falls on a quarter of an hour and on the 1st or 2nd at UTC+14.
UPDATE seasons SET name = strftime('%Y-%m', began_at + 50400, 'unixepoch')
WHERE kind = 'monthly' AND began_at = CAST(began_at / 900 AS INTEGER) * 900
    AND strftime('%d %H:%M', began_at + 50400, 'unixepoch') <= '02 02:00';
-- A quarter that a manager began may have only hours left.
UPDATE seasons SET name = strftime('%Y Q', inside, 'unixepoch') || ((strftime('%m', inside, 'unixepoch') + 2) / 3)
FROM (SELECT id AS season, iif(began_at = CAST(began_at / 900 AS INTEGER) * 900, began_at + 50400,
    min(began_at + 50400, (began_at + coalesce(ends_at, began_at)) / 2)) AS inside FROM seasons)
WHERE id = season AND kind = 'quarterly';

-- A manual season that was made after the one that follows it was never opened: a game had only begun
-- before that one's first. Its games go to that season, or if that is closed, count for all time only.
CREATE TEMP TABLE phantoms AS
SELECT id, guild_id, began_at FROM seasons AS phantom WHERE kind = 'manual' AND EXISTS (
    SELECT 1 FROM seasons WHERE guild_id = phantom.guild_id AND began_at = phantom.ends_at AND id < phantom.id);
DELETE FROM seasons WHERE id IN (SELECT id FROM phantoms);
UPDATE outcomes SET summary = json_set(summary, '$.season', (
    SELECT iif(closed, NULL, id) FROM seasons
    WHERE guild_id = phantoms.guild_id AND began_at >= phantoms.began_at ORDER BY began_at LIMIT 1))
FROM phantoms WHERE outcomes.guild_id = phantoms.guild_id AND json_extract(summary, '$.season') = phantoms.id;
DELETE FROM messages WHERE kind = 'season' AND key IN (SELECT CAST(id AS TEXT) FROM phantoms);
DELETE FROM timers WHERE kind = 'season' AND key IN (SELECT CAST(id AS TEXT) FROM phantoms);
DROP TABLE phantoms;

-- Ratings are worked out again, with games weighed by their size. Closed seasons and earned badges stay.
ALTER TABLE seasons ADD COLUMN weighed INTEGER NOT NULL DEFAULT 1;
UPDATE seasons SET weighed = 0 WHERE closed;
UPDATE outcomes SET summary = json_set(summary, '$.badges', json(earned)) FROM (
    SELECT outcome_id, json_group_object(CAST(player_id AS TEXT), achievements) AS earned FROM participations
    WHERE achievements != '' GROUP BY outcome_id)
WHERE id = outcome_id;
INSERT OR REPLACE INTO meta SELECT 'rebuild:' || guild_id, random() FROM outcomes GROUP BY guild_id;
INSERT OR REPLACE INTO timers (kind, key, due) SELECT DISTINCT 'league', guild_id, 0 FROM outcomes;

-- A day that a change of zone made longer is secret until its new end, also at the tables from before.
UPDATE tables SET state = json_set(state, '$.origin.ends_at', ends_at)
FROM daily_runs JOIN daily_deals USING (guild_id, day)
WHERE id = table_id AND CASE WHEN json_valid(state) THEN json_extract(state, '$.origin.ends_at') < ends_at END;
