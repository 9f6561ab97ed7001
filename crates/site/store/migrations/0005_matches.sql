-- Places count from 1, and a team shares one. A solo or unfinished round has none. `own_game` is the
-- seat's game in a round whose game is 'party'.
ALTER TABLE seats ADD COLUMN place BIGINT;
ALTER TABLE seats ADD COLUMN team BIGINT;
ALTER TABLE seats ADD COLUMN own_game TEXT;

-- Each round of a match has the score as it stood after that round. So a match can be shown whichever
-- of its rounds have arrived, and its players' names are stored nowhere but in `seats`.
ALTER TABLE records ADD COLUMN match_id TEXT;
ALTER TABLE records ADD COLUMN match_scoring TEXT;
ALTER TABLE records ADD COLUMN match_goal BIGINT;
CREATE INDEX records_by_match ON records (match_id, played_at, seq) WHERE match_id IS NOT NULL;
ALTER TABLE seats ADD COLUMN match_seat BIGINT;
ALTER TABLE seats ADD COLUMN match_wins BIGINT;
ALTER TABLE seats ADD COLUMN match_points BIGINT;
ALTER TABLE seats ADD COLUMN match_place BIGINT;

-- A match that was played to its end. The row is written with the last round and any ratings. That
-- round's seats have the final score and places.
CREATE TABLE matches (
    seq {SERIAL},
    id TEXT NOT NULL UNIQUE,
    last_round BIGINT NOT NULL UNIQUE REFERENCES records ON DELETE CASCADE
);

CREATE INDEX rating_changes_by_record ON rating_changes (record_id);
