-- Each round of a game in progress, as its moves have left it. A row may be deleted at any time.

CREATE TABLE snapshots (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    round INTEGER NOT NULL,
    format INTEGER NOT NULL,
    -- How many moves and rounds the game had when this row was written.
    moves INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, round)
) WITHOUT ROWID;

-- The bot only ever adds moves. If an operator mends a game by hand, that is what counts.
CREATE TRIGGER move_changed AFTER UPDATE ON moves
BEGIN DELETE FROM snapshots WHERE table_id = old.table_id; END;
CREATE TRIGGER move_deleted AFTER DELETE ON moves
BEGIN DELETE FROM snapshots WHERE table_id = old.table_id; END;
CREATE TRIGGER deal_changed AFTER UPDATE OF seed, rules ON tables
BEGIN DELETE FROM snapshots WHERE table_id = old.id; END;
