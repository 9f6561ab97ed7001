-- A bot has a name_key, and a password_hash that no password matches. Its token is a session that does
-- not expire.
ALTER TABLE users ADD COLUMN is_bot BIGINT NOT NULL DEFAULT 0;

-- A bot that the host made has no row.
CREATE TABLE bot_owners (
    bot_id BIGINT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    owner_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE
);
CREATE INDEX bots_by_owner ON bot_owners (owner_id);
