-- An upload says itself when it was played, so retention goes by this.
ALTER TABLE records ADD COLUMN stored_at BIGINT NOT NULL DEFAULT 0;
UPDATE records SET stored_at = played_at;

-- A node renews all its leases at once, here. The time is the database's own.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- Who runs a room, by its code, and who pairs quick matches.
CREATE TABLE leases (
    name TEXT PRIMARY KEY,
    node_id BIGINT NOT NULL REFERENCES nodes ON DELETE CASCADE
);
CREATE INDEX leases_by_node ON leases (node_id);
