ALTER TABLE users ADD COLUMN is_admin BIGINT NOT NULL DEFAULT 0;
-- An admin chose this guest's name, so the guest cannot change it.
ALTER TABLE users ADD COLUMN is_name_fixed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX users_who_are_admins ON users (id) WHERE is_admin = 1;

-- At most one row. The invitation is null unless the site is invite-only.
CREATE TABLE settings (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    notice TEXT NOT NULL,
    invitation TEXT,
    has_generated_names BIGINT NOT NULL
);

-- Each node that starts while the site has no admin adds one.
CREATE TABLE admin_links (
    token_hash TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- Rows are committed in the order of seq, so a node can follow them.
CREATE TABLE admin_log (
    seq {SERIAL},
    at BIGINT NOT NULL,
    is_from_shell BIGINT NOT NULL,
    admin_id BIGINT REFERENCES users ON DELETE SET NULL,
    action TEXT NOT NULL,
    user_id BIGINT REFERENCES users ON DELETE SET NULL,
    user_name TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX admin_log_by_admin ON admin_log (admin_id);
CREATE INDEX admin_log_by_user ON admin_log (user_id);

-- In these two, the name is the one that the reporter or the blocker saw.
CREATE TABLE reports (
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    reporter_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    record_id TEXT,
    at BIGINT NOT NULL,
    PRIMARY KEY (user_id, reporter_id)
);
CREATE INDEX reports_by_reporter ON reports (reporter_id);

CREATE TABLE blocks (
    seq {SERIAL},
    user_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL REFERENCES users ON DELETE CASCADE,
    name TEXT NOT NULL,
    at BIGINT NOT NULL,
    UNIQUE (user_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- Who was online lately. It refers to no table, so that writing it waits for no user's lock.
CREATE TABLE presence (
    user_id BIGINT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    room TEXT
);
