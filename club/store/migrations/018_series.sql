-- Events that repeat.

-- The nights of each series. The latest one's state has the schedule, and who is invited.
CREATE TABLE series_nights (
    event_id TEXT PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    series_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    UNIQUE (series_id, number)
) WITHOUT ROWID;

-- What a player got at a finished night of a series, for the standings of that series.
ALTER TABLE event_people ADD COLUMN points REAL;
