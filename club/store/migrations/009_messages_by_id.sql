-- Discord reports every deleted message by its id, and the bot asks whether it is one of its own.

CREATE INDEX messages_by_id ON messages (message_id) WHERE message_id NOTNULL;
