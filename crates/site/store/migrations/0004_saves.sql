-- The parts of a player's saves. A value is JSON, and replaces only one of lower priority. The
-- revision grows with each write to that player's saves.
CREATE TABLE saves (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    priority BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    size BIGINT NOT NULL,
    PRIMARY KEY (user_id, name)
);
CREATE INDEX saves_by_revision ON saves (user_id, revision, size);

-- Each judged run, so that it gets the same verdict if it is sent again, and can become its player's
-- entry in `scores`. The score is null if the run does not count.
CREATE TABLE runs (
    seq BIGINT PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    trial TEXT NOT NULL,
    verdict TEXT NOT NULL,
    score BIGINT,
    at BIGINT NOT NULL
);
CREATE INDEX runs_by_user ON runs (user_id, game, trial, score);

-- The round's fingerprint, whoever sent it, and each seat's figures as JSON. Both are null until an
-- older record has been replayed.
ALTER TABLE records ADD COLUMN content TEXT;
ALTER TABLE seats ADD COLUMN figures TEXT;
CREATE INDEX records_by_content ON records (content) WHERE is_listed = 1;
CREATE INDEX records_to_replay ON records (seq) WHERE content IS NULL;
