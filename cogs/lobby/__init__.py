"""Opening a table, taking a seat at it and leaving it."""
