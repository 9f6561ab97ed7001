UPDATE seats SET place = ranked.place FROM (
    SELECT seq, seat, DENSE_RANK() OVER (
        PARTITION BY seq ORDER BY CASE WHEN seat = winner THEN 0 ELSE 1 END, score DESC) AS place
    FROM seats JOIN records USING (seq) WHERE winner IS NOT NULL
) ranked WHERE seats.seq = ranked.seq AND seats.seat = ranked.seat;

-- An online round continues the match of the round before it in its room if it has the same players
-- and mode, that round decided nothing, and it followed as soon as a next round does. A real-time
-- round began 4.6 s after the last, and could stand still for 20 s before a forfeit. The length of a
-- game of Sevens is not known, and quick match played only one. The first release stored no rooms.
CREATE TEMPORARY TABLE old_rounds AS
WITH rounds AS (
    SELECT seq, id, game, mode, room, is_listed, played_at, frames, by_forfeit,
        (SELECT string_agg(CAST(COALESCE(user_id, -cpu, 0) AS TEXT) || ':' || CAST(is_anonymous AS TEXT),
            ' ' ORDER BY seat) FROM seats WHERE seats.seq = records.seq) AS players,
        CASE WHEN by_forfeit = 1 OR game = 'sevens' AND mode <> 'room'
            OR EXISTS (SELECT 1 FROM rating_changes WHERE record_id = records.id)
        THEN 1 ELSE 0 END AS is_decisive
    FROM records WHERE source = 'online'
), marked AS (
    SELECT seq, id, game, mode, played_at, is_decisive, COALESCE(room, players) AS venue,
        CASE WHEN LAG(players) OVER w = players AND LAG(mode) OVER w = mode
            AND LAG(is_listed) OVER w = is_listed AND LAG(is_decisive) OVER w = 0
            AND played_at - LAG(played_at) OVER w <= CASE
                WHEN game = 'sevens' THEN 600000
                WHEN mode = 'rated' THEN frames * 50 / 3 + 120000
                WHEN by_forfeit = 1 THEN frames * 50 / 3 + 30000
                ELSE frames * 50 / 3 + 8000 END
        THEN 0 ELSE 1 END AS is_first
    FROM rounds WINDOW w AS (PARTITION BY game, COALESCE(room, players) ORDER BY played_at, seq)
), numbered AS (
    SELECT marked.*, SUM(is_first) OVER (PARTITION BY game, venue ORDER BY played_at, seq) AS number
    FROM marked
)
-- The id of one round of a private room must not give away the match's.
SELECT seq, is_decisive, FIRST_VALUE(id) OVER w || LAST_VALUE(id) OVER w AS match_id,
    LAST_VALUE(seq) OVER w AS last_round
FROM numbered WINDOW w AS (PARTITION BY game, venue, number ORDER BY played_at, seq
    ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING);

UPDATE records SET match_id = old_rounds.match_id,
    match_scoring = CASE WHEN game = 'sevens' THEN 'points' ELSE 'wins' END
FROM old_rounds WHERE records.seq = old_rounds.seq;

UPDATE seats SET match_seat = seats.seat, match_wins = wins, match_points = points,
    match_place = standing
FROM (
    SELECT seq, seat, wins, points, DENSE_RANK() OVER (PARTITION BY seq ORDER BY forfeit_place,
        CASE WHEN match_scoring = 'points' THEN points ELSE wins END DESC, wins DESC) AS standing
    FROM (
        SELECT seq, seat, match_scoring, by_forfeit * place AS forfeit_place,
            SUM(CASE WHEN place = 1 THEN 1 ELSE 0 END) OVER w AS wins, SUM(beaten) OVER w AS points
        FROM (
            SELECT seq, seat, match_id, match_scoring, by_forfeit, place, records.played_at,
                RANK() OVER (PARTITION BY seq ORDER BY place DESC) - 1 AS beaten
            FROM seats JOIN records USING (seq) WHERE match_id IS NOT NULL
        ) placed WINDOW w AS (PARTITION BY match_id, seat ORDER BY played_at, seq)
    ) summed
) scored WHERE seats.seq = scored.seq AND seats.seat = scored.seat;

-- A rated match that changed no rating, or a duel whose score is level, was not finished.
INSERT INTO matches (id, last_round)
SELECT old_rounds.match_id, last_round FROM old_rounds JOIN records USING (seq)
WHERE seq = last_round AND (is_decisive = 1 OR mode <> 'rated' AND (game = 'sevens'
    OR EXISTS (SELECT 1 FROM seats WHERE seats.seq = last_round AND match_place > 1)))
ORDER BY played_at, seq;

DROP TABLE old_rounds;
