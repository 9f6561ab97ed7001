-- {SERIAL} and {BYTES} stand for the only types that the two databases spell differently.
-- Times are milliseconds since 1970. Flags are 0 or 1.

-- A guest has no name_key, password or recovery code.
CREATE TABLE users (
    id {SERIAL},
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    password_hash TEXT,
    recovery_hash TEXT,
    is_banned BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_user ON sessions (user_id);

CREATE TABLE records (
    seq {SERIAL},
    id TEXT NOT NULL UNIQUE,
    fingerprint TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    mode TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    frames BIGINT NOT NULL,
    winner BIGINT,
    by_forfeit BIGINT NOT NULL,
    is_listed BIGINT NOT NULL,
    -- Who uploaded it.
    owner_id BIGINT REFERENCES users ON DELETE SET NULL,
    size BIGINT NOT NULL
);
CREATE INDEX records_by_date ON records (is_listed, played_at, seq);
CREATE INDEX records_by_game ON records (is_listed, game, played_at, seq);
CREATE INDEX records_by_owner ON records (owner_id, played_at, seq, game, size);

-- Apart from the rest, so that lists never read one.
CREATE TABLE bodies (
    seq BIGINT PRIMARY KEY REFERENCES records ON DELETE CASCADE,
    body {BYTES} NOT NULL
);

-- The record's game, date and listing are repeated, so that one index answers a player's list.
CREATE TABLE seats (
    seq BIGINT NOT NULL REFERENCES records ON DELETE CASCADE,
    seat BIGINT NOT NULL,
    user_id BIGINT REFERENCES users ON DELETE SET NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    cpu BIGINT,
    score BIGINT NOT NULL,
    best_chain BIGINT NOT NULL,
    game TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    is_listed BIGINT NOT NULL,
    PRIMARY KEY (seq, seat)
);
CREATE INDEX seats_by_name ON seats (name_key, is_listed, played_at, seq, game);
CREATE INDEX seats_by_user ON seats (user_id, played_at, seq, is_listed, game);

-- rating, deviation, volatility and rated_at are null until the first rated match.
CREATE TABLE standings (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    best_chain BIGINT NOT NULL,
    rated_matches BIGINT NOT NULL DEFAULT 0,
    rating DOUBLE PRECISION,
    deviation DOUBLE PRECISION,
    volatility DOUBLE PRECISION,
    rated_at BIGINT,
    PRIMARY KEY (user_id, game)
);
CREATE INDEX standings_by_rating ON standings (game, rating) WHERE rating IS NOT NULL;

CREATE TABLE rating_changes (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    -- Counts that player's rated matches.
    number BIGINT NOT NULL,
    record_id TEXT NOT NULL,
    at BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    change BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, number)
);

CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    trial TEXT NOT NULL,
    seed TEXT NOT NULL,
    issued_at BIGINT NOT NULL,
    started_at BIGINT
);
CREATE INDEX tickets_by_user ON tickets (user_id, issued_at);

-- Each player's best. A race's score is minus its milliseconds, so that higher is always better.
CREATE TABLE scores (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    trial TEXT NOT NULL,
    score BIGINT NOT NULL,
    seq BIGINT NOT NULL REFERENCES records ON DELETE CASCADE,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, game, trial)
);
CREATE INDEX scores_by_rank ON scores (game, trial, score DESC, at);
CREATE INDEX scores_by_record ON scores (seq);

-- When a player first opened a day's puzzle. Its first solve closes it, and is a score of the
-- trial 'daily-' || day.
CREATE TABLE dailies (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    game TEXT NOT NULL,
    day BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    is_closed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, day)
);
