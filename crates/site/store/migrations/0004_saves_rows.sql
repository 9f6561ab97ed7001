INSERT INTO runs (seq, user_id, game, trial, verdict, score, at)
    SELECT seq, user_id, game, trial, 'best', score, at FROM scores WHERE 1 = 1
    ON CONFLICT DO NOTHING;
