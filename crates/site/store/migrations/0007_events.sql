-- `settings` and `state` are JSON, and hold no player's name. The revision grows with each change to
-- the event or to its entrants. The other columns repeat what lists need.
CREATE TABLE events (
  id {SERIAL},
  code TEXT NOT NULL UNIQUE,
  organiser_id BIGINT REFERENCES users ON DELETE SET NULL,
  settings TEXT NOT NULL,
  state TEXT NOT NULL,
  revision BIGINT NOT NULL,
  status TEXT NOT NULL,
  -- It is running, and not paused.
  is_active BIGINT NOT NULL,
  is_listed BIGINT NOT NULL,
  players BIGINT NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX events_by_organiser ON events (organiser_id, id);
CREATE INDEX events_active ON events (id) WHERE is_active = 1;
CREATE INDEX events_listed ON events (id) WHERE is_listed = 1;

-- A CPU has no user. `handover_hash` is of the key with which another phone takes this place.
CREATE TABLE entrants (
  event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
  number BIGINT NOT NULL,
  user_id BIGINT REFERENCES users ON DELETE SET NULL,
  name TEXT NOT NULL,
  handover_hash TEXT,
  PRIMARY KEY (event_id, number)
);
CREATE INDEX entrants_by_user ON entrants (user_id, event_id);
