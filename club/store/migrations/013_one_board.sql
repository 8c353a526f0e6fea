-- A game has one board, where it had one for each round.

-- Each running game keeps the board that it shows now, which is its newest.
CREATE TEMP TABLE boards AS
    SELECT key AS table_id, max(messages.id) AS row_id,
        -- Without a thread, the board takes the place of the lobby's message.
        json_extract(state, '$.in_thread') IS NOT 1 AND json_extract(state, '$.origin.has_lobby') IS NOT 0
            AS replaces_lobby
    FROM messages JOIN tables ON tables.id = key
    WHERE kind = 'table' AND topic IN ('round', 'all_rounds') AND ended_at ISNULL AND json_valid(state)
    GROUP BY key;

DELETE FROM messages
WHERE kind = 'table' AND topic = 'lobby' AND key IN (SELECT table_id FROM boards WHERE replaces_lobby);
UPDATE messages SET topic = iif(replaces_lobby, 'lobby', 'board'), number = 0, wanted = wanted + 1
FROM boards WHERE id = row_id;

-- A call to start no longer lasts. Making it pending has it deleted, unless someone is yet to come.
UPDATE messages SET wanted = wanted + 1
WHERE kind = 'table' AND topic = 'start' AND key IN (SELECT table_id FROM boards);

-- The results of earlier rounds stay in Discord as they are, and are no longer looked after.
DELETE FROM messages WHERE kind = 'table' AND topic IN ('round', 'all_rounds');

DROP TABLE boards;
