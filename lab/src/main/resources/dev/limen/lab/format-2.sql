-- From format 1 to format 2. Like schema.sql, this never changes: a further change needs a format of its own.
ALTER TABLE study ADD COLUMN port INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;

CREATE TABLE events (
  number INTEGER PRIMARY KEY,  -- in the order of recording, whatever the clock did
  participant INTEGER NOT NULL REFERENCES participants,
  kind TEXT NOT NULL,
  session INTEGER NOT NULL,
  value REAL NOT NULL,
  at TEXT NOT NULL
) STRICT;

CREATE INDEX events_of_participant ON events (participant);
