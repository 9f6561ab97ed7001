-- Whether these rooms had chosen the live list was not stored, so all count as private.
UPDATE seats SET is_listed = 0
    WHERE seq IN (SELECT seq FROM records WHERE source = 'online' AND mode = 'room');
UPDATE records SET is_listed = 0 WHERE source = 'online' AND mode = 'room';
