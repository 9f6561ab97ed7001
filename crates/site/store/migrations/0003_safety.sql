-- What a registered name looks like, for comparing: see name.rs. They are not unique, since
-- accounts from before these columns keep their names.
ALTER TABLE users ADD COLUMN skeleton TEXT;
ALTER TABLE users ADD COLUMN folded_skeleton TEXT;
CREATE INDEX users_by_skeleton ON users (skeleton) WHERE skeleton IS NOT NULL;
CREATE INDEX users_by_folded_skeleton ON users (folded_skeleton) WHERE folded_skeleton IS NOT NULL;

CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- The browsers that have logged in to an account. The hash is of the browser's token and the user.
CREATE TABLE devices (
    token_hash TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX devices_by_user ON devices (user_id);
CREATE INDEX devices_by_expiry ON devices (expires_at);

-- The code of an online round's room.
ALTER TABLE records ADD COLUMN room TEXT;

-- The player has taken their name off. Such a seat is not listed, and is still theirs.
ALTER TABLE seats ADD COLUMN is_anonymous BIGINT NOT NULL DEFAULT 0;

-- One row, whose random name tells this site's data from another's.
CREATE TABLE site (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL
);

-- One row, which is written to see whether writes work.
CREATE TABLE probes (
    id BIGINT PRIMARY KEY,
    count BIGINT NOT NULL
);
